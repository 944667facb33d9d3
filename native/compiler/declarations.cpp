// The first passes, which give every name in a world its meaning.
#include <fmt/core.h>

#include "twinlamp/native/compiler/compilation.hpp"
#include "twinlamp/native/play/builtins.hpp"

namespace twinlamp::native {
namespace {

constexpr std::size_t most_cells = 16'000'000;

constexpr std::string_view reserved_names[] = {
    "true",      "false",  "none",   "and",         "or",          "not",         "is",
    "it",        "actor",  "action", "noun",        "second",      "self",        "here",
    "direction", "number", "text",   "world_intro", "world_hints", "world_title", "world_author"};

bool check_id(Compilation& compilation, const std::string& name, const SourceLocation& place) {
  if (is_id(name)) return true;
  compilation.mistakes.add(
      place, fmt::format("\"{:.60}\" is not an id: use lower-case letters, digits and _", name));
  return false;
}

void declare_property(Compilation& compilation, const std::string& name,
                      const SourceLocation& place, std::string_view type) {
  if (!check_id(compilation, name, place)) return;
  if (name == "parent") return compilation.mistakes.add(place, "a parent is given by \"in\"");
  compilation.world.words.intern(name);
  compilation.property_types.emplace(name, type);
}

void declare_own_properties(Compilation& compilation, const Node& body) {
  for (const Node& own : compilation.entries(body.find("properties"))) {
    declare_property(compilation, own.key, own.key_place(), "any");
  }
  for (const Node* tag : compilation.scalars(body.find("tags"))) {
    declare_property(compilation, tag->text, tag->place, "flag");
  }
}

// Entities, variables and tables share one set of names.
class GlobalNames {
 public:
  explicit GlobalNames(Compilation& compilation) : compilation_(compilation) {}

  bool claim(const std::string& name, const SourceLocation& place, Layer layer) {
    if (!check_id(compilation_, name, place)) return false;
    const bool is_heading = std::ranges::count(heading_constants, name) &&
                            compilation_.stock_names.of_library(NameSort::value, name) == name;
    if (is_heading || std::ranges::count(reserved_names, name)) {
      compilation_.mistakes.add(place, fmt::format("\"{}\" is a word of the rule language", name));
      return false;
    }
    const auto [first, is_new] = claims_.emplace(name, Claim{place, layer});
    if (is_new) return true;
    // The author is pointed at the one that is theirs to change.
    const bool stock = layer.stock;
    compilation_.mistakes.add(stock ? first->second.place : place,
                              fmt::format("the name \"{}\" is already taken, at {}", name,
                                          to_string(stock ? place : first->second.place)));
    return false;
  }

  bool claim(const Node& entry) { return claim(entry.key, entry.key_place(), entry.layer); }
  Layer layer_of(const std::string& name) const { return claims_.at(name).layer; }

 private:
  struct Claim {
    SourceLocation place;
    Layer layer;
  };

