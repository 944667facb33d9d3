#include "twinlamp/session/interface/session.hpp"

#include <array>

#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {
namespace {

template <class... Kinds, class Variant>
bool is_one_of(const Variant& value) {
  return (std::holds_alternative<Kinds>(value) || ...);
}

bool answers(const Input& input, const Wait& wait) {
  if (is_one_of<LineWait>(wait)) return is_one_of<Line, Timeout, SoundFinished>(input);
  if (is_one_of<KeyWait>(wait)) return is_one_of<KeyPress, Timeout, SoundFinished>(input);
  if (is_one_of<FileWait>(wait)) return is_one_of<FileAnswer>(input);
  return is_one_of<Paused>(wait) && is_one_of<Resume>(input);
}

constexpr std::array<const char*, std::variant_size_v<Wait>> refusals{
    "the game is paused, and can only be resumed",
    "the game is waiting for a line",
    "the game is waiting for a key",
    "the game is waiting for a file",
    "the game has ended",
    "the game has faulted",
};

}  // namespace

const Reply& Session::send(const Input& input) {
  if (!answers(input, reply_.wait)) throw BadInput(refusals[reply_.wait.index()]);
  clear_reply();
  advance(input, reply_);
  return reply_;
}

void Session::restore(const Snapshot& snapshot) {
  if (!snapshot.state) throw BadInput("the snapshot is empty");
  reply_.wait = restore_state(*snapshot.state);
  dice_ = snapshot.dice;
  clear_reply();
}

int Session::draw(int range) {
  const int value = dice_.draw(range);
  if (options_.trace) reply_.draws.push_back({range, value});
  return value;
}

// Each part keeps its capacity, so a turn allocates nothing for its reply.
void Session::clear_reply() {
  reply_.main.text.clear();
  reply_.main.styles.clear();
  reply_.events.clear();
  reply_.transcript.clear();
  reply_.recording.clear();
  reply_.explanation.clear();
  reply_.draws.clear();
  reply_.passages.clear();
}

}  // namespace twinlamp
