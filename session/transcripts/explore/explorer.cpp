#include "twinlamp/session/transcripts/explore/explorer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::exploring {
namespace {

// After so many kinds of difference the games have parted for good.
constexpr std::size_t most_kinds_on_script = 40;
constexpr std::size_t most_script_starts = 1000;
constexpr std::size_t longest_detour = 500;
constexpr std::size_t things_remembered = 8;
constexpr std::size_t most_commands_remembered = 1'000'000;
constexpr std::array<const char*, 4> keys{"", "n", "q", "y"};

const Script no_script;

std::size_t hash_of(std::string_view a, std::string_view b) {
  return std::hash<std::string_view>()(a) * 31 + std::hash<std::string_view>()(b);
}

// A score or a count of moves makes a reply new every time.
std::string without_digits(std::string text) {
  std::erase_if(text, [](char c) { return c >= '0' && c <= '9'; });
  return text;
}

}  // namespace

void Discoveries::add(const std::string& likeness, DifferenceGroup finding) {
  DifferenceGroup& kept = findings[likeness];
  finding.count += kept.count;
  const auto cost = [](const DifferenceGroup& one) {
    return std::pair(one.only_dice, one.script.size());
  };
  if (kept.count == 0 || cost(finding) < cost(kept)) {
    kept = std::move(finding);
  } else {
    kept.count = finding.count;
  }
}

Explorer::Explorer(const ComparisonPlan& plan, std::size_t run, const Lexicon& lexicon,
                   Judge& judge)
    : script_(plan.script_of(run) ? plan.script_of(run)->lines : no_script),
      seed_(plan.seed_of(run)),
      reseeds_(plan.terms.reseed),
      lexicon_(lexicon),
      judge_(judge),
      games_({plan.sides[0].cartridge.get(), plan.sides[1].cartridge.get()}, plan.terms, seed_),
      chance_(seed_),
      maker_(lexicon, chance_),
      atlas_(lexicon, chance_) {}

Discoveries Explorer::explore(std::size_t turns,
                              const std::function<void(std::size_t)>& on_turns) && {
  follow_script();
  for (turns_left_ = turns; turns_left_ > 0 && atlas_.has_starts();) {
    const std::size_t before = turns_left_;
    const bool by_script = script_.size() > 1 && chance_.percent(50);
    StartingPoint& start = by_script ? atlas_.any_script_start() : atlas_.choose_start();
    if (!start.surveyed || chance_.percent(3)) survey(start);
    return_to(start);
    by_script ? slip() : wander();
    look_into_news();
    on_turns(before - turns_left_);
  }
  return std::move(found_);
}

// The script is played past any difference, since the games often agree again afterwards.
void Explorer::follow_script() {
  const std::size_t spacing = script_.size() / most_script_starts + 1;
  for (std::size_t line = 0;; ++line) {
    trail_.scripted = trail_.next_line = line;
    if (!games_.agree()) {
      judge_.learn_from_script(games_.difference(), seed_, found_.expectations_met);
    }
    const bool agreed = judge_turn();
    const std::string command = line == 0 ? "" : script_[line - 1].text;
    take_note(command);
    if (games_.over()) return;
    if (line == 0 || (agreed && line % spacing == 0)) {
      // A parting on the script is on record, and each trip looks for one of its own.
      StartingPoint start{games_.checkpoint(), trail_};
      start.checkpoint.parting.reset();
      atlas_.keep(std::move(start));
    }
    if (line == script_.size() || found_.findings.size() >= most_kinds_on_script) return;
    games_.play(script_[line]);
  }
}

void Explorer::return_to(const StartingPoint& start) {
  games_.restore(start.checkpoint);
  trail_ = start.trail;
  moves_ = games_.session(0).status().moves;
}

/// Learns what is in view, from the object tree and by asking the game.
void Explorer::survey(StartingPoint& start) {
  start.surveyed = true;
  may_add_start_ = false;  // A new starting point could take this one's place.
  return_to(start);
  std::vector<std::string> here = lexicon_.things_around(games_.session(0));
  const auto ask = [&](const std::string& verb) -> std::vector<std::string> {
    return_to(start);
    if (turns_left_ == 0 || !lexicon_.is_verb(verb) || !waits_for_line()) return {};
    step({verb});
    return things_named(games_.session(0).status());
  };
  start.trail.held = ask("inventory");
  std::ranges::move(ask("look"), std::back_inserter(here));
  atlas_.note_things(trail_.room, here);
  start.trail.here = std::move(here);
  may_add_start_ = true;
}

/// What printed new text may also have changed something without saying so.
void Explorer::look_into_news() {
  for (StartingPoint& start : std::exchange(news_, {})) {
    survey(start);
    if (chance_.percent(25)) {
      return_to(start);
      rejoin_script(8);
    }
    atlas_.add_start(std::move(start));
  }
}

/// Gets the script's next line a little wrong, or says its last one again.
void Explorer::slip() {
  if (!waits_for_line() || trail_.next_line == script_.size()) return;
  const bool again = trail_.next_line > 0 && chance_.percent(10);
  step(again ? script_[trail_.next_line - 1]
             : ScriptLine{maker_.make_near(script_[trail_.next_line].text, view())});
}

