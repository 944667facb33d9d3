// A story's grammar table and directions, as a model has them.
#include <algorithm>
#include <array>
#include <map>

#include "twinlamp/session/cartridges/models/story_parts.hpp"
#include "twinlamp/session/interface/compass.hpp"

namespace twinlamp::models {
namespace {

namespace z = zmachine;

using WordRecords = std::vector<const z::WordRecord*>;

std::vector<std::string> texts_of(const WordRecords& words) {
  std::vector<std::string> texts;
  for (const z::WordRecord* word : words) texts.push_back(word->text);
  return texts;
}

std::uint64_t trait_of(const z::GrammarToken& token) {
  return token.attribute && *token.attribute < 64 ? std::uint64_t{1} << *token.attribute : 0;
}

Slot infocom_slot(const z::GrammarToken& token) {
  const auto has = [&](int bits) { return (token.slot_bits & bits) != 0; };
  return {.held = has(z::slot::must_have) || (has(z::slot::held) && !has(z::slot::in_room)),
          .many = has(z::slot::many),
          .trait = trait_of(token),
          .test = has(z::slot::take) ? "take" : ""};
}

Slot inform_slot(const z::GrammarToken& token) {
  const std::string& kind = token.kind;
  Slot slot{.held = kind == "held" || kind == "multiheld" || kind == "multiexcept",
            .many = kind.starts_with("multi"),
            .character = kind == "creature",
            .anywhere = kind.starts_with("scope"),
            .trait = trait_of(token)};
  if (kind == "number") slot.kind = Slot::Kind::number;
  if (kind == "topic" || kind == "special") slot.kind = Slot::Kind::topic;
  if (kind.find("routine") != std::string::npos) slot.test = kind;
  if (token.attribute) slot.test = std::to_string(*token.attribute);
  return slot;
}

void add_lines(const StoryParts& story, const z::VerbRecord& verb, Grammar& grammar) {
  constexpr z::Byte informs_meta_bit = 0x02;
  if (story.is_informs() && (verb.words.front()->data[0] & informs_meta_bit) != 0) return;
  for (const z::GrammarLine& record : verb.lines) {
    GrammarLine line{{{texts_of(verb.words)}}, record.action};
    for (const z::GrammarToken& token : record.tokens) {
      line.parts.push_back(
          {texts_of(token.words), story.is_informs() ? inform_slot(token) : infocom_slot(token)});
    }
    grammar.lines.push_back(line);
    // A routine that parses for itself most often reads a number or a topic, if it reads no thing.
    for (std::size_t i = 0; i < line.parts.size(); ++i) {
      if (!line.parts[i].slot.test.starts_with("parsing")) continue;
      for (const Slot::Kind kind : {Slot::Kind::number, Slot::Kind::topic}) {
        grammar.lines.emplace_back(line).parts[i].slot = {.kind = kind};
      }
    }
  }
}

/// The words of each direction. Inform's are the names of the objects that lie beside "north".
std::map<int, WordRecords> direction_words(const StoryParts& story) {
  std::map<int, WordRecords> synonyms;
  for (const z::WordRecord& word : story.words.all()) {
    if (word.direction) synonyms[*word.direction].push_back(&word);
  }
  if (!story.is_informs()) return synonyms;
  z::Word compass = 0;
  for (const z::ObjectRecord& object : story.objects.all()) {
    const z::PropertyRecord* names = object.property(1);
    if (names == nullptr || object.parent == 0) continue;
    for (const z::Word value : names->values()) {
      const z::WordRecord* word = story.words.at(value);
      if (word != nullptr && word->text == "n" && compass == 0) compass = object.parent;
      if (word != nullptr) synonyms[object.number].push_back(word);
    }
  }
  std::erase_if(synonyms, [&](const auto& entry) {
    return story.objects.find(entry.first)->parent != compass;
  });
  return synonyms;
}

}  // namespace

Grammar story_grammar(const StoryParts& story) {
  Grammar grammar;
  for (const z::VerbRecord& verb : story.verbs) add_lines(story, verb, grammar);
  std::set<const z::WordRecord*> of_directions;
  for (const auto& [number, words] : direction_words(story)) {
    of_directions.insert(words.begin(), words.end());
    const auto is_usual = [](const z::WordRecord* word) { return find_direction(word->text); };
    const auto length = [](const z::WordRecord* word) { return word->text.size(); };
    if (std::ranges::none_of(words, is_usual))
      grammar.directions.push_back(std::ranges::max(words, {}, length)->text);
  }
  // An Inform game may take words for verbs that its grammar lacks, such as the names of spells.
  for (const z::WordRecord& word : story.words.all()) {
    if (grammar.lines.empty() ||
        (story.is_informs() && !word.verb && !of_directions.contains(&word)))
      grammar.other_words.push_back(word.text);
  }
  return grammar;
}

std::uint64_t character_traits(const StoryParts& story) {
  if (story.is_informs())
    return story.attribute_named("animate") | story.attribute_named("talkable");
  // Infocom's parser guesses whom these verbs are meant for by an attribute.
  constexpr std::array<std::string_view, 6> verbs{"tell", "ask", "kiss", "wake", "talk", "kill"};
  const auto is_for_people = [&](const z::WordRecord* word) {
    return std::ranges::count(verbs, word->text) != 0;
  };
  std::map<std::uint64_t, int> votes;
  for (const z::VerbRecord& verb : story.verbs) {
    if (std::ranges::none_of(verb.words, is_for_people)) continue;
    for (const z::GrammarLine& line : verb.lines) {
      const auto slot = std::ranges::find(line.tokens, "noun", &z::GrammarToken::kind);
      if (slot != line.tokens.end() && slot->attribute) ++votes[trait_of(*slot)];
    }
  }
  return most_voted(votes);
}

}  // namespace twinlamp::models
