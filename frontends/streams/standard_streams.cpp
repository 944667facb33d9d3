#include "twinlamp/frontends/streams/standard_streams.hpp"

#include <cerrno>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

#include "twinlamp/frontends/streams/complaining.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {
namespace {

BadInput failure(std::string_view stream) {
  return BadInput(fmt::format("{}: {}", stream, std::generic_category().message(errno)));
}

}  // namespace

void StandardStreams::flush() {
  for (std::string_view rest = output_; !rest.empty();) {
    const ssize_t count = write(STDOUT_FILENO, rest.data(), rest.size());
    if (count < 0) throw failure("standard output");
    rest.remove_prefix(count);
  }
  output_.clear();
}

bool StandardStreams::read_into(TextLines& lines) {
  if (ended_) return false;
  flush();
  input_.resize(input_block_size);
  const ssize_t count = ::read(STDIN_FILENO, input_.data(), input_.size());
  if (count < 0) throw failure("standard input");
  ended_ = count == 0;
  ended_ ? lines.close() : lines.append(std::string_view(input_).substr(0, count));
  return true;
}

void StandardStreams::warn(std::string_view message) {
  flush();
  complain(message);
}

}  // namespace twinlamp::frontends
