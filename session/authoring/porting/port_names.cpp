#include "twinlamp/session/authoring/porting/port_names.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "twinlamp/native/compiler/compiler.hpp"
#include "twinlamp/native/library/library.hpp"
#include "twinlamp/native/library/uses.hpp"
#include "twinlamp/session/cartridges/borrowing/borrowed_texts.hpp"
#include "twinlamp/session/cartridges/borrowing/borrowed_words.hpp"
#include "twinlamp/session/cartridges/borrowing/exits.hpp"
#include "twinlamp/session/cartridges/borrowing/object_finding.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/zmachine/inspect/disassembly.hpp"

namespace twinlamp::porting {
namespace {

using native::Node;
using zmachine::ObjectRecord;

/// The names that the standard library and the rule language have taken.
std::set<std::string> reserved_names(bool with_standard_library) {
  native::Definition least;
  least.add_yaml("{player: {in: room}, rooms: {room: {}}}", "a world of one room");
  if (!with_standard_library) least.add_yaml("standard: false", "a world of one room");
  const auto world = native::compile(std::move(least));
  std::set<std::string> names{"action", "actor",  "and", "direction", "else", "false", "here",
                              "if",     "in",     "is",  "it",        "none", "not",   "noun",
                              "null",   "number", "or",  "second",    "self", "text",  "true"};
  for (const auto& [name, value] : world->constants) names.insert(name);
  for (const auto& [name, cell] : world->cells) names.insert(name);
  for (const auto& [name, routine] : world->procedures) names.insert(name);
  return names;
}

std::string clues_as_yaml(const Node& clues) {
  if (clues.items.size() == 1 && clues.find("name") != nullptr) {
    return yaml_scalar(clues.items.front().text);
  }
  std::vector<std::string> entries;
  for (const Node& clue : clues.items) {
    entries.push_back(clue.key + ": " + (clue.key == "nth" ? clue.text : yaml_scalar(clue.text)));
  }
  return fmt::format("{{{}}}", fmt::join(entries, ", "));
}

class Namer {
 public:
  Namer(const SourceStory& source, const Survey& found) : source_(source), found_(found) {}

  PortNames name() {
    // Infocom's own compiler left no mark. ZILF's stories have another library, with other words.
    names_.uses_infocom_library = !source_.is_inform() && source_.view.compiler().empty() &&
                                  !source_.grammar.empty() && found_.player != 0;
    names_.taken = reserved_names(!names_.uses_infocom_library);
    BorrowKey key = names_.uses_infocom_library ? library_key() : BorrowKey();
    for (const SurveyedProperty& property : found_.properties) {
      Node entry = Node::plain(fmt::format("{} {}", property.reading, property.number));
      entry.key = property.name;
      key.properties.push_back(std::move(entry));
    }
    native::Mistakes of_what_is_lacking;
    names_.borrowing = look_up(key, source_, of_what_is_lacking);
    name_directions();
    name_objects(key);
    if (names_.uses_infocom_library) {
      note_what_is_lacking(key);
      name_actions();
    }
    return std::move(names_);
  }

 private:
  BorrowKey library_key() {
    native::Definition library;
    library.add_yaml(fmt::format("uses: {}", native::infocom_library), "a port");
    native::add_used_libraries(library, "en");
    BorrowKey key = take_borrow_key(library, source_);
    for (const Node& document : library.documents()) {
      for (const Node& section : document.items) {
        if (section.key == "actions" || section.key == "traits") continue;
        for (const Node& entry : section.items) {
          const std::string name(bare_name(section.is_list() ? entry.text : entry.key));
          names_.taken.insert(name);
          if (section.key == "texts") key.lacks.insert(name);
        }
      }
    }
    for (const Node& entry : key.strings) names_.taken.emplace(bare_name(entry.key));
    return key;
  }

  void note_what_is_lacking(const BorrowKey& key) {
    for (const Node& entry : key.things) {
      if (names_.borrowing.object_called(entry.key) == 0) names_.lacking.insert(entry.key);
    }
    native::Mistakes unused;
    const BorrowedTexts texts(source_, unused);
    for (const Node& entry : key.strings) {
      const std::string name(bare_name(entry.key));
      if (!texts.has(entry) && !key.lacks.contains(name)) names_.lacking.insert(name);
      for (std::string_view rest = entry.text; texts.has(entry) && !rest.empty();) {
        names_.library_strings.emplace(take_until(rest, ' '));
      }
    }
  }

  void name_directions() {
    for (const auto& [property, name] : found_.directions) {
      if (names_.borrowing.directions.contains(property)) continue;
      const std::string id = names_.uses_infocom_library ? names_.fresh_id(name) : name;
      const zmachine::WordRecord* word = source_.word(name);
      names_.taken.insert(id);
      names_.borrowing.directions[property] = {id};
      names_.directions[id] =
          word != nullptr && word->direction == property ? name : std::to_string(property);
    }
  }

