#include "twinlamp/session/cartridges/clicks/view.hpp"

#include <algorithm>

#include "twinlamp/native/world/tokens.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::clicks {

using native::EntityId;
using native::Value;
using native::Word;

namespace {

/// A name that varies has no words of its own, and then the first noun stands for it.
std::vector<Word> words_of(const native::Entity& entity) {
  return entity.name.empty() ? std::vector{entity.nouns[0]} : entity.name;
}

/// Whether the name is these words, with nothing between them but an "of" or the like.
bool can_be_typed(const native::World& world, std::string_view name,
                  const std::vector<Word>& words) {
  auto next = words.begin();
  for (const native::Token& token : native::tokenise(name)) {
    const Word word = world.words.find(native::folded(token.typed));
    if (next != words.end() && word == *next) {
      ++next;
      continue;
    }
    if (next == words.begin() || next == words.end()) return false;
    const bool joins = world.grammar.links.contains({next[-1], word, *next});
    if (!joins && token.typed != ".") return false;
  }
  return next == words.end();
}

}  // namespace

View::View(native::Turn& turn) : turn_(turn), world_(turn.world()) {
  for (const Value thing : listed_by("things_to_click")) {
    if (!world_[thing.entity()].nouns.empty()) things_.push_back(thing.entity());
  }
  for (const Value way : listed_by("exits_to_click")) {
    if (!world_[way.entity()].nouns.empty()) exits_.push_back(way.entity());
  }
}

std::vector<Value> View::listed_by(std::string_view procedure) {
  const auto items = turn_.scratch().items(turn_.call(world_.stock_procedure(procedure)));
  return {items.begin(), items.end()};
}

std::string View::label(Value value) {
  return std::string(trimmed(printable(turn_.rendered(value))));
}

const std::string& View::phrase(EntityId entity) {
  const auto [known, is_new] = phrases_.try_emplace(entity);
  if (is_new) known->second = find_phrase(entity);
  return known->second;
}

std::string View::name(EntityId entity) {
  return turn_.get(entity, world_.stock_property("part")) ? phrase(entity) : label(entity);
}

// The name as it prints has its capitals and accents, but may have words that are not its own.
std::string View::name_to_type(EntityId entity) {
  const std::vector<Word> words = words_of(world_[entity]);
  std::string typed = label(entity);
  if (can_be_typed(world_, typed, words)) return typed;
  typed.clear();
  for (const Word word : words) typed += (typed.empty() ? "" : " ") + world_[word];
  return typed;
}

std::string View::find_phrase(EntityId id) {
  const native::Entity& entity = world_[id];
  const std::vector<Word> words = words_of(entity);
  std::string phrase = name_to_type(id);
  std::vector<EntityId> rivals = things_;
  std::erase_if(rivals, [&](EntityId other) {
    return other == id ||
           !std::ranges::all_of(words, [&](Word word) { return world_[other].answers_to(word); });
  });
  if (rivals.empty()) return phrase;
  for (const std::vector<Word>* more : {&entity.adjectives, &entity.nouns}) {
    for (const Word word : *more) {
      const auto has_it = [&](EntityId other) { return world_[other].answers_to(word); };
      if (std::ranges::none_of(rivals, has_it)) return world_[word] + ' ' + phrase;
    }
  }
  if (!turn_.get(id, world_.stock_property("part"))) return phrase;
  // The only way to tell two such parts apart is as "dial of radio" and "dial of safe".
  const EntityId whole = turn_.state().parent(id);
  const auto glue = std::ranges::find_if(world_.grammar.alphabetical, [&](Word word) {
    return world_.grammar.meanings.at(word).has(native::Use::glue);
  });
  if (glue == world_.grammar.alphabetical.end() || world_[whole].name.empty()) return phrase;
  return phrase + ' ' + world_[*glue] + ' ' + name_to_type(whole);
}

std::vector<Choice> View::own_commands(EntityId entity, std::string_view property) {
  const auto items = turn_.scratch().items(turn_.get(entity, world_.stock_property(property)));
  std::vector<Choice> commands;
  for (const Value text : std::vector(items.begin(), items.end())) {
    const std::string command = label(text.owned_by(entity));
    if (!command.empty()) commands.push_back({command, command});
  }
  return commands;
}

}  // namespace twinlamp::clicks
