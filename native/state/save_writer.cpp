// Writes a position in the form that save_format.hpp describes.
#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include <fmt/format.h>
#include <utf8proc.h>

#include "twinlamp/native/state/save_format.hpp"
#include "twinlamp/native/state/saves.hpp"

namespace twinlamp::native {
namespace {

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

  std::string properties() {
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

  std::string variables() {
    std::string text;
    for (const Change& change : changes_.cells) {
      if (index_of(change.cell) < world_.first_variable()) continue;
      const Variable& variable = world_.variables[index_of(change.cell) - world_.first_variable()];
      if (variable.part == no_part) text += fmt::format("  {}\n", entry(variable.name, change));
    }
    return text;
  }

  std::string counters() {
    std::set<std::int32_t> changed;
    for (const Change& change : changes_.cells) {
      if (index_of(change.cell) < world_.first_variable()) continue;
      changed.insert(world_.variables[index_of(change.cell) - world_.first_variable()].part);
    }
    changed.erase(no_part);
    std::string text;
    for (const std::int32_t number : changed) {
      const UnnamedPart& part = world_.unnamed_parts[number];
      std::string cells;
      for (std::int32_t cell = part.index; cell < part.index + part.cells; ++cell) {
        append(cells, text_of(value_in(static_cast<Cell>(cell))));
      }
      text += fmt::format("  - {{part: {}, cells: [{}]}}\n", mention(number), cells);
    }
    return text;
  }

  // Of the parts that have been mentioned so far.
  std::string groups() const {
    std::string text;
    for (const std::uint32_t group : groups_) {
      text += fmt::format("  {}: \"", group);
      for (const UnnamedPart& part : save_format::parts_in(world_, group)) {
        const auto& [own_id, condition, outline, whole, words] = part.fingerprint;
        fmt::format_to(std::back_inserter(text), "{:08x}{:08x}{:08x}{:08x}{:016x} ", own_id,
                       condition, outline, whole, words);
      }
      text.back() = '"';
      text += '\n';
    }
    return text;
  }

 private:
  std::string mention(std::int32_t number) {
    const UnnamedPart& part = world_.unnamed_parts[number];
    groups_.insert(part.group);
    return fmt::format("[{}, {}]", part.group,
                       &part - save_format::parts_in(world_, part.group).data());
  }

  EntityId entity_of(Cell cell) const {
    return static_cast<EntityId>(index_of(cell) / world_.columns);
  }
  Word property_of(Cell cell) const { return static_cast<Word>(index_of(cell) % world_.columns); }
  std::string id(EntityId entity) const { return in_quotes(world_[entity].id); }

  EntityId link(EntityId entity, Word which) const {
    return value_in(world_.cell(entity, which)).entity();
  }

  Value value_in(Cell cell) const {
    const auto found = std::ranges::lower_bound(changes_.cells, cell, {}, &Change::cell);
    const bool changed = found != changes_.cells.end() && found->cell == cell;
    return changed ? found->value : world_.initial[index_of(cell)];
  }

  std::string entry(std::string_view name, const Change& change) {
    const bool is_kept = change.value.is(Sort::kept);
    return in_quotes(name) + ": " +
           (is_kept ? text_of(changes_.kept->at(change.cell)) : text_of(change.value));
  }

  std::string text_of(const Kept& kept) {
    if (kept.value.is(Sort::word) && kept.value.index() < 0) return in_quotes(kept.word);
    if (kept.items.empty()) return text_of(kept.value);
    std::string items;
    for (const Kept& item : kept.items) append(items, text_of(item));
    return "[" + items + "]";
  }

  std::string text_of(Value value) {
    const auto reference = [&](std::string_view sort, const std::string& name,
                               std::int32_t part = no_part) {
      const std::string owner = exists(value.owner()) ? ", of: " + id(value.owner()) : "";
      if (part != no_part) return fmt::format("{{part: {}{}}}", mention(part), owner);
      return fmt::format("{{{}: {}{}}}", sort, in_quotes(name), owner);
    };
    switch (value.sort()) {
      case Sort::flag: return value ? "true" : "false";
      case Sort::number: return std::to_string(value.index());
      case Sort::word: return in_quotes(world_[static_cast<Word>(value.index())]);
      case Sort::entity: return reference("entity", world_[value.entity()].id);
      case Sort::action: return reference("action", world_[value.action()].name);
      case Sort::record: {
        const Record& record = world_.records[value.index()];
        return reference("record", record.name, record.part);
      }
      case Sort::routine: {
        const Routine& routine = world_.routines[value.index()];
        return reference("routine", routine.name, routine.part);
      }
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
  std::set<std::uint32_t> groups_;
};

}  // namespace

std::string encode(const World& world, const Position& position) {
  Encoder encoder(world, position.changes);
  std::string save = fmt::format("{}: {}\nworld: {}\nifid: {}\nawaiting: {}\n", save_format::magic,
                                 save_format::version, in_quotes(world.id), in_quotes(world.ifid),
                                 save_format::awaiting_names[index_of(position.awaiting)]);
  save += "contents:\n" + encoder.contents();
  save += "properties:\n" + encoder.properties();
  save += "variables:\n" + encoder.variables();
  save += "counters:\n" + encoder.counters();
  save += "groups:\n" + encoder.groups();
  std::string memory;
  for (const std::string& note : position.memory) append(memory, in_quotes(note));
  return save + "memory: [" + memory + "]\n";
}

}  // namespace twinlamp::native
