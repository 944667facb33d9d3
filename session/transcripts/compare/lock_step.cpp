#include "twinlamp/session/transcripts/compare/lock_step.hpp"

#include <algorithm>

#include "twinlamp/session/transcripts/describing.hpp"

namespace twinlamp {
namespace {

ScriptPlayer open(const Cartridge& cartridge, const Terms& terms, std::uint32_t seed) {
  return ScriptPlayer(cartridge,
                      {.session = {.seed = seed, .trace = true}, .max_steps = terms.max_steps});
}

// Neighbouring seeds give much the same first draws, so turns are spread by the golden ratio.
std::uint32_t seed_of_turn(std::uint32_t seed, std::size_t turn) {
  return seed + static_cast<std::uint32_t>(turn) * 0x9E3779B9U;
}

}  // namespace

LockStep::LockStep(const Both<const Cartridge*>& cartridges, const Terms& terms, std::uint32_t seed)
    : terms_(terms),
      seed_(seed),
      players_{open(*cartridges[0], terms, seed), open(*cartridges[1], terms, seed)} {
  replies_ = {&players_[0].start(), &players_[1].start()};
  judge();
}

void LockStep::play(const ScriptLine& input) {
  ++turn_;
  input_ = input;
  for (const std::size_t side : {0, 1}) {
    if (terms_.reseed) players_[side].session().dice() = Dice(seed_of_turn(seed_, turn_));
    replies_[side] = &players_[side].play(input);
  }
  judge();
}

void LockStep::judge() {
  if (terms_.reseed) parting_.reset();
  if (!parting_ && !same_draws()) parting_ = {turn_, input_, {reply(0).draws, reply(1).draws}};
  for (const std::size_t side : {0, 1}) {
    failures_[side] = failure_in(reply(side));
    if (terms_.windows) windows_[side] = other_windows_of(session(side));
    if (!terms_.status) continue;
    statuses_[side] = session(side).status();
    if (failures_[side].empty() && !statuses_[side].rule_failure.empty()) {
      failures_[side] = "a rule failed: " + statuses_[side].rule_failure;
    }
  }
  agree_ = same_wait() && same_windows() && faults() == 0 &&
           same_text(reply(0).main.text, reply(1).main.text, terms_.leniency) && same_status() &&
           (!terms_.dice || same_draws());
}

bool LockStep::same_wait() const {
  const auto* a = std::get_if<FileWait>(&reply(0).wait);
  const auto* b = std::get_if<FileWait>(&reply(1).wait);
  return a && b ? a->purpose == b->purpose : reply(0).wait.index() == reply(1).wait.index();
}

// Spacing counts here, since it places a mark on a map. But where the leniency excuses a change
// of words, it also excuses the change of layout that comes with it.
bool LockStep::same_windows() const {
  const auto& [a, b] = windows_;
  return a == b || (!same_text(a.text, b.text) && same_text(a.text, b.text, terms_.leniency));
}

bool LockStep::same_status() const {
  return !terms_.status ||
         same_text(describe(statuses_[0]), describe(statuses_[1]), terms_.leniency);
}

int LockStep::faults() const { return static_cast<int>(2 - std::ranges::count(failures_, "")); }

Difference LockStep::difference() const {
  Difference difference{.turn = turn_, .input = input_, .dice = parting_, .fault = faults() > 0};
  difference.drew = !reply(0).draws.empty() || !reply(1).draws.empty();
  for (const std::size_t side : {0, 1}) {
    Answer& answer = difference.answers[side];
    answer.text = reply(side).main.text;
    answer.failure = answer.note = failures_[side];
    if (answer.failure.empty() && !same_wait()) {
      answer.add_note(describe(reply(side).wait));
    }
    if (!same_windows()) {
      const auto& [text, highlights] = windows_[side];
      answer.windows = text;
      if (windows_[0].text == windows_[1].text) {
        answer.windows += "\n(in reverse video:)\n" + highlights;
      } else if (same_text(windows_[0].text, windows_[1].text)) {
        answer.add_note("the same words are laid out differently");
      }
    }
    if (!same_status()) answer.add_note("status: " + describe(statuses_[side]));
    if (terms_.dice && !same_draws()) answer.add_note("drew " + describe(reply(side).draws));
  }
  return difference;
}

std::optional<LeftOver> LockStep::left_over(const std::string& name, const Script& script) const {
  if (turn_ >= script.size() || !over() || script[turn_].jumps()) return std::nullopt;
  const bool both = players_[0].over() && players_[1].over();
  return LeftOver{name, turn_, script.size() - turn_, input_text(script[turn_]),
                  both ? "both games ended" : "one game ended"};
}

LockStep::Checkpoint LockStep::checkpoint() const {
  return {{players_[0].checkpoint(), players_[1].checkpoint()}, turn_, parting_};
}

void LockStep::restore(const Checkpoint& checkpoint) {
  for (const std::size_t side : {0, 1}) players_[side].restore(checkpoint.players[side]);
  turn_ = checkpoint.turn;
  parting_ = checkpoint.parting;
}

}  // namespace twinlamp
