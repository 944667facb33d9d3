#include "twinlamp/session/cartridges/clicks/view.hpp"

#include <algorithm>

#include "twinlamp/native/world/tokens.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::clicks {

using native::EntityId;
using native::Value;
using native::Word;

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

std::string View::find_phrase(EntityId id) {
  const native::Entity& entity = world_[id];
  const std::vector<Word> words = entity.name.empty() ? std::vector{entity.nouns[0]} : entity.name;
  std::string spaced = " ";
  for (const Word word : words) spaced += world_[word] + ' ';
  // The name as it prints has its capitals and accents, but may have words that are not its own.
  const std::string name = label(id);
  const bool can_be_typed =
      native::spaced_words(name) == spaced && name.find_first_of(",;\"") == std::string::npos;
  std::string phrase = can_be_typed ? name : std::string(trimmed(spaced));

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
  return phrase;
}

std::vector<Choice> View::own_commands(EntityId entity) {
  const auto items = turn_.scratch().items(turn_.get(entity, world_.stock_property("clicks")));
  std::vector<Choice> commands;
  for (const Value text : std::vector(items.begin(), items.end())) {
    const std::string command = label(text.owned_by(entity));
    if (!command.empty()) commands.push_back({command, command});
  }
  return commands;
}

}  // namespace twinlamp::clicks
