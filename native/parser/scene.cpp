#include "twinlamp/native/parser/scene.hpp"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/world/tokens.hpp"

namespace twinlamp::native {
namespace {

class ProseGatherer {
 public:
  explicit ProseGatherer(const World& world) : world_(world) {}

  std::string gather(Value text) && {
    if (text.is(Sort::word) && text.index() > 0) return world_[static_cast<Word>(text.index())];
    note(text);
    // Reading one routine may add others to the list.
    for (std::size_t next = 0; next < routines_.size();) read(world_[routines_[next++]].body);
    return std::move(prose_);
  }

 private:
  void note(Value text) {
    if (text.is(Sort::list)) {
      for (const Value item : world_.lists[text.index()]) note(item);
    } else if (text.is(Sort::record)) {
      for (const Record::Field& field : world_.records[text.index()].fields) note(field.value);
    }
    const auto routine = static_cast<RoutineId>(text.index());
    if (text.is(Sort::routine) && std::ranges::count(routines_, routine) == 0)
      routines_.push_back(routine);
  }

  void read(const Code& code) {
    if (code.op == Op::literal) prose_ += world_.literals[code.operand.index()];
    if (code.op == Op::print) prose_ += " , ";
    if (code.op == Op::constant || code.op == Op::bind) note(code.operand);
    if (code.op == Op::call && !world_.routines[code.operand.index()].stock)
      note(static_cast<RoutineId>(code.operand.index()));
    for (const Code& child : world_.children(code)) read(child);
    if (code.op == Op::passage) prose_ += '\n';
  }

  const World& world_;
  std::vector<RoutineId> routines_;
  std::string prose_;
};

// "Mrs Pellow's fish-box" becomes " mrs pellow fish box ".
std::string bare_words(std::string_view text) {
  std::string plain = folded(text) + ' ';
  std::ranges::replace_if(
      plain,
      [](char mark) { return std::string_view("-:*_[]/").find(mark) != std::string_view::npos; },
      ' ');
  std::string words = spaced_words(plain);
  for (const std::string_view ending : {"'s ", "' ", " '"}) {
    for (std::size_t at = 0; (at = words.find(ending, at)) != std::string::npos;)
      words.replace(at, ending.size(), " ");
  }
  return words;
}

bool has_words(std::string_view prose, std::string_view typed) {
  std::string words = bare_words(typed);
  words.pop_back();
  if (words.empty()) return false;
  if (words.ends_with('s')) words.pop_back();
  return std::ranges::any_of(std::initializer_list<std::string_view>{"", "s", "es", "ses"},
                             [&](std::string_view ending) {
                               return prose.find(fmt::format("{}{} ", words, ending)) != prose.npos;
                             });
}

}  // namespace

std::string prose_of(const World& world, Value text) { return ProseGatherer(world).gather(text); }

Scene::Scene(Turn& turn) : turn_(turn) {
  const World& world = turn.world();
  const Value found = turn.call(world.hooks.find, {turn.scratch().list({})});
  for (const Value thing : turn.scratch().items(found)) things_.push_back(thing.entity());
  if (turn.call(world.procedure_named("has_light"))) {
    of_room_ =
        words_about(turn.here()) + bare_words(prose_of(world, turn.get(turn.here(), column::name)));
  }
  of_all_ = of_room_ + bare_words(prose_of(world, world.stock_procedure("always_in_sight")));
  for (const EntityId thing : things_) of_all_ += words_about(thing);
}

std::string Scene::words_about(EntityId entity) const {
  const World& world = turn_.world();
  std::string words;
  for (const char* name : {"description", "initial", "presence", "writing", "ambient"}) {
    const Word property = world.property_named(name);
    if (exists(property)) words += bare_words(prose_of(world, turn_.get(entity, property)));
  }
  return words;
}

bool Scene::mentions(std::string_view words) const { return has_words(of_all_, words); }

bool Scene::room_mentions(std::string_view words) const { return has_words(of_room_, words); }

bool Scene::shows(std::string_view words) const {
  const World& world = turn_.world();
  const auto has_them_in = [&](EntityId thing, const char* property) {
    return has_words(bare_words(prose_of(world, turn_.get(thing, world.property_named(property)))),
                     words);
  };
  return room_mentions(words) || std::ranges::any_of(things_, [&](EntityId thing) {
           return has_words(words_about(thing), words) && !has_them_in(thing, "writing");
         });
}

bool Scene::replies_mention(std::string_view words) const {
  const World& world = turn_.world();
  const auto is_in = [&](Value text) {
    return has_words(bare_words(prose_of(world, text)), words);
  };
  const auto is_in_rule = [&](RuleId rule) { return is_in(world[rule].body); };
  const auto is_in_texts_of = [&](EntityId entity) {
    for (std::size_t column = index_of(column::name) + 1; column < world.columns; ++column) {
      const Value value = world.initial[index_of(world.cell(entity, static_cast<Word>(column)))];
      if (value.sort() >= Sort::list && is_in(value)) return true;
    }
    return std::ranges::any_of(world[entity].own.rules, is_in_rule) ||
           std::ranges::any_of(world.kind_rules[world[entity].kind_rules].rules, is_in_rule);
  };
  return std::ranges::any_of(things_, is_in_texts_of) ||
         (!of_room_.empty() && is_in_texts_of(turn_.here()));
}

std::vector<EntityId> Scene::with_other_number(std::string_view noun) const {
  const World& world = turn_.world();
  const std::string typed = folded(noun);
  const auto is_plural_of = [](std::string_view plural, std::string_view single) {
    return plural.starts_with(single) &&
           (plural.substr(single.size()) == "s" || plural.substr(single.size()) == "es");
  };
  const auto differs_by_number = [&](Word word) {
    return is_plural_of(typed, world[word]) || is_plural_of(world[word], typed);
  };
  const Word fixed = world.stock_property("fixed");
  std::vector<EntityId> found = things_;
  std::erase_if(found, [&](EntityId thing) {
    return !exists(fixed) || !turn_.get(thing, fixed) ||
           std::ranges::none_of(world[thing].nouns, differs_by_number);
  });
  return found;
}

bool Scene::describes(EntityId thing, std::string_view words) const {
  const Word fixed = turn_.world().property_named("fixed");
  return has_words(words_about(thing), words) ||
         (exists(fixed) && turn_.get(thing, fixed) && room_mentions(words));
}

}  // namespace twinlamp::native
