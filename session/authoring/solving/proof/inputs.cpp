#include "twinlamp/session/authoring/solving/proof/inputs.hpp"

#include <algorithm>
#include <typeindex>
#include <utility>

#include "twinlamp/native/parser/parser.hpp"
#include "twinlamp/native/world/contents.hpp"

namespace twinlamp::proof {

using native::RoutineId;
using native::SlotKind;

static_assert(sizeof(native::Hooks) == 21 * sizeof(RoutineId),
              "A proof must allow for every hook: call the new one in `Inputs::try_all`.");

Inputs::Inputs(const native::World& world, Sets& sets, Interpreter& interpreter,
               std::function<void(const Cells&)> on_turn)
    : world_(world),
      sets_(sets),
      interpreter_(interpreter),
      on_turn_(std::move(on_turn)),
      anything_(sets.join(none, sets.join(any_number, any_word))) {
  const auto standard = native::make_parser(world);
  const auto type_of = [](const native::Reader& reader) { return std::type_index(typeid(reader)); };
  if (type_of(*world.reader) != type_of(*standard))
    throw NoProof("the world has a parser of its own");
  for (const native::GrammarLine& line : world.grammar.lines) {
    Form form{line.action};
    for (const auto& [words, slot] : line.elements) {
      if (!words.empty()) continue;
      const std::size_t hints =
          slot.kind == SlotKind::thing ? note_hints(slot.hints, line.action) : 0;
      // Any noun may be several things, since it may be counted.
      const bool many = slot.kind == SlotKind::thing && !slot.second;
      form.slots.push_back({slot.kind, many, slot.second, hints});
      // These have the parser supply a second that was not typed as one.
      if (field_of(world, slot.hints, "verb_as_second"))
        form.slots.push_back({SlotKind::text, false, true, 0});
      if (field_of(world, slot.hints, "repeats")) {
        forms_.push_back(form);
        form.slots.push_back({SlotKind::number, false, true, 0});
      }
    }
    if (std::ranges::count(forms_, form) == 0) forms_.push_back(std::move(form));
  }
  for (const native::Word word : world.grammar.alphabetical) {
    const native::Meaning& meaning = world.grammar.meanings.at(word);
    if (meaning.has(native::Use::direction)) directions_ = sets.join(directions_, meaning.value);
    if (exists(meaning.referent)) pronouns_.push_back(meaning.referent);
  }
  for (const native::EntityId entity : entities_of(world))
    anything_ = sets.join(anything_, Value(entity));
}

std::size_t Inputs::note_hints(Value record, native::ActionId action) {
  const auto same_field = [](const auto& a, const auto& b) {
    return a.key == b.key && a.value == b.value;
  };
  auto known = std::ranges::find_if(hints_, [&](const Hints& hints) {
    return std::ranges::equal(world_.records[hints.record.index()].fields,
                              world_.records[record.index()].fields, same_field);
  });
  if (known == hints_.end()) known = hints_.insert(known, {record});
  known->actions = sets_.join(known->actions, Value(action));
  return known - hints_.begin();
}

Possible Inputs::player_in(const Cells& cells) const {
  return player_among(world_, cells[index_of(world_.hooks.player)]);
}

void Inputs::call(const Cells& cells, RoutineId hook, std::vector<Possible> arguments) {
  interpreter_.paths().start_turn(cells, {none, player_in(cells), none, none});
  interpreter_.call_hook(hook, std::move(arguments));
  on_turn_(cells);
}

bool Inputs::try_all(const Cells& cells, Batch batch) {
  const native::Hooks& hooks = world_.hooks;
  for (const RoutineId hook : {hooks.prompt, hooks.status_room}) call(cells, hook);
  for (const RoutineId hook : {hooks.saved, hooks.restored, hooks.transcript_chosen})
    call(cells, hook, {sets_.flags(either)});
  call(cells, world_.procedure_named("miss_too_long"), {any_number});
  read_line(cells);
  const Possible actors = actors_;
  const Possible with_player = sets_.join(actors, player_in(cells));
  for (const Value actor : sets_.cases(with_player)) {
    find_things(cells, actor);
    for (const Form& form : forms_) {
      const bool is_pair = std::ranges::count(form.slots, SlotKind::thing, &Form::Slot::kind) > 1;
      if (is_pair == (batch == Batch::pairs)) obey(cells, actor, form);
    }
  }
  return actors_ != actors;
}

// A line goes to any steps that have captured it, and then to `intercept`.
void Inputs::read_line(const Cells& cells) {
  Paths& paths = interpreter_.paths();
  const Parts line{none, player_in(cells), any_word, sets_.join(none, any_number)};
  const Possible captors = sets_.join(cells[index_of(world_.hooks.captor)], none);
  for (const Value captor : sets_.cases(captors)) {
    paths.start_turn(cells, line);
    if (captor) {
      paths.write(world_.hooks.captor, none);
      interpreter_.run(captor);
      Path goes_on = paths.take_exits(0, native::Flow::continuing).path;
      paths.leave(native::Flow::stopping);
      paths.now() = std::move(goes_on);
    }
    paths.when(either, [&] { interpreter_.call_hook(world_.hooks.intercept); });
    on_turn_(cells);
  }
}

Possible Inputs::look_up(const Cells& cells, const Parts& parts, RoutineId hook,
                         const std::vector<Possible>& arguments) {
  Paths& paths = interpreter_.paths();
  paths.start_turn(cells, parts);
  const Value actor = sets_.cases(parts[index_of(native::Part::actor)]).front();
  const Possible found = paths.each_place(
      {actor.entity()}, [&](const auto&) { return interpreter_.call_hook(hook, arguments); });
  if (paths.is_live() && paths.now().parts != parts)
    throw NoProof("finding a thing could change the command");
  on_turn_(cells);
  return found;
}

void Inputs::find_things(const Cells& cells, Value actor) {
  const Possible phrase = sets_.list_of_any(anything_);
  Possible all_actions;
  for (Hints& hints : hints_) {
    const Parts parts{hints.actions, actor, anything_, anything_};
    const Possible lists =
        look_up(cells, parts, world_.hooks.find, {phrase, hints.record, sets_.flags(either)});
    hints.found =
        sets_.part_that_is(true, look_up(cells, parts, world_.hooks.guess, {hints.record}));
    for (const Value list : sets_.cases(lists))
      hints.found = sets_.join(hints.found, sets_.any_item(list));
    all_actions = sets_.join(all_actions, hints.actions);
  }
  // Pronouns, and the things after EXCEPT, only narrow what is found, but may have effects.
  const Parts parts{all_actions, actor, anything_, anything_};
  look_up(cells, parts, world_.hooks.find, {phrase, none, sets_.flags(either)});
  for (const RoutineId referent : pronouns_) look_up(cells, parts, referent, {});
}

void Inputs::obey(const Cells& cells, Value actor, const Form& form) {
  Possible nouns = none;
  Possible seconds = none;
  Truth several = Truth::exactly(false);
  bool is_order = false;
  bool one_by_one = false;
  for (const Form::Slot& slot : form.slots) {
    Possible& filled = slot.second ? seconds : nouns;
    switch (slot.kind) {
      case SlotKind::thing: filled = hints_[slot.hints].found; break;
      case SlotKind::direction: filled = directions_; break;
      case SlotKind::number: filled = any_number; break;
      case SlotKind::text: filled = any_word; break;
      case SlotKind::order: is_order = true; break;
    }
    several.yes = several.yes || slot.many;
    // Otherwise what one exit does would seem possible at the end of every other.
    one_by_one = one_by_one || is_order || (slot.kind == SlotKind::direction && !slot.second);
  }
  if (nouns.is_empty() || seconds.is_empty()) return;

  const auto follow = [&](Possible noun) {
    interpreter_.paths().start_turn(cells, {Value(form.action), actor, noun, seconds});
    const Possible list = noun == none ? none : sets_.list_of_any(noun);
    const Possible obeyed = interpreter_.call_hook(world_.hooks.obey, {list, sets_.flags(several)});
    if (is_order && sets_.truth_of(obeyed).yes) actors_ = sets_.join(actors_, noun);
    on_turn_(cells);
  };
  if (!one_by_one) return follow(nouns);
  for (const Value noun : sets_.cases(nouns)) follow(noun);
}

}  // namespace twinlamp::proof
