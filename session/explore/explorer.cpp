#include "twinlamp/session/explore/explorer.hpp"

#include <algorithm>
#include <array>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr std::size_t most_script_camps = 1000;
constexpr std::size_t most_camps = 3000;
constexpr std::size_t most_camps_in_a_place = 24;
constexpr std::size_t longest_detour = 500;
constexpr std::size_t things_remembered = 8;
constexpr std::size_t most_things_in_a_place = 80;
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

void Discoveries::add(const std::string& likeness, Finding finding) {
  Finding& kept = findings[likeness];
  finding.count += kept.count;
  const auto cost = [](const Finding& one) { return std::pair(one.only_dice, one.script.size()); };
  if (kept.count == 0 || cost(finding) < cost(kept)) {
    kept = std::move(finding);
  } else {
    kept.count = finding.count;
  }
}

Explorer::Explorer(const Plan& plan, std::size_t run, const Lexicon& lexicon, Judge& judge)
    : script_(plan.script_of(run) ? plan.script_of(run)->lines : no_script),
      seed_(plan.seed_of(run)),
      lexicon_(lexicon),
      judge_(judge),
      games_({plan.sides[0].cartridge.get(), plan.sides[1].cartridge.get()}, plan.terms, seed_),
      chance_(seed_),
      maker_(lexicon, chance_) {}

Discoveries Explorer::explore(std::size_t turns,
                              const std::function<void(std::size_t)>& on_turns) && {
  follow_script();
  for (turns_left_ = turns; turns_left_ > 0 && !script_camps_.empty();) {
    const std::size_t before = turns_left_;
    Camp& camp = choose_camp();
    ++camp.trips;
    if (!camp.surveyed || chance_.percent(3)) survey(camp);
    set_out(camp);
    wander();
    follow_up_dice();
    on_turns(before - turns_left_);
  }
  return std::move(found_);
}

// The script is played past any difference, since the games often agree again afterwards.
void Explorer::follow_script() {
  const std::size_t spacing = script_.size() / most_script_camps + 1;
  for (std::size_t line = 0;; ++line) {
    trail_.scripted = trail_.next_line = line;
    if (!games_.agree())
      judge_.learn_from_script(games_.difference(), seed_, found_.expectations_met);
    const bool agreed = judge_turn();
    const auto& parting = games_.parting();
    if (agreed && parting && parting->turn == line) record(games_.difference(), true);
    const std::string command = line == 0 ? "" : script_[line - 1].text;
    take_note(command);
    maker_.understood(command);
    if (games_.over()) return;
    if (line == 0 || (agreed && line % spacing == 0)) {
      // A parting on the script is on record, and each trip looks for one of its own.
      script_camps_.emplace_back(games_.checkpoint(), trail_).checkpoint.parting.reset();
    }
    if (line == script_.size()) return;
    games_.play(script_[line]);
  }
}

Explorer::Camp& Explorer::choose_camp() {
  const bool on_script =
      camped_places_.empty() || chance_.percent(script_camps_.size() > 1 ? 40 : 3);
  std::vector<Camp>& camps = on_script ? script_camps_ : chance_.among(camped_places_)->camps;
  Camp& one = chance_.among(camps);
  Camp& other = chance_.among(camps);
  return other.trips < one.trips ? other : one;
}

void Explorer::set_out(const Camp& camp) {
  games_.restore(camp.checkpoint);
  trail_ = camp.trail;
  moves_ = games_.session(0).status().moves;
  differed_ = false;
}

/// Learns what is in view, from the object tree and by asking the game.
void Explorer::survey(Camp& camp) {
  camp.surveyed = true;
  may_camp_ = false;  // A new camp could take this one's place.
  set_out(camp);
  Place& place = places_[trail_.room];
  note_things(place, lexicon_.things_around(games_.session(0)));
  const auto ask = [&](const std::string& verb) {
    return lexicon_.is_verb(verb) && std::holds_alternative<LineWait>(games_.session(0).wait()) &&
           step({verb});
  };
  if (ask("inventory")) camp.trail.held = lexicon_.things_in(games_.reply(0).main.text);
  set_out(camp);
  if (ask("look")) note_things(place, lexicon_.things_in(games_.reply(0).main.text));
  may_camp_ = true;
}

