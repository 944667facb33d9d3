// A compiled world. It never changes, so any number of games on any threads share one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "twinlamp/native/world/code.hpp"
#include "twinlamp/native/world/grammar.hpp"
#include "twinlamp/native/world/names.hpp"
#include "twinlamp/native/world/rules.hpp"

namespace twinlamp::native {

class Reader;
class ScriptRunner;
class Turn;

/// The first columns of every entity link it into the tree.
namespace column {
inline constexpr Word parent{1};
inline constexpr Word first_child{2};
inline constexpr Word next_sibling{3};
inline constexpr Word name{4};
}  // namespace column

struct Entity {
  std::string id;
  SourceLocation place;
  bool stock = false;
  Role role = Role::noun;  ///< The role that its rules have unless they give `as`.
  Rulebook own;
  int kind_rules = 0;            ///< An index into the world's rulebooks of kinds.
  std::vector<Word> name;        ///< The words of its name.
  std::vector<Word> nouns;       ///< Those of its name too.
  std::vector<Word> adjectives;  ///< Those of its name too.

  bool answers_to(Word word) const {
    return std::ranges::count(nouns, word) + std::ranges::count(adjectives, word) != 0;
  }
};

struct Record {
  struct Field {
    Value key;
    Value value;
  };
  std::string name;  ///< Unique, and what a save of version 1 knows it by.
  std::vector<Field> fields;
  std::int32_t part = no_part;
};

/// A cell that is no entity's.
struct Variable {
  enum class Purpose : std::uint8_t { declared, once, variety };
  std::string name;
  Purpose purpose = Purpose::declared;
  SourceLocation place;
  bool stock = false;
  std::int32_t part = no_part;
};

/// A piece of prose, as it was written.
struct Passage {
  std::uint32_t id = 0;
  std::string text;
  bool stock = false;
};

/// A picture or a sound. The engine knows only where its file is, and never opens it.
struct MediaFile {
  std::string id;
  std::string path;  ///< As written, from the folder of the file that `place` names.
  std::string alt;   ///< For a player who cannot see or hear it.
  SourceLocation place;
};

/// Where the file with that id is in the list, from 1, or 0 if there is none.
inline int number_among(const std::vector<MediaFile>& files, std::string_view id) {
  const auto found = std::ranges::find(files, id, &MediaFile::id);
  return found == files.end() ? 0 : static_cast<int>(found - files.begin()) + 1;
}

struct Script {
  std::string source;  ///< A Lua chunk, whose lines have the numbers that they have in the file.
  std::string file;
};

/// The procedures, variables and properties that the engine itself uses, looked up once by name.
/// Each is none if the world lacks it. "Without the library" in docs/world-format.md explains them.
struct Hooks {
  RoutineId begin{}, prompt{}, intercept{}, obey{}, find{}, guess{}, saved{}, restored{},
      transcript_chosen{}, status_room{}, agreement{};
  Cell score{}, moves{}, time{}, transcribing{};
  Cell captor{};  ///< Holds the steps that `capture` has asked to be given the next line.
  Cell player{};  ///< Holds the entity that is played, in a world where that can change.
  Word region{}, direction{}, exits{};
  Word portion_of{};  ///< Of a vessel: the liquid that is `in` it without being its child.
};

struct World {
  std::string id;
  std::string ifid;  ///< In capitals, or empty.
  std::string title;
  std::string author;
  std::string headline;
  std::string blurb;
  int release = 0;  ///< 0 if it states none.
  std::optional<MediaFile> cover;
  std::vector<MediaFile> pictures;
  std::vector<MediaFile> sounds;
  bool has_standard_library = false;

  WordTable words;
  std::size_t columns = 0;  ///< The words below this are properties.
  std::vector<Entity> entities{1};
  EntityId player{};  ///< At the start. In play, ask the `State`.
  std::vector<Variable> variables;
  /// The value of every cell at the start. There is a row of `columns` cells for each entity, one
  /// for each property, and after the last row a cell for each variable.
  std::vector<Value> initial;
  std::vector<std::vector<Value>> lists{1};
  std::vector<Record> records{1};

  std::vector<Code> code;
  std::vector<Routine> routines{1};
  std::vector<std::string> literals;
  std::vector<Passage> passages;
  std::vector<Script> scripts;
  std::vector<std::string> files;
  std::vector<UnnamedPart> unnamed_parts;  ///< In order of their groups, and then as written.

  std::vector<Action> actions{1};
  std::vector<Event> events{1};
  std::vector<Rule> rules;
  std::vector<Rulebook> kind_rules{1};
  Rulebook trait_rules;
  std::vector<Stage> order;

  Grammar grammar;
  std::shared_ptr<const Reader> reader;
  /// Each game makes its own, when it first calls a script.
  std::unique_ptr<ScriptRunner> (*make_script_runner)(Turn&) = nullptr;
  Hooks hooks;

  Names<Value> constants;       ///< Entities and tables.
  Names<Cell> cells;            ///< Variables of every purpose.
  Names<RoutineId> procedures;  ///< Named texts and scripts too.
  Names<ActionId> action_ids;
  Names<EventId> event_ids;

  const Entity& operator[](EntityId entity) const { return entities[index_of(entity)]; }
  const Routine& operator[](RoutineId routine) const { return routines[index_of(routine)]; }
  const Action& operator[](ActionId action) const { return actions[index_of(action)]; }
  const Event& operator[](EventId event) const { return events[index_of(event)]; }
  const Rule& operator[](RuleId rule) const { return rules[index_of(rule)]; }
  const std::string& operator[](Word word) const { return words[word]; }

  std::span<const Code> children(const Code& parent) const {
    return {code.data() + parent.first, parent.count};
  }

  bool is_property(Word word) const { return exists(word) && index_of(word) < columns; }
  Cell cell(EntityId entity, Word property) const {
    return static_cast<Cell>(index_of(entity) * columns + index_of(property));
  }
  std::size_t first_variable() const { return entities.size() * columns; }

  // Each gives none if the world has no such thing.
  EntityId entity_named(std::string_view name) const {
    const Value* found = lookup(constants, name);
    return found && (*this)[found->entity()].id == name ? found->entity() : EntityId{};
  }
  Word property_named(std::string_view name) const {
    const Word word = words.find(name);
    return is_property(word) ? word : Word{};
  }
  Cell variable_named(std::string_view name) const { return id_named(cells, name); }
  RoutineId procedure_named(std::string_view name) const { return id_named(procedures, name); }
  ActionId action_named(std::string_view name) const { return id_named(action_ids, name); }
  EventId event_named(std::string_view name) const { return id_named(event_ids, name); }

  // The library's thing of that name, even if the world has taken the name for its own.
  RoutineId stock_procedure(std::string_view name) const {
    return stock(&World::procedure_named, name);
  }
  Word stock_property(std::string_view name) const { return stock(&World::property_named, name); }
  Cell stock_variable(std::string_view name) const { return stock(&World::variable_named, name); }
  ActionId stock_action(std::string_view name) const { return stock(&World::action_named, name); }

 private:
  template <class Id>
  Id stock(Id (World::*named)(std::string_view) const, std::string_view name) const {
    const Id renamed = (this->*named)(renamed_stock_name(name));
    return exists(renamed) ? renamed : (this->*named)(name);
  }
};

}  // namespace twinlamp::native
