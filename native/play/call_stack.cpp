#include "twinlamp/native/play/call_stack.hpp"

#include <fmt/core.h>

#include "twinlamp/native/library/library.hpp"
#include "twinlamp/native/play/failure.hpp"

namespace twinlamp::native {
namespace {

constexpr std::size_t stack_size = 8192;

}  // namespace

CallStack::CallStack() : values_(stack_size) { clear(); }

void CallStack::clear() {
  locals_ = top_ = values_.data();
  depth_ = 0;
  last_step_ = nullptr;
  authors_routine_ = nullptr;
}

std::string CallStack::place_of_failure(const World& world) const {
  if (last_step_ && !(authors_routine_ && is_library_file(world.files[last_step_->file]))) {
    return fmt::format("{}:{}", world.files[last_step_->file], last_step_->line);
  }
  return authors_routine_ ? to_string(authors_routine_->place) : world.id;
}

void CallStack::overflow() {
  throw Failure("rules are nested too deeply, as if one starts itself");
}

}  // namespace twinlamp::native