  Compilation& compilation_;
  Names<Claim> claims_;
};

void declare_entity(Compilation& compilation, const Node& body, const Section* section) {
  World& world = compilation.world;
  world.constants[body.key] = static_cast<EntityId>(world.entities.size());
  Entity& entity = world.entities.emplace_back();
  entity.id = body.key;
  entity.place = body.key_place();
  entity.stock = body.layer.stock;
  compilation.entity_nodes.push_back(&body);
  compilation.entity_sections.push_back(section);
}

void declare_entities(Compilation& compilation, GlobalNames& names) {
  World& world = compilation.world;
  const Node* player = compilation.root.find("player");
  if (player && names.claim(*player)) declare_entity(compilation, *player, nullptr);
  for (const Section& section : sections) {
    for (const Node& body : compilation.section(section.name)) {
      if (names.claim(body)) declare_entity(compilation, body, &section);
    }
  }
  world.player = world.entity_named("player");
  if (!exists(world.player)) compilation.mistakes.add(compilation.root.place, "there is no player");
  if (world.first_variable() > most_cells) {
    throw BadWorld(fmt::format("{}: {} entities with {} properties are over the limit of {} in all",
                               to_string(compilation.root.place), world.entities.size(),
                               world.columns, most_cells));
  }
  world.initial.reserve(world.first_variable() + world.entities.size());
  world.initial.resize(world.first_variable());
}

void declare_variables(Compilation& compilation, GlobalNames& names) {
  const auto declare = [&](const std::string& name, const SourceLocation& place, Layer layer) {
    if (!names.claim(name, place, layer)) return;
    compilation.add_variable({name, Variable::Purpose::declared, place, layer.stock},
                             Value::flag(false));
  };
  for (const Node& entry : compilation.section("variables")) {
    if (entry.key == "player") {
      compilation.world.hooks.player = compilation.add_variable(
          {entry.key, Variable::Purpose::declared, entry.key_place(), entry.layer.stock});
    } else {
      declare(entry.key, entry.key_place(), entry.layer);
    }
  }
  // Flags are listed with the latest layer's first, and a library's gives way to a later variable.
  for (const Node* flag : compilation.scalars(compilation.root.find("flags"))) {
    const bool is_replaced =
        compilation.world.cells.contains(flag->text) && names.layer_of(flag->text) > flag->layer;
    if (!is_replaced) declare(flag->text, flag->place, flag->layer);
  }
  compilation.world.hooks.captor =
      compilation.add_variable({"the captor", Variable::Purpose::declared, {}, true});
  for (const Node& table : compilation.section("tables")) {
    if (names.claim(table)) compilation.world.constants[table.key] = {};
  }
}

template <class Item, class Id>
void declare_all(Compilation& compilation, std::string_view section, std::vector<Item>& items,
                 Names<Id>& ids) {
  for (const Node& entry : compilation.section(section)) {
    check_id(compilation, entry.key, entry.key_place());
    ids[entry.key] = static_cast<Id>(items.size());
    items.emplace_back().name = entry.key;
  }
}

struct Declaration {
  Signature signature;
  Draft::Form form;
  const Node* source;
  bool replaces;  ///< It is one of `messages`.
};

std::vector<Declaration> declarations_of_routines(Compilation& compilation) {
  using enum Draft::Form;
  std::vector<Declaration> found;
  for (const auto& [section, form] : {std::pair{"procedures", steps}, std::pair{"texts", text},
                                      std::pair{"scripts", script}, std::pair{"messages", text}}) {
    for (const Node& entry : compilation.section(section)) {
      if (auto signature = read_signature(entry.key)) {
        const bool replaces = section == std::string_view("messages");
        if (replaces) {
          signature->name = compilation.stock_names.of_library(NameSort::routine, signature->name);
        }
        found.push_back({*signature, form, &entry, replaces});
      } else {
        compilation.mistakes.add(entry.key_place(), "expected an id, or one such as name(a, b)");
      }
    }
  }
  std::ranges::stable_sort(found, {}, [](const auto& item) { return item.source->layer; });
  return found;
}

void declare_routines(Compilation& compilation) {
  Mistakes& mistakes = compilation.mistakes;
  std::vector<Declaration> declarations = declarations_of_routines(compilation);
  Names<const Declaration*> latest;
  for (Declaration& declaration : declarations) {
    const std::string& name = declaration.signature.name;
    const SourceLocation place = declaration.source->key_place();
    const Declaration* const* earlier = lookup(latest, name);
    if (compilation.callables.contains(name)) {
      mistakes.add(place, fmt::format("\"{}\" is a built-in function", name));
      continue;
    }
    if (earlier && (*earlier)->source->layer == declaration.source->layer) {
      mistakes.add(place, fmt::format("the name \"{}\" is already taken, at {}", name,
                                      to_string((*earlier)->source->key_place())));
    } else if (!earlier && declaration.replaces) {
      mistakes.unknown(place, "stock message", name, latest);
    } else if (earlier && declaration.signature.parameters.empty()) {
      declaration.signature.parameters = (*earlier)->signature.parameters;
    }
    latest[name] = &declaration;
  }
  for (const Declaration& declaration : declarations) {
    const auto& [signature, form, source, replaces] = declaration;
    if (id_named(latest, signature.name) != &declaration) continue;
    const RoutineId id = compilation.draft(form, *source, signature.name, signature.parameters);
    compilation.drafts.back().is_message = replaces;
    compilation.world.procedures[signature.name] = id;
    compilation.callables[signature.name] = {signature, Op::call, id, form == Draft::Form::text};
  }
}

}  // namespace

void declare_properties(Compilation& compilation) {
  World& world = compilation.world;
  for (const char* name : {"parent", "first child", "next sibling", "name"})
    world.words.intern(name);
  compilation.property_types = {{"parent", "entity"}, {"name", "text"}};
  for (const Node& record : compilation.section("records")) {
    compilation.record_types[record.key] = &record;
  }
  for (const Node& entry : compilation.section("properties")) {
    check_type(compilation, entry);
    if (const Node* given = entry.find("default")) {
      compilation.mistakes.add(given->key_place(),
                               "only a record's field has a default; use a kind");
    }
    declare_property(compilation, entry.key, entry.key_place(), type_in(entry).text);
  }
  for (const Section& section : sections) {
    declare_property(compilation, std::string(section.kind), {}, "flag");
  }
  for (const char* bundles : {"kinds", "traits"}) {
    for (const Node& bundle : compilation.section(bundles)) {
      declare_property(compilation, bundle.key, bundle.key_place(), "flag");
      declare_own_properties(compilation, bundle);
    }
  }
  if (const Node* player = compilation.root.find("player")) {
    declare_own_properties(compilation, *player);
  }
  for (const Section& section : sections) {
    for (const Node& body : compilation.section(section.name)) {
      declare_own_properties(compilation, body);
    }
  }
  world.columns = world.words.size();

  for (const Node& record : compilation.section("records")) {
    for (const Node& field : compilation.entries(&record)) {
      check_type(compilation, field);
      compilation.fields.insert(world.words.intern(field.key));
    }
  }
}

void declare_names(Compilation& compilation) {
  World& world = compilation.world;
  GlobalNames names(compilation);
  declare_entities(compilation, names);
  declare_variables(compilation, names);
  declare_all(compilation, "actions", world.actions, world.action_ids);
  declare_all(compilation, "events", world.events, world.event_ids);
  std::int32_t index = 0;
  for (const Builtin& builtin : builtins()) {
    const Signature signature = read_signature(builtin.signature).value();
    const std::string name(compilation.stock_names.of_library(NameSort::routine, signature.name));
    compilation.callables[name] = {signature, Op::builtin, Value::number(index++)};
  }
  declare_routines(compilation);
}

}  // namespace twinlamp::native
