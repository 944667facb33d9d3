// Reads a position from the form that save_format.hpp describes, in a world that may since have
// been edited.
#include <algorithm>
#include <charconv>
#include <map>
#include <optional>

#include <fmt/core.h>

#include "twinlamp/native/definition/yaml.hpp"
#include "twinlamp/native/state/part_matching.hpp"
#include "twinlamp/native/state/save_format.hpp"
#include "twinlamp/native/state/saves.hpp"

namespace twinlamp::native {
namespace {

BadWorld damaged_save() { return BadWorld("the save is damaged"); }

const Node& required(const Node& mapping, std::string_view key) {
  if (const Node* found = mapping.find(key)) return *found;
  throw damaged_save();
}

template <class Number>
Number number_in(std::string_view digits, int base) {
  Number number = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
  if (error != std::errc() || end != digits.data() + digits.size()) throw damaged_save();
  return number;
}

std::vector<Fingerprint> read_fingerprints(std::string_view text) {
  constexpr std::size_t with_space = save_format::fingerprint_digits + 1;
  if ((text.size() + 1) % with_space != 0) throw damaged_save();
  std::vector<Fingerprint> fingerprints;
  for (std::size_t at = 0; at < text.size(); at += with_space) {
    const auto field = [&](std::size_t index) {
      return number_in<std::uint32_t>(text.substr(at + 8 * index, 8), 16);
    };
    fingerprints.push_back({field(0), field(1), field(2), field(3),
                            number_in<std::uint64_t>(text.substr(at + 32, 16), 16)});
  }
  return fingerprints;
}

/// Finds the unnamed parts that a save mentions in the world as it is now.
class SavedParts {
 public:
  SavedParts(const World& world, const Node* groups) : world_(world) {
    if (groups == nullptr) return;
    for (const Node& entry : groups->items) {
      const auto group = number_in<std::uint32_t>(entry.key, 10);
      const auto [matches, is_new] = groups_.try_emplace(group);
      if (!is_new) throw damaged_save();
      const std::vector<Fingerprint> saved = read_fingerprints(entry.text);
      matches->second = match_parts(saved, save_format::parts_in(world, group));
      for (std::size_t i = 0; i < saved.size(); ++i) follow_id(saved[i].id, matches->second[i]);
    }
  }

  /// Null if the world no longer has it.
  const UnnamedPart* find(const Node& mention) const {
    if (mention.items.size() != 2) throw damaged_save();
    const auto group = groups_.find(number_in<std::uint32_t>(mention.items[0].text, 10));
    const auto position = number_in<std::size_t>(mention.items[1].text, 10);
    if (group == groups_.end() || position >= group->second.size()) throw damaged_save();
    return group->second[position];
  }

 private:
  // A rule that has an id may have been moved to another owner, and so to another group.
  void follow_id(std::uint32_t id, const UnnamedPart*& match) {
    if (id == 0 || (match != nullptr && match->fingerprint.id == id)) return;
    if (!by_id_) {
      by_id_.emplace();
      for (const UnnamedPart& part : world_.unnamed_parts) {
        // An id that several rules have says nothing about which is meant.
        const auto [first, is_new] = by_id_->emplace(part.fingerprint.id, &part);
        if (!is_new) first->second = nullptr;
      }
    }
    if (const UnnamedPart* moved = (*by_id_)[id]) match = moved;
  }

  const World& world_;
  std::map<std::uint32_t, std::vector<const UnnamedPart*>> groups_;
  std::optional<std::map<std::uint32_t, const UnnamedPart*>> by_id_;
};

class Decoder {
 public:
  Decoder(const World& world, const Node* groups)
      : world_(world), parts_(world, groups), state_(world) {}

  // Everything is first moved to nowhere and then to its place, so that no step puts a thing
  // inside itself.
  //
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
    // The character who was being played may have been edited out of the world.
    if (exists(world_.hooks.player)) state_.set(world_.hooks.player, state_.player());
  }

  void set_counters(const Node& counters) {
    for (const Node& counter : counters.items) {
      const UnnamedPart* part = parts_.find(required(counter, "part"));
      const std::vector<Node>& cells = required(counter, "cells").items;
      // A shuffle that has gained or lost a choice starts a new round.
      if (part == nullptr || part->cells != std::ssize(cells)) continue;
      for (std::int32_t i = 0; i < part->cells; ++i) {
        const auto number = cells[i].number();
        state_.set(static_cast<Cell>(part->index + i),
                   number ? Value::number(*number) : Value::flag(cells[i].is("true")));
      }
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
    const Value value = name.key == "part" ? unnamed_value(name) : named_value(name);
    const Node* owner = reference.find("of");
    return owner ? value.owned_by(world_.entity_named(owner->text)) : value;
  }

  Value unnamed_value(const Node& mention) const {
    const UnnamedPart* part = parts_.find(mention);
    if (part == nullptr || part->cells != 0) return {};
    return {part->kind == UnnamedPart::Kind::record ? Sort::record : Sort::routine, part->index};
  }

  Value named_value(const Node& name) const {
    const auto index_in = [&](const auto& table) {
      const auto found =
          std::ranges::find_if(table, [&](const auto& item) { return item.name == name.text; });
      return static_cast<std::int32_t>(found == table.end() ? 0 : found - table.begin());
    };
    return name.key == "record" ? Value(Sort::record, index_in(world_.records))
                                : Value(Sort::routine, index_in(world_.routines));
  }

  const World& world_;
  SavedParts parts_;
  State state_;
};

void check_world(const World& world, const Node& save) {
  const std::string& id = required(save, "world").text;
  const Node* ifid = save.find("ifid");
  const bool both_have_ifids = ifid != nullptr && !ifid->text.empty() && !world.ifid.empty();
  if (both_have_ifids ? ifid->text != world.ifid : id != world.id) {
    throw BadWorld(fmt::format("it is a save of another world, \"{:.100}\"", id));
  }
}

}  // namespace

Position decode(const World& world, std::string_view text, Provenance provenance) {
  using save_format::awaiting_names;
  if (!text.starts_with(save_format::magic)) throw BadWorld("it is not a save of a native world");
  const Node save = read_yaml(text, "the save");
  const int version = required(save, save_format::magic).number().value_or(0);
  if (version < 1) throw damaged_save();
  if (version > save_format::version) throw BadWorld("the save needs a newer Twinlamp");
  if (provenance == Provenance::unknown) check_world(world, save);
  const auto awaiting = std::ranges::find(awaiting_names, required(save, "awaiting").text);
  if (awaiting == awaiting_names.end()) throw damaged_save();

  Decoder decoder(world, save.find("groups"));
  decoder.place(required(save, "contents"));
  decoder.set_properties(required(save, "properties"));
  decoder.set_variables(required(save, "variables"));
  if (version > 1) decoder.set_counters(required(save, "counters"));
  Position position;
  position.changes = decoder.changes();
  position.awaiting = static_cast<Awaiting>(awaiting - awaiting_names.begin());
  for (const Node& note : required(save, "memory").items) position.memory.push_back(note.text);
  return position;
}

std::set<std::string> entities_placed_by(std::string_view text) {
  std::set<std::string> ids;
  const Node save = read_yaml(text, "the save");
  for (const Node& holder : required(save, "contents").items) {
    ids.insert(holder.key);
    for (const Node& child : holder.items) ids.insert(child.text);
  }
  ids.erase("");
  return ids;
}

}  // namespace twinlamp::native
