#include "twinlamp/session/transcripts/explore/explorer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/explore/grouping.hpp"

namespace twinlamp::exploring {
namespace {

// After so many kinds of difference the games have parted for good.
constexpr std::size_t most_kinds_on_script = 40;
constexpr std::size_t most_script_starts = 1000;
constexpr std::size_t most_added_inputs = 500;
constexpr std::size_t things_remembered = 8;
constexpr std::size_t most_commands_remembered = 1'000'000;
constexpr std::array<const char*, 4> keys{"", "n", "q", "y"};

constexpr std::array<const char*, 4> usual_answers{"yes", "no", "1", "2"};

const NamedScript no_script;

std::size_t hash_of(std::string_view a, std::string_view b) {
  return std::hash<std::string_view>()(a) * 31 + std::hash<std::string_view>()(b);
}

// A score or a count of moves makes a reply new every time.
std::string without_digits(std::string text) {
  std::erase_if(text, [](char c) { return c >= '0' && c <= '9'; });
  return text;
}

}  // namespace

void RunResults::add(const std::string& key, DifferenceGroup finding) {
  DifferenceGroup& kept = findings[key];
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
                   ExpectedDifferences& expected)
    : named_script_(plan.script_of(run) ? *plan.script_of(run) : no_script),
      script_(named_script_.lines),
      seed_(plan.seed_of(run)),
      reseeds_(plan.terms.reseed),
      lexicon_(lexicon),
      expected_(expected),
      games_({plan.sides[0].cartridge.get(), plan.sides[1].cartridge.get()}, plan.terms, seed_),
      random_(seed_),
      maker_(lexicon, random_),
      rooms_(lexicon, random_),
      questions_(*plan.sides[0].cartridge, plan.terms, lexicon) {}

RunResults Explorer::explore(std::size_t turns,
                             const std::function<void(std::size_t)>& on_turns) && {
  follow_script();
  spare_turns_ = turns;
  for (turns_left_ = turns; turns_left_ > 0 && rooms_.has_starts();) {
    const std::size_t before = turns_left_;
    const bool by_script = script_.size() > 1 && random_.percent(50);
    StartingPoint& start = by_script ? rooms_.any_script_start() : rooms_.choose_start();
    if (!start.things_noted || random_.percent(3)) note_things_in_view(start);
    return_to(start);
    by_script ? try_near_miss() : try_made_up_commands();
    follow_up_new_text();
    on_turns(before - turns_left_);
  }
  return std::move(found_);
}

// The script is played past any difference, since the games often agree again afterwards.
void Explorer::follow_script() {
  const std::size_t spacing = script_.size() / most_script_starts + 1;
  for (std::size_t line = 0;; ++line) {
    route_.scripted = route_.next_line = line;
    if (!games_.agree()) {
      expected_.learn_from_script(games_.difference(), seed_, found_.expectations_met);
    }
    const bool agreed = count_turn();
    const std::string command = line == 0 ? "" : script_[line - 1].text;
    learn_from_turn(command);
    found_.left_over = games_.left_over(named_script_.name, script_);
    if (found_.left_over) return;
    const bool may_start_here = line == 0 || (agreed && !repeated_question_ && line % spacing == 0);
    if (may_start_here && !games_.over()) {
      // If the dice have parted on the script, that is on record. From here a new parting is
      // sought.
      StartingPoint start{games_.checkpoint(), route_};
      start.checkpoint.parting.reset();
      rooms_.keep(std::move(start));
    }
    if (line == script_.size() || found_.findings.size() >= most_kinds_on_script) return;
    games_.play(script_[line]);
  }
}

void Explorer::return_to(const StartingPoint& start) {
  games_.restore(start.checkpoint);
  route_ = start.route;
  moves_ = games_.session(0).status().moves;
}

/// Learns what is in view, from the object tree and by asking the game.
void Explorer::note_things_in_view(StartingPoint& start) {
  start.things_noted = true;
  may_add_start_ = false;  // A new starting point could take this one's place.
  return_to(start);
  std::vector<std::string> here = lexicon_.things_around(games_.session(0));
  const auto ask = [&](const std::string& verb) -> std::vector<std::string> {
    return_to(start);
    if (turns_left_ == 0 || !lexicon_.is_verb(verb) || !waits_for_line()) return {};
    step({verb});
    return things_named(games_.session(0).status());
  };
  start.route.held = ask("inventory");
  std::ranges::move(ask("look"), std::back_inserter(here));
  rooms_.note_things(route_.room, here);
  start.route.here = std::move(here);
  may_add_start_ = true;
}

/// What printed new text may also have changed something without saying so.
void Explorer::follow_up_new_text() {
  for (StartingPoint& start : std::exchange(new_text_starts_, {})) {
    note_things_in_view(start);
    if (random_.percent(25)) {
      return_to(start);
      rejoin_script(8);
    }
    rooms_.add_start(std::move(start));
  }
}

/// Gets the script's next line a little wrong, or says its last one again.
void Explorer::try_near_miss() {
  if (!waits_for_line() || route_.next_line == script_.size()) return;
  const bool again = route_.next_line > 0 && random_.percent(10);
  step(again ? script_[route_.next_line - 1]
             : ScriptLine{maker_.make_near(script_[route_.next_line].text, view())});
}

void Explorer::try_made_up_commands() {
  for (std::size_t steps = 2 + random_.below(12); steps > 0; --steps) {
    const ScriptLine input = next_input();
    // Saying one thing over and over lets timers run out and fights end.
    const std::size_t roll = random_.below(10'000);
    std::size_t times = roll < 2 ? 400 : roll < 40 ? 30 : roll < 300 ? 4 : 1;
    for (; times > 0; --times) {
      if (!step(input)) return;
      if (repeated_question_) break;
    }
  }
  // What these commands have changed, or a skipped line has not, may show only further along the
  // script.
  if (random_.percent(30)) ++route_.next_line;
  if (random_.percent(20)) rejoin_script(random_.percent(10) ? 100 : 8);
}

void Explorer::rejoin_script(std::size_t turns) {
  for (; turns > 0 && route_.next_line < script_.size(); --turns) {
    if (!step(script_[route_.next_line++])) return;
  }
}

View Explorer::view() {
  const RoomKnowledge& knowledge = rooms_.room_named(route_.room).knowledge;
  const bool by_view = !route_.here.empty() && random_.percent(90);
  return {by_view ? route_.here : knowledge.things, route_.held, route_.lately_named, knowledge};
}

ScriptLine Explorer::next_input() {
  if (!waits_for_line()) return {random_.among(keys)};
  if (route_.at_question && random_.percent(60)) return {random_.among(usual_answers)};
  if (route_.next_line < script_.size() && random_.percent(5)) return script_[route_.next_line++];
  ExploredRoom& known = rooms_.room_named(route_.room);
  if (!known.untried.empty() && random_.percent(30)) return {random_.take_from(known.untried)};
  if (tried_.size() > most_commands_remembered) tried_.clear();
  std::string command = maker_.make(view());
  // A command is mostly one not yet tried in this room, though the same one may do more later.
  while (!tried_.insert(hash_of(route_.room, command)).second && random_.percent(50)) {
    command = maker_.make(view());
  }
  return {command};
}

bool Explorer::step(const ScriptLine& input) {
  if (turns_left_ == 0 || games_.over()) return false;
  games_.play(input);
  route_.added.push_back(input);
  const bool agreed = count_turn();
  --(repeated_question_ && spare_turns_ > 0 ? spare_turns_ : turns_left_);
  const Novelty novelty = learn_from_turn(input.text);
  if (!agreed || games_.over()) return false;
  if (novelty != Novelty::none && may_add_start_ && !repeated_question_ && !games_.parting() &&
      route_.added.size() < most_added_inputs) {
    StartingPoint start{games_.checkpoint(), route_};
    novelty == Novelty::new_text ? new_text_starts_.push_back(std::move(start))
                                 : rooms_.add_start(std::move(start));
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
bool Explorer::count_turn() {
  status_ = games_.session(0).status();
  route_.at_question = repeated_question_ = false;
  found_.shared_faults += games_.faults() == 2 ? 1 : 0;
  if (games_.agree()) {
    count_agreement();
    const bool parted = games_.parting() && games_.parting()->turn == games_.turn();
    if (parted && !reseeds_ && !expected_.include(games_.difference(), seed_)) {
      record(games_.difference(), true);
    }
    return true;
  }
  Difference difference = games_.difference();
  if (expected_.include(difference, seed_)) {
    ++found_.tally.expected;
    return true;
  }
  ++found_.tally.different;
  record(std::move(difference), false);
  return false;
}

/// A question counts once, however often the games repeat it.
void Explorer::count_agreement() {
  using Position = QuestionFinder::Position;
  const bool took_time = moves_ && status_.moves != moves_;
  const Position position = questions_.position_of(games_, took_time);
  route_.at_question = position != Position::takes_commands;
  repeated_question_ = position == Position::repeated_question;
  ++(repeated_question_ ? found_.repeated_questions : found_.tally.same);
}

Explorer::Novelty Explorer::learn_from_turn(const std::string& command) {
  const Reply& reply = games_.reply(0);
  bool new_passage = false;
  for (const std::size_t side : {0, 1}) {
    for (const PassageId id : games_.reply(side).passages) {
      new_passage |= found_.printed[side].insert(id).second;
    }
  }
  const Status& status = status_;
  std::string room = status.room + games_.session(0).room_id();
  const bool arrived = room != route_.room;
  // A verb such as HINT takes no time, and so looks like one that was not understood.
  const bool informed = new_passage && command.find(' ') == std::string::npos;
  const bool acted = informed || was_understood(reply, moves_, status.moves);
  moves_ = status.moves;
  route_.room = std::move(room);
  ExploredRoom& known = rooms_.room_named(route_.room);
  known.turns_without_new_text =
      new_passage ? known.turns_without_new_text / 2 : known.turns_without_new_text + 1;
  if (arrived) {
    route_.here.clear();
    route_.lately_named.clear();
  }
  if (!acted && !arrived && games_.turn() != route_.scripted) return Novelty::none;

  maker_.learn(command, reply.main.text, new_passage);
  if (new_passage) maker_.learn_here(arrived ? "" : command, reply.main.text, known.knowledge);
  const std::vector<std::string> things = things_named(status);
  std::vector<std::string>& named = route_.lately_named;
  named.insert(named.begin(), things.begin(), things.end());
  named.resize(std::min(named.size(), std::max(things.size(), things_remembered)));
  if (arrived || new_passage) rooms_.note_things(route_.room, things);
  const bool new_here =
      replied_.insert(hash_of(route_.room, without_digits(reply.main.text))).second;
  if (new_passage) return Novelty::new_text;
  return new_here && (arrived || random_.percent(6)) ? Novelty::new_here : Novelty::none;
}

void Explorer::record(Difference difference, bool only_dice) {
  const std::string key = group_key(difference, lexicon_);
  DifferenceGroup finding{
      .seed = seed_, .difference = std::move(difference), .count = 1, .only_dice = only_dice};
  const auto known = found_.findings.find(key);
  // A long script that differs throughout would otherwise be copied on every turn.
  if (known != found_.findings.end() && !known->second.only_dice &&
      known->second.script.size() <= games_.turn()) {
    ++known->second.count;
    return;
  }
  finding.script.assign(script_.begin(), script_.begin() + static_cast<long>(route_.scripted));
  finding.script.insert(finding.script.end(), route_.added.begin(), route_.added.end());
  found_.add(key, std::move(finding));
}

}  // namespace twinlamp::exploring
