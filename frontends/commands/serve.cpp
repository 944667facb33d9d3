// `twinlamp serve`: answers requests on standard input, one JSON object a line.
#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/json/server.hpp"
#include "twinlamp/frontends/streams/standard_streams.hpp"
#include "twinlamp/session/files/text_lines.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

/// Whether there was a line to answer.
bool answer_next(TextLines& lines, Server& server, std::string& output) {
  try {
    const std::optional<std::string_view> line = lines.next();
    if (line && !trimmed(*line).empty()) server.answer(*line, output);
    return line.has_value();
  } catch (const BadInput& unreadable) {
    Server::refuse(unreadable.what(), output);
    return true;
  }
}

ExitCode serve(const Arguments& /*arguments*/) {
  Server server;
  StandardStreams streams;
  TextLines lines("standard input");
  while (streams.read_into(lines)) {
    while (answer_next(lines, server, streams.output())) streams.pass_on();
  }
  streams.flush();
  return ExitCode::done;
}

}  // namespace

Command serve_command() {
  return {
      .name = "serve",
      .summary =
          "Play games for another program, in JSON lines on standard input and output.\n"
          "\n"
          "  {\"op\": \"open\", \"cartridge\": \"tutorial\", \"seed\": 1}\n"
          "  {\"op\": \"line\", \"session\": 1, \"text\": \"look\"}\n"
          "\n"
          "The other ops are key, timeout, file, snapshot, restore, forget, fork, close, status,\n"
          "vocabulary, objects, hash and commands.",
      .run = serve};
}

}  // namespace twinlamp::frontends