  bool is_room(int number) const { return found_.rooms.contains(number); }

  /// Objects that hold others but are nowhere, or have no name, are the compiler's or the
  /// library's.
  bool is_machinery(const ObjectRecord& object) const {
    const bool is_holder = object.parent == 0 && object.child != 0 && object.properties.empty();
    return !is_room(object.number) && (object.name.empty() || object.name.starts_with('(') ||
                                       is_holder || object.number == found_.player);
  }

  /// The Infocom library needs these three, and may not have found them by its own clues.
  std::map<int, std::string> ids_for_library(const BorrowKey& key) {
    const auto parent_of = [&](int number) { return source_.objects.find(number)->parent; };
    std::map<int, std::string> ids{{found_.player, "player"},
                                   {parent_of(found_.first_room), "nothing_named"}};
    for (const int room : found_.rooms) {
      const auto* shared = source_.objects.find(room)->property(found_.property("shares"));
      const int first = shared != nullptr ? source_.numbers_in(*shared).front() : 0;
      if (source_.objects.find(first) == nullptr || !is_machinery_number(parent_of(first)))
        continue;
      ids.emplace(parent_of(first), "shared_scenery");
      break;
    }
    std::erase_if(ids, [&](const auto& entry) {
      return names_.borrowing.object(entry.first) != nullptr ||
             (entry.second != "player" && names_.borrowing.object_called(entry.second) != 0);
    });
    // The library's own clue for the player may have led to some other adventurer.
    if (ids.contains(found_.player)) {
      names_.borrowing.things.erase(names_.borrowing.object_called("player"));
    }
    // With these, the library's clues may lead to more of its things.
    StoryBorrowing with_these = names_.borrowing;
    for (const auto& [number, id] : ids) with_these.things[number] = {id};
    for (const Node& entry : key.things) {
      const auto fitting = index_.fitting(entry, with_these);
      if (with_these.object_called(entry.key) == 0 && fitting.size() == 1 &&
          with_these.object(fitting.front()->number) == nullptr) {
        ids.emplace(fitting.front()->number, entry.key);
      }
    }
    return ids;
  }

  bool is_machinery_number(int number) const {
    const ObjectRecord* object = source_.objects.find(number);
    return object != nullptr && is_machinery(*object);
  }

  void name_objects(const BorrowKey& key) {
    std::map<int, std::string> waiting;
    if (names_.uses_infocom_library) waiting = ids_for_library(key);
    for (const ObjectRecord& object : source_.objects.all()) {
      if (is_machinery(object) || names_.borrowing.object(object.number) != nullptr) continue;
      std::string id = as_id(object.name);
      if (id.empty() || id.front() <= '9')
        id.insert(0, is_room(object.number) ? "room_" : "thing_");
      if (!waiting.contains(object.number)) waiting[object.number] = names_.fresh_id(id);
    }
    // A clue can mention only what has been found already, so this goes in rounds.
    while (!waiting.empty()) {
      const auto settled = [&](const auto& entry) { return settle(entry.first, entry.second); };
      if (std::erase_if(waiting, settled) != 0) continue;
      const auto [number, id] = *waiting.begin();
      Node clues = Node::mapping().set("name", Node::quoted(source_.objects.find(number)->name));
      const auto namesakes = index_.fitting(clues, names_.borrowing);
      const auto position = std::ranges::find(namesakes, number, &ObjectRecord::number);
      record(number, id,
             clues.set("nth", Node::plain(std::to_string(position - namesakes.begin() + 1))));
      waiting.erase(number);
    }
  }

  bool settle(int number, const std::string& id) {
    const ObjectRecord& object = *source_.objects.find(number);
    const Node name = Node::mapping().set("name", Node::quoted(object.name));
    const auto try_clues = [&](const Node& clues) {
      const bool is_enough = index_.fitting(clues, names_.borrowing).size() == 1;
      if (is_enough) record(number, id, clues);
      return is_enough;
    };
    return try_clues(name) || std::ranges::any_of(clues_to(object), [&](const auto& clue) {
             return try_clues(Node(name).set(clue.first, Node::quoted(clue.second)));
           });
  }