void Explorer::wander() {
  for (std::size_t steps = 2 + chance_.below(16); steps > 0; --steps) {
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

/// Dice that parted without showing it get the rest of the script in which to do so.
void Explorer::follow_up_dice() {
  if (differed_ || !games_.parting()) return;
  Difference unseen{.turn = games_.parting()->turn, .dice = games_.parting()};
  const std::string likeness = judge_.likeness_of(unseen);
  const auto known = found_.findings.find(likeness);
  const Trail trail = trail_;
  if (known == found_.findings.end() || (known->second.only_dice && chance_.percent(20))) {
    rejoin_script(script_.size());
  }
  if (differed_ || unseen.turn <= trail.scripted) return;
  trail_ = trail;
  trail_.added.resize(unseen.turn - trail.scripted);
  unseen.input = trail_.added.back();
  if (!judge_.excuses(unseen)) record(std::move(unseen), true);
}

ScriptLine Explorer::next_input() {
  if (!std::holds_alternative<LineWait>(games_.session(0).wait())) return {chance_.among(keys)};
  if (trail_.next_line < script_.size() && chance_.percent(5)) return script_[trail_.next_line++];
  const Place& place = places_[trail_.room];
  const View view{place.things, trail_.held, trail_.lately_named, place.fruitful};
  std::string command = maker_.make(view);
  // A command is mostly one not yet tried in this room, though the same one may do more later.
  while (!tried_.insert(hash_of(trail_.room, command)).second && chance_.percent(50)) {
    command = maker_.make(view);
  }
  return {command};
}

bool Explorer::step(const ScriptLine& input) {
  if (turns_left_ == 0 || games_.over()) return false;
  --turns_left_;
  games_.play(input);
  trail_.added.push_back(input);
  differed_ = !judge_turn();
  const bool is_new = take_note(input.text);
  if (differed_ || games_.over()) return false;
  if (is_new && may_camp_ && !games_.parting() && trail_.added.size() < longest_detour)
    pitch_camp();
  return true;
}

/// Counts the turn, and gives whether it passes.
bool Explorer::judge_turn() {
  if (games_.agree()) {
    ++found_.tally.same;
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

/// Learns from the turn, and gives whether it led somewhere worth coming back to.
bool Explorer::take_note(const std::string& command) {
  const Reply& reply = games_.reply(0);
  bool new_passage = false;
  for (const std::size_t side : {0, 1}) {
    for (const PassageId id : games_.reply(side).passages)
      new_passage |= found_.printed[side].insert(id).second;
  }
  const Status status = games_.session(0).status();
  std::string room = status.room + games_.session(0).room_id();
  const bool arrived = room != trail_.room;
  const bool acted = was_understood(reply, moves_, status.moves);
  moves_ = status.moves;
  if (new_passage && !arrived && (acted || games_.turn() == trail_.scripted))
    places_[room].fruitful.push_back(command);
  trail_.room = std::move(room);
  if (acted) maker_.understood(command);
  if (new_passage) maker_.rewarded(command);
  if (!acted && !new_passage) return false;

  std::vector<std::string> things = lexicon_.things_in(reply.main.text);
  std::vector<std::string>& named = trail_.lately_named;
  if (arrived) named.clear();
  named.insert(named.begin(), things.begin(), things.end());
  named.resize(std::min(named.size(), std::max(things.size(), things_remembered)));
  if (arrived || new_passage) note_things(places_[trail_.room], std::move(things));
  const bool new_here =
      replied_.insert(hash_of(trail_.room, without_digits(reply.main.text))).second;
  return new_passage || (new_here && (arrived || chance_.percent(15)));
}

void Explorer::note_things(Place& place, std::vector<std::string> things) {
  for (std::string& thing : things) {
    if (std::ranges::find(place.things, thing) != place.things.end()) continue;
    if (place.things.size() < most_things_in_a_place) place.things.emplace_back();
    (place.things.back().empty() ? place.things.back() : chance_.among(place.things)) =
        std::move(thing);
  }
}

void Explorer::pitch_camp() {
  Place& place = places_[trail_.room];
  Camp camp{games_.checkpoint(), trail_};
  if (place.camps.size() < most_camps_in_a_place && camp_count_ < most_camps) {
    if (place.camps.empty()) camped_places_.push_back(&place);
    place.camps.push_back(std::move(camp));
    ++camp_count_;
  } else if (!place.camps.empty()) {
    *std::ranges::max_element(place.camps, {}, &Camp::trips) = std::move(camp);
  }
}

void Explorer::record(Difference difference, bool only_dice) {
  const std::string likeness = judge_.likeness_of(difference);
  Finding finding{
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

}  // namespace twinlamp
