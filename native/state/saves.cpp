// A save is YAML:
//
//   twinlamp-world-save: 1
//   world: "two_rooms"
//   awaiting: line
//   contents: {"garden": ["player"], "player": ["bell"], "": ["cake"]}
//   properties: {"bell": {"moved": true, "tied_to": {entity: "post"}}}
//   variables: {"moves": 2}
//   memory: ["take bell"]
#include "twinlamp/native/state/saves.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>

#include <fmt/core.h>
#include <utf8proc.h>

#include "twinlamp/native/definition/yaml.hpp"

namespace twinlamp::native {
namespace {

constexpr std::string_view magic = "twinlamp-world-save";
constexpr int format_version = 1;
constexpr std::array<std::string_view, 7> awaiting_names{
    "start", "line", "save", "restore", "nothing", "mending", "transcript"};

std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &character);
    if (character >= ' ' && character <= '~' && character != '"' && character != '\\') {
      quoted += static_cast<char>(character);
    } else {
      quoted += fmt::format("\\U{:08X}", length > 0 ? character : 0xFFFD);
    }
    text.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
  }
  return quoted + '"';
}

void append(std::string& items, const std::string& item) {
  items += items.empty() ? item : ", " + item;
}

class Encoder {
 public:
  Encoder(const World& world, const Changes& changes) : world_(world), changes_(changes) {}

  // The children, in order, of each entity whose children may have changed.
  std::string contents() const {
    std::set holders{link(world_.player, column::parent)};
    std::string nowhere;
    for (const auto& [cell, value] : changes_.cells) {
      if (index_of(cell) >= world_.first_variable() || property_of(cell) >= column::name) continue;
      const EntityId entity = entity_of(cell);
      holders.insert(property_of(cell) == column::first_child ? entity
                                                              : link(entity, column::parent));
      if (property_of(cell) == column::parent && !value) append(nowhere, id(entity));
    }
    holders.erase(EntityId{});
    std::string text = fmt::format("  \"\": [{}]\n", nowhere);
    for (const EntityId holder : holders) {
      std::string children;
      for (EntityId child = link(holder, column::first_child); exists(child);
           child = link(child, column::next_sibling)) {
        append(children, id(child));
      }
      text += fmt::format("  {}: [{}]\n", id(holder), children);
    }
    return text;
  }

  std::string properties() const {
    std::map<EntityId, std::string> changed;
    for (const Change& change : changes_.cells) {
      if (index_of(change.cell) >= world_.first_variable()) break;
      if (property_of(change.cell) < column::name) continue;
      append(changed[entity_of(change.cell)], entry(world_[property_of(change.cell)], change));
    }
    std::string text;
    for (const auto& [entity, entries] : changed) {
      text += fmt::format("  {}: {{{}}}\n", id(entity), entries);
    }
    return text;
  }

  std::string variables() const {
    std::string text;
    for (const Change& change : changes_.cells) {
      if (index_of(change.cell) < world_.first_variable()) continue;
      const Variable& variable = world_.variables[index_of(change.cell) - world_.first_variable()];
      text += fmt::format("  {}\n", entry(variable.name, change));
    }
    return text;
  }

 private:
  EntityId entity_of(Cell cell) const {
    return static_cast<EntityId>(index_of(cell) / world_.columns);
  }
  Word property_of(Cell cell) const { return static_cast<Word>(index_of(cell) % world_.columns); }
  std::string id(EntityId entity) const { return in_quotes(world_[entity].id); }

  EntityId link(EntityId entity, Word which) const {
    const Cell cell = world_.cell(entity, which);
    const auto found = std::ranges::lower_bound(changes_.cells, cell, {}, &Change::cell);
    const bool changed = found != changes_.cells.end() && found->cell == cell;
    return (changed ? found->value : world_.initial[index_of(cell)]).entity();
  }

  std::string entry(std::string_view name, const Change& change) const {
    const bool is_kept = change.value.is(Sort::kept);
    return in_quotes(name) + ": " +
           (is_kept ? text_of(changes_.kept->at(change.cell)) : text_of(change.value));
  }

  std::string text_of(const Kept& kept) const {
    if (kept.value.is(Sort::word) && kept.value.index() < 0) return in_quotes(kept.word);
    if (kept.items.empty()) return text_of(kept.value);
    std::string items;
    for (const Kept& item : kept.items) append(items, text_of(item));
    return "[" + items + "]";
  }

  std::string text_of(Value value) const {
    const auto reference = [&](std::string_view sort, const std::string& name) {
      const std::string owner = exists(value.owner()) ? ", of: " + id(value.owner()) : "";
      return fmt::format("{{{}: {}{}}}", sort, in_quotes(name), owner);
    };
    switch (value.sort()) {
      case Sort::flag: return value ? "true" : "false";
      case Sort::number: return std::to_string(value.index());
      case Sort::word: return in_quotes(world_[static_cast<Word>(value.index())]);
      case Sort::entity: return reference("entity", world_[value.entity()].id);
      case Sort::action: return reference("action", world_[value.action()].name);
      case Sort::record: return reference("record", world_.records[value.index()].name);
      case Sort::routine: return reference("routine", world_.routines[value.index()].name);
      case Sort::list: {
        std::string items;
        for (const Value item : world_.lists[value.index()]) {
          append(items, text_of(item.owned_by(value.owner())));
        }
        return "[" + items + "]";
      }
      default: return "none";
    }
  }