  /// What is true of an object beyond its name, the plainest first.
  std::vector<std::pair<std::string, std::string>> clues_to(const ObjectRecord& object) const {
    std::vector<std::pair<std::string, std::string>> clues;
    for (const auto& [key, other] : {std::pair("in", object.parent), {"holds", object.child}}) {
      if (!names_.object(other).empty()) clues.emplace_back(key, names_.object(other));
    }
    for (const auto& [room, named] :
         is_room(object.number) ? names_.borrowing.rooms : NameTable()) {
      for (const auto& [property, direction] : names_.borrowing.directions) {
        if (leads(*source_.objects.find(room), property, object.number)) {
          clues.emplace_back("from", named.name + " " + direction.name);
        } else if (leads(object, property, room)) {
          clues.emplace_back("to", direction.name + " " + named.name);
        }
      }
    }
    for (const zmachine::WordRecord& word : source_.words.all()) {
      if (!is_room(object.number) && answers_to(source_, names_.borrowing, object, word)) {
        clues.emplace_back("word", word.text);
      }
    }
    return clues;
  }

  bool leads(const ObjectRecord& room, int direction, int to) const {
    const zmachine::PropertyRecord* exit = room.property(direction);
    return exit != nullptr && read_exit(source_, *exit).to == to;
  }

  void record(int number, const std::string& id, const Node& clues) {
    (is_room(number) ? names_.borrowing.rooms : names_.borrowing.things)[number] = {id};
    (is_room(number) ? names_.rooms : names_.things)[id] = clues_as_yaml(clues);
  }

  /// An action is called after its verb and prepositions, as "put_in" is. If the library has one of
  /// that name that it did not find in the story, this becomes that one.
  void name_actions() {
    NameTable& named = names_.borrowing.grammar->actions;
    std::set<std::string> taken;
    for (const auto& [number, action] : named) taken.insert(action.name);
    for (const auto& [number, sentence] : action_sentences(source_)) {
      if (named.contains(number)) continue;
      std::string base = as_id(sentence);
      if (base.empty() || base.front() <= '9' || reserved_words_.contains(base))
        base.insert(0, "do_");
      std::string id = base;
      for (int copy = 2; !taken.insert(id).second; ++copy) id = fmt::format("{}_{}", base, copy);
      named[number] = {id};
      names_.actions[id] = yaml_scalar(sentence);
    }
  }

  const SourceStory& source_;
  const Survey& found_;
  ObjectIndex index_{source_};
  std::set<std::string> reserved_words_{"any", "and", "or", "not", "is", "in", "if", "it", "none"};
  PortNames names_;
};

}  // namespace

std::string PortNames::fresh_id(const std::string& wanted) {
  std::string id = wanted;
  for (int copy = 2; !taken.insert(id).second; ++copy) id = fmt::format("{}_{}", wanted, copy);
  return id;
}

std::string PortNames::object(int number) const {
  const Named* named = borrowing.object(number);
  return named != nullptr ? named->name : "";
}

std::string PortNames::action(int number) const {
  if (!borrowing.grammar || !borrowing.grammar->actions.contains(number)) return "";
  return borrowing.grammar->actions.at(number).name;
}

PortNames name_parts(const SourceStory& source, const Survey& found) {
  return Namer(source, found).name();
}

std::map<int, std::string> action_sentences(const SourceStory& source) {
  std::map<int, std::string> sentences;
  std::map<int, std::pair<std::size_t, std::size_t>> costs;
  for (const zmachine::VerbRecord& verb : source.grammar) {
    // The shortest word is the least likely to have been cut short, but one letter says little.
    const auto length = [](const zmachine::WordRecord* entry) {
      return entry->text.size() < 3 ? std::string::npos : entry->text.size();
    };
    for (const zmachine::GrammarLine& line : verb.lines) {
      // A verb that leads to many actions, as PUT does, is a poor name for most of them.
      const std::pair cost(std::ranges::count_if(verb.lines,
                                                 [&](const zmachine::GrammarLine& other) {
                                                   return other.action != line.action;
                                                 }) != 0,
                           line.tokens.size());
      const auto [best, is_new] = costs.emplace(line.action, cost);
      if (!is_new && best->second <= decltype(best->second)(cost)) continue;
      best->second = cost;
      std::string& sentence = sentences[line.action] =
          std::ranges::min(verb.words, {}, length)->text;
      for (const zmachine::GrammarToken& token : line.tokens) {
        sentence += token.words.empty() ? " _" : " " + token.words.front()->text;
      }
    }
  }
  return sentences;
}

std::string yaml_scalar(std::string_view text) {
  const auto is_letter = [](char letter) { return (letter | ' ') >= 'a' && (letter | ' ') <= 'z'; };
  const auto is_safe = [&](char letter) {
    return is_letter(letter) || std::string_view("0123456789 _-.'~()!?").find(letter) != text.npos;
  };
  const bool starts_well = text.size() > 1 && (is_letter(text.front()) || text.front() == '~');
  const bool is_plain = starts_well && text.back() != ' ' && std::ranges::all_of(text, is_safe) &&
                        as_id(text) != "null";
  return is_plain ? std::string(text) : zmachine::in_quotes(text);
}

}  // namespace twinlamp::porting
