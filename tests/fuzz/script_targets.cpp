// The text files that drive a game: scripts, transcripts, RegTest files and `serve`'s requests.
#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>

#include "fuzz/targets.hpp"
#include "support/paths.hpp"
#include "twinlamp/frontends/json/server.hpp"
#include "twinlamp/session/transcripts/compare/expectations.hpp"
#include "twinlamp/session/transcripts/regtest/regtest_file.hpp"
#include "twinlamp/session/transcripts/script.hpp"
#include "twinlamp/session/transcripts/transcript.hpp"

namespace twinlamp::testing {
namespace {

Samples scripts() {
  return {"look\n# a comment\n#random 5\n\ntake lamp[130]\n[0]\n[254][10][6]\n",
          "\xEF\xBB\xBF> look  \r\n\r\n>café\r\n",
          "# twinlamp: seed 1\nsave\n# twinlamp: data 00\n# twinlamp: file\na\n"};
}

void feed_script(const std::string& bytes) {
  const Script script = parse_script(bytes);
  if (parse_script(script_text(script)).size() != script.size()) {
    throw std::logic_error("a script does not read back as it was written");
  }
}

Samples transcripts() {
  return {"** game: tutorial\n** seed: 1\nQuay\nGulls wheel.\n\n>look\nQuay\nGulls\nwheel.\n\n>",
          "Quay\r\n\r\n> quit\r\nSure? >y\r\n>quoted\r\n"};
}

void feed_transcript(const std::string& bytes) {
  const Transcript transcript = parse_transcript(bytes, "transcript");
  const Script script{{"look"}, {"quit"}};
  const std::vector<Wait> waits{LineWait{}, LineWait{}, KeyWait{}, FileWait{}};
  for (const Script* given : {static_cast<const Script*>(nullptr), &script}) {
    TranscriptReader reader(transcript, given);
    for (std::size_t turn = 0; turn < 50; ++turn) {
      const TranscriptTurn read =
          reader.next("Quay\nGulls wheel.\n\n>", waits[turn % waits.size()]);
      starts_in_mid_game(read.text, "Quay");
      if (!read.next) break;
    }
    if (transcript.seed) break;
  }
}

Samples regtests() {
  return {
      "** game: tutorial\n** precommand: verbose\n* _start\n> look\nQuay\n"
      "* walk\n** seed: 2\nGulls\n>{include} _start\n>{char} left\n!/[Gg]ull+s\n"
      ">{timer}\n{count=2} wheel\n>{fileref_prompt} one\n{status} {vital} Quay\n"};
}

void feed_regtest(const std::string& bytes) {
  const regtest::File file = regtest::parse(bytes, "file");
  for (const regtest::Test& test : file.tests) file.steps_of(test);
}

Samples expectations() {
  return {"turn 0: banners\nseed 7, turn 12: the cat\n> xyzzy: a joke\n/gr[ae]y/: spelling\n"};
}

void feed_expectations(const std::string& bytes) { parse_expectations(bytes, "file"); }

Samples requests() {
  return {R"({"op":"line","session":1,"text":"look","id":[1]}
{"op":"snapshot","session":1}
{"op":"key","session":1,"key":"click","column":2,"row":1}
{"op":"timeout","session":1,"text":"lo"}
{"op":"fork","session":1}
{"op":"restore","session":2,"snapshot":1}
{"op":"file","session":2,"name":"one"}
{"op":"forget","snapshot":1}
{"op":"close","session":2})",
          R"({"op":"status","session":1}
{"op":"vocabulary","session":1}
{"op":"objects","session":1}
{"op":"hash","session":1}
{"op":"commands","session":1}
{"op":"open","seed":1,"width":40,"max_steps":9})"};
}

void feed_requests(const std::string& bytes) {
  // Only this first request names a cartridge, so that no other file is ever opened.
  if (bytes.find("cartridge") != std::string::npos || bytes.find("\\u00") != std::string::npos)
    return;
  std::istringstream lines(fmt::format(R"({{"op":"open","cartridge":"{}","max_steps":9999}}{}{})",
                                       build_path("tests/zmachine/timer-reads.z5").string(), '\n',
                                       bytes));
  frontends::Server server;
  for (std::string request; std::getline(lines, request);) {
    std::string reply;
    server.answer(request, reply);
    if (std::ranges::count(reply, '\n') != 1) throw std::logic_error("a reply is not one line");
  }
}

}  // namespace

std::vector<FuzzTarget> script_targets() {
  return {{"script", scripts, feed_script},
          {"transcript", transcripts, feed_transcript},
          {"regtest", regtests, feed_regtest},
          {"expectations", expectations, feed_expectations},
          {"serve", requests, feed_requests}};
}

}  // namespace twinlamp::testing