  const World& world_;
  const Changes& changes_;
};

class Decoder {
 public:
  explicit Decoder(const World& world) : world_(world), state_(world) {}

  // Everything is lifted before anything is put down, so that no passing arrangement is a loop.
  // What was in an entity that has since been removed stays in its starting place.
  void place(const Node& contents) {
    for (const bool lifting : {true, false}) {
      for (const Node& children : contents.items) {
        const EntityId holder = world_.entity_named(children.key);
        if (!exists(holder) && !children.key.empty()) continue;
        for (const Node& child : children.items) {
          const EntityId entity = world_.entity_named(child.text);
          if (exists(entity)) state_.move(entity, lifting ? EntityId{} : holder);
        }
      }
    }
  }

  void set_properties(const Node& entities) {
    for (const Node& entries : entities.items) {
      const EntityId entity = world_.entity_named(entries.key);
      for (const Node& entry : entries.items) {
        const Word property = world_.property_named(entry.key);
        if (exists(entity) && property >= column::name) set(world_.cell(entity, property), entry);
      }
    }
  }

  void set_variables(const Node& variables) {
    for (const Node& entry : variables.items) {
      if (const Cell cell = world_.variable_named(entry.key); exists(cell)) set(cell, entry);
    }
  }

  Changes changes() { return state_.changes(); }

 private:
  void set(Cell cell, const Node& node) {
    const std::optional<Kept> kept = read(node);
    if (!kept) return;
    if (kept->word.empty() && kept->items.empty()) return state_.set(cell, kept->value);
    state_.keep(cell, *kept);
  }

  // Empty for something that the world no longer has.
  std::optional<Kept> read(const Node& node) const {
    Kept kept;
    if (node.is_list()) {
      for (const Node& item : node.items) {
        if (auto read_item = read(item)) kept.items.push_back(std::move(*read_item));
      }
      kept.value = {Sort::list, kept.items.empty() ? 0 : -1};
    } else if (node.is_mapping()) {
      kept.value = referent(node);
      if (!kept.value) return std::nullopt;
    } else if (node.in_quotes) {
      kept.value = world_.words.find(node.text);
      if (!kept.value && !node.text.empty()) kept = {{Sort::word, -1}, node.text};
    } else if (const auto number = node.number()) {
      kept.value = Value::number(*number);
    } else if (!node.is("none")) {
      kept.value = Value::flag(node.is("true"));
    }
    return kept;
  }

  Value referent(const Node& reference) const {
    if (reference.items.empty()) return {};
    const Node& name = reference.items.front();
    if (name.key == "entity") return world_.entity_named(name.text);
    if (name.key == "action") return world_.action_named(name.text);
    const auto index_in = [&](const auto& table) {
      const auto found =
          std::ranges::find_if(table, [&](const auto& item) { return item.name == name.text; });
      return static_cast<std::int32_t>(found == table.end() ? 0 : found - table.begin());
    };
    const Value value = name.key == "record" ? Value(Sort::record, index_in(world_.records))
                                             : Value(Sort::routine, index_in(world_.routines));
    const Node* owner = reference.find("of");
    return owner ? value.owned_by(world_.entity_named(owner->text)) : value;
  }

  const World& world_;
  State state_;
};

}  // namespace

std::string encode(const World& world, const Position& position) {
  const Encoder encoder(world, position.changes);
  std::string memory;
  for (const std::string& note : position.memory) append(memory, in_quotes(note));
  return fmt::format(
      "{}: {}\nworld: {}\nawaiting: {}\ncontents:\n{}properties:\n{}variables:\n{}memory: [{}]\n",
      magic, format_version, in_quotes(world.id), awaiting_names[index_of(position.awaiting)],
      encoder.contents(), encoder.properties(), encoder.variables(), memory);
}

Position decode(const World& world, std::string_view text) {
  if (!text.starts_with(magic)) throw BadWorld("it is not a save of a native world");
  const Node save = read_yaml(text, "the save");
  const auto part = [&](std::string_view key) -> const Node& {
    if (const Node* found = save.find(key)) return *found;
    throw BadWorld("the save is damaged");
  };
  if (part(magic).number() != format_version) throw BadWorld("the save needs a newer Twinlamp");
  if (part("world").text != world.id) {
    throw BadWorld(fmt::format("it is a save of another world, {}", in_quotes(part("world").text)));
  }
  const auto* awaiting = std::ranges::find(awaiting_names, part("awaiting").text);
  if (awaiting == awaiting_names.end()) throw BadWorld("the save is damaged");

  Decoder decoder(world);
  decoder.place(part("contents"));
  decoder.set_properties(part("properties"));
  decoder.set_variables(part("variables"));
  Position position;
  position.changes = decoder.changes();
  position.awaiting = static_cast<Awaiting>(awaiting - awaiting_names.begin());
  for (const Node& note : part("memory").items) position.memory.push_back(note.text);
  return position;
}

}  // namespace twinlamp::native