void Explorer::wander() {
  for (std::size_t steps = 2 + chance_.below(12); steps > 0; --steps) {
    const ScriptLine input = next_input();
    // Saying one thing over and over lets timers run out and fights end.
    const std::size_t roll = chance_.below(10'000);
    std::size_t times = roll < 2 ? 400 : roll < 40 ? 30 : roll < 300 ? 4 : 1;
    for (; times > 0; --times) {
      if (!step(input)) return;
    }
  }
  // What a detour has changed, or a skipped line has not, may show only further along the script.
  if (chance_.percent(30)) ++trail_.next_line;
  if (chance_.percent(20)) rejoin_script(chance_.percent(10) ? 100 : 8);
}

void Explorer::rejoin_script(std::size_t turns) {
  for (; turns > 0 && trail_.next_line < script_.size(); --turns) {
    if (!step(script_[trail_.next_line++])) return;
  }
}

View Explorer::view() {
  const RoomKnowledge& knowledge = atlas_.place(trail_.room).knowledge;
  const bool by_survey = !trail_.here.empty() && chance_.percent(90);
  return {by_survey ? trail_.here : knowledge.things, trail_.held, trail_.lately_named, knowledge};
}

ScriptLine Explorer::next_input() {
  if (!waits_for_line()) return {chance_.among(keys)};
  if (trail_.next_line < script_.size() && chance_.percent(5)) return script_[trail_.next_line++];
  ExploredRoom& known = atlas_.place(trail_.room);
  if (!known.untried.empty() && chance_.percent(30)) return {chance_.take_from(known.untried)};
  if (tried_.size() > most_commands_remembered) tried_.clear();
  std::string command = maker_.make(view());
  // A command is mostly one not yet tried in this room, though the same one may do more later.
  while (!tried_.insert(hash_of(trail_.room, command)).second && chance_.percent(50)) {
    command = maker_.make(view());
  }
  return {command};
}

bool Explorer::step(const ScriptLine& input) {
  if (turns_left_ == 0 || games_.over()) return false;
  --turns_left_;
  games_.play(input);
  trail_.added.push_back(input);
  const bool agreed = judge_turn();
  const Novelty novelty = take_note(input.text);
  if (!agreed || games_.over()) return false;
  if (novelty != Novelty::none && may_add_start_ && !games_.parting() &&
      trail_.added.size() < longest_detour) {
    StartingPoint start{games_.checkpoint(), trail_};
    novelty == Novelty::new_text ? news_.push_back(std::move(start))
                                 : atlas_.add_start(std::move(start));
  }
  return true;
}

/// What the last reply names, but for the room in its heading.
std::vector<std::string> Explorer::things_named(const Status& status) const {
  const std::string_view text = trimmed(games_.reply(0).main.text);
  return lexicon_.things_in(
      text.substr(text.starts_with(status.room + '\n') ? status.room.size() : 0));
}

/// Counts the turn, and gives whether it passes.
bool Explorer::judge_turn() {
  found_.shared_faults += games_.faults() == 2 ? 1 : 0;
  if (games_.agree()) {
    ++found_.tally.same;
    const bool parted = games_.parting() && games_.parting()->turn == games_.turn();
    if (parted && !reseeds_ && !judge_.excuses(games_.difference())) {
      record(games_.difference(), true);
    }
    return true;
  }
  Difference difference = games_.difference();
  if (judge_.excuses(difference)) {
    ++found_.tally.expected;
    return true;
  }
  ++found_.tally.different;
  record(std::move(difference), false);
  return false;
}

Explorer::Novelty Explorer::take_note(const std::string& command) {
  const Reply& reply = games_.reply(0);
  bool new_passage = false;
  for (const std::size_t side : {0, 1}) {
    for (const PassageId id : games_.reply(side).passages) {
      new_passage |= found_.printed[side].insert(id).second;
    }
  }
  const Status status = games_.session(0).status();
  std::string room = status.room + games_.session(0).room_id();
  const bool arrived = room != trail_.room;
  // A verb such as HINT takes no time, and so looks like one that was not understood.
  const bool informed = new_passage && command.find(' ') == std::string::npos;
  const bool acted = informed || was_understood(reply, moves_, status.moves);
  moves_ = status.moves;
  trail_.room = std::move(room);
  ExploredRoom& place = atlas_.place(trail_.room);
  place.barren_turns = new_passage ? place.barren_turns / 2 : place.barren_turns + 1;
  if (arrived) {
    trail_.here.clear();
    trail_.lately_named.clear();
  }
  if (!acted && !arrived && games_.turn() != trail_.scripted) return Novelty::none;

  maker_.learn(command, reply.main.text, new_passage);
  if (new_passage) maker_.learn_here(arrived ? "" : command, reply.main.text, place.knowledge);
  const std::vector<std::string> things = things_named(status);
  std::vector<std::string>& named = trail_.lately_named;
  named.insert(named.begin(), things.begin(), things.end());
  named.resize(std::min(named.size(), std::max(things.size(), things_remembered)));
  if (arrived || new_passage) atlas_.note_things(trail_.room, things);
  const bool new_here =
      replied_.insert(hash_of(trail_.room, without_digits(reply.main.text))).second;
  if (new_passage) return Novelty::new_text;
  return new_here && (arrived || chance_.percent(6)) ? Novelty::new_here : Novelty::none;
}

void Explorer::record(Difference difference, bool only_dice) {
  const std::string likeness = judge_.likeness_of(difference);
  DifferenceGroup finding{
      .seed = seed_, .difference = std::move(difference), .count = 1, .only_dice = only_dice};
  const auto known = found_.findings.find(likeness);
  // A long script that differs throughout would otherwise be copied on every turn.
  if (known != found_.findings.end() && !known->second.only_dice &&
      known->second.script.size() <= games_.turn()) {
    ++known->second.count;
    return;
  }
  finding.script.assign(script_.begin(), script_.begin() + static_cast<long>(trail_.scripted));
  finding.script.insert(finding.script.end(), trail_.added.begin(), trail_.added.end());
  found_.add(likeness, std::move(finding));
}

}  // namespace twinlamp::exploring
