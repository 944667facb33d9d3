// Makes values of nodes, as their declared types say.
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/compiler/compilation.hpp"
#include "twinlamp/native/world/tokens.hpp"

namespace twinlamp::native {
namespace {

constexpr std::string_view plain_types[] = {"any",   "flag",    "number", "entity", "action",
                                            "trait", "word",    "words",  "text",   "formula",
                                            "steps", "picture", "audio"};
constexpr std::string_view declaration_keys[] = {"type", "about", "default"};
constexpr int deepest_value = 64;

bool remove_prefix(std::string_view& type, std::string_view prefix) {
  if (!type.starts_with(prefix)) return false;
  type.remove_prefix(prefix.size());
  return true;
}

std::optional<Value> literal_in(const Node& node) {
  if (const auto flag = node.flag()) return Value::flag(*flag);
  if (node.is_none()) return Value{};
  if (const auto number = node.number()) return Value::number(*number);
  return std::nullopt;
}

// "8:30" is 510, the minutes after midnight.
std::optional<std::int32_t> time_of_day_in(const Node& node) {
  return node.text.find(':') == node.text.npos ? std::nullopt : number_in(node.text);
}

class ValueBuilder {
 public:
  ValueBuilder(Compilation& compilation, const std::string& name)
      : compilation_(compilation),
        world_(compilation.world),
        name_(name),
        setting_(Setting::of(name)) {}

  Value build(const Node& node, std::string_view type) {
    if (node.is_none()) return {};
    if (const Node* formula = node.find("formula"); formula && node.items.size() == 1) {
      return formula_of(*formula);
    }
    if (remove_prefix(type, "list of ")) return list_of(node, type);
    if (remove_prefix(type, "map of ")) return map_of(node, type);
    if (const Node* const* fields = lookup(compilation_.record_types, type)) {
      return record_of(node, **fields);
    }
    if (type == "text") return routine_of(Draft::Form::text, node);
    if (type == "steps") return routine_of(Draft::Form::steps, node);
    if (type == "formula") return formula_of(node);
    if (type == "words") return words_in(node);
    if (type == "any") return anything(node);
    return compilation_.mistakes.expect(node, Node::Shape::scalar) ? scalar(node, type) : Value{};
  }

 private:
  RoutineId routine_of(Draft::Form form, const Node& node) {
    return compilation_.draft_value(form, node, name_, setting_);
  }

  Value build_in(const Setting& setting, const Node& node, std::string_view type) {
    const Setting outer = std::exchange(setting_, setting);
    const Value value = build(node, type);
    setting_ = outer;
    return value;
  }

  Value scalar(const Node& node, std::string_view type) {
    if (type == "flag") return Value::flag(compilation_.flag(&node));
    if (type == "entity") return compilation_.entity(node);
    if (type == "action")
      return compilation_.action(compilation_.name_in(node, NameSort::action), node.place);
    if (type == "trait")
      return compilation_.property(compilation_.name_in(node, NameSort::property), node.place);
    if (type == "picture" || type == "audio") {
      if (node.flag() == false) return Value::flag(false);
      return media_id(compilation_, type == "audio" ? "sound" : type, node.text, node.place);
    }
    if (type == "number") {
      if (const auto minutes = time_of_day_in(node)) return Value::number(*minutes);
      if (!node.number()) compilation_.mistakes.add(node.place, "expected a whole number");
      return Value::number(node.number().value_or(0));
    }
    if (remove_prefix(type, "one of ") &&
        fmt::format(" {} ", type).find(fmt::format(" {} ", node.text)) == std::string::npos) {
      compilation_.mistakes.add(node.place, fmt::format("expected one of: {}", type));
    }
    return world_.words.intern(node.text);
  }

  Value formula_of(const Node& node) {
    if (const auto literal = literal_in(node)) return *literal;
    const RoutineId routine = routine_of(Draft::Form::formula, node);
    return {Sort::formula, static_cast<std::int32_t>(routine)};
  }

  Value words_in(const Node& node) {
    std::vector<Value> words;
    for (const std::string& word : compilation_.translated_words(&node)) {
      words.emplace_back(world_.words.intern(word));
    }
    return compilation_.add_list(std::move(words));
  }

  Value list_of(const Node& node, std::string_view type) {
    std::vector<Value> items;
    for (const Node& item : node.each()) {
      items.push_back(build(item, type));
      if (items.back().is(Sort::formula)) {
        compilation_.mistakes.add(item.place, "a list cannot hold a formula, but it can be one");
      }
    }
    return compilation_.add_list(std::move(items));
  }

  // The library reads a field and a property alike, as `x.size`. If its property of that name has
  // been renamed, the field must answer to the new name too.
  void add_renamed_fields(std::vector<Record::Field>& fields) {
    for (std::size_t i = 0, count = fields.size(); i < count; ++i) {
      if (!fields[i].key.is(Sort::word)) continue;
      const std::string& name = world_[static_cast<Word>(fields[i].key.index())];
      const std::string_view other = compilation_.stock_names.of_library(NameSort::property, name);
      if (other != name) fields.push_back({world_.words.intern(other), fields[i].value});
    }
  }

  Value add_record(const Node& node, std::vector<Record::Field> fields) {
    if (fields.empty()) return {};
    add_unnamed_part(world_, setting_,
                     {.kind = UnnamedPart::Kind::record,
                      .fingerprint = fingerprint_of(node, setting_),
                      .index = static_cast<std::int32_t>(world_.records.size())});
    world_.records.push_back({compilation_.unique_name(name_), std::move(fields)});
    return {Sort::record, static_cast<std::int32_t>(world_.records.size() - 1)};
  }

  Value map_of(const Node& node, std::string_view type) {
    std::vector<Record::Field> fields;
    for (const Node& entry : compilation_.entries(&node)) {
      Node key = Node::plain(entry.key);
      key.place = entry.key_place();
      key.layer = entry.layer;
      const EntityId entity = compilation_.entity(key);
      const std::string name = fmt::format("{}.{}", name_, entry.key);
      fields.push_back({entity, ValueBuilder(compilation_, name).build(entry, type)});
    }
    return add_record(node, std::move(fields));
  }

  Value record_of(const Node& node, const Node& declared) {
    if (depth_ > deepest_value) {
      compilation_.mistakes.add(declared.place, "the record holds itself without end");
      return {};
    }
    ++depth_;
    const auto is_field = [&](const Node& entry) {
      return entry.key != "do" && declared.find(entry.key);
    };
    // Fields such as a topic's `words` and `when` tell its steps from those of the next topic.
    Setting setting = setting_;
    for (const Node& entry : node.items) {
      if (is_field(entry) && !entry.is_mapping()) setting = setting.under(entry);
    }
    std::vector<Record::Field> fields;
    for (const Node& field : declared.items) {
      const bool is_first = &field == &declared.items.front();
      const Node* given = node.is_mapping() || !is_first ? node.find(field.key) : &node;
      if (field.key == "do" && node.is_mapping() && !std::ranges::all_of(node.items, is_field)) {
        given = &compilation_.steps_among(node, is_field);
      }
      if (!given) given = field.find("default");
      if (!given) continue;
      fields.push_back({world_.words.find(field.key),
                        build_in(setting.under(field.key), *given, type_in(field).text)});
    }
    for (const Node& entry : node.items) {
      if (!node.is_mapping() || declared.find("do") || is_field(entry)) continue;
      std::vector<std::string_view> known;
      for (const Node& field : declared.items) known.push_back(field.key);
      compilation_.mistakes.unknown(entry.key_place(), "key", entry.key, known);
    }
    --depth_;
    add_renamed_fields(fields);
    return add_record(node, std::move(fields));
  }

  Value anything(const Node& node) {
    if (node.is_list()) return list_of(node, "any");
    if (node.is_mapping()) {
      const bool is_text = !node.items.empty() && has_key(text_keys, node.items[0].key);
      return is_text ? build(node, "text") : table_of(node);
    }
    if (const auto literal = literal_in(node)) return *literal;
    if (!node.in_quotes) {
      const auto minutes = time_of_day_in(node);
      if (minutes && compilation_.stock_names.edition_of(node.layer) > first_edition)
        return Value::number(*minutes);
      const EntityId entity = world_.entity_named(compilation_.name_in(node, NameSort::value));
      if (exists(entity) && !is_newer_than_author(entity, node)) return entity;
      const Callable* text = lookup(compilation_.callables, node.text);
      if (text && text->is_text && !world_.routines[text->operand.index()].stock) {
        return text->operand;
      }
    }
    const bool is_prose = node.text.find_first_of(" {") != std::string::npos;
    return is_prose ? build(node, "text") : world_.words.intern(node.text);
  }

  // An author's word stays a word when the standard library gains an entity of that name.
  bool is_newer_than_author(EntityId entity, const Node& word) const {
    return !word.layer.stock &&
           compilation_.entity_nodes[index_of(entity)]->layer == Layer::library &&
           is_newer_than(compilation_.stock_names.edition_of(word.layer), NameSort::value,
                         word.text);
  }

  Value table_of(const Node& node) {
    std::vector<Record::Field> fields;
    for (const Node& entry : node.items) {
      const Word word = world_.words.intern(entry.key);
      compilation_.fields.insert(word);
      const auto number = Node::plain(entry.key).number();
      fields.push_back({number ? Value::number(*number) : word,
                        build_in(setting_.under(entry.key), entry, "any")});
    }
    if (node.layer.stock) add_renamed_fields(fields);
    return add_record(node, std::move(fields));
  }

  Compilation& compilation_;
  World& world_;
  const std::string& name_;
  Setting setting_;  ///< Of what is being built now.
  int depth_ = 0;
};

}  // namespace

Value value_of(Compilation& compilation, const Node& node, std::string_view type,
               const std::string& name) {
  return ValueBuilder(compilation, name).build(node, type);
}

void check_type(Compilation& compilation, const Node& declaration) {
  for (const Node& entry : declaration.items) {
    const bool is_known = std::ranges::count(declaration_keys, entry.key) != 0;
    if (!is_known)
      compilation.mistakes.unknown(entry.key_place(), "key", entry.key, declaration_keys);
  }
  const Node& node = type_in(declaration);
  std::string_view type = node.text;
  for (int depth = 0; depth < deepest_value; ++depth) {
    if (!remove_prefix(type, "list of ") && !remove_prefix(type, "map of ")) break;
  }
  if (type.starts_with("one of ") || std::ranges::count(plain_types, type) ||
      compilation.record_types.contains(type)) {
    return;
  }
  compilation.mistakes.unknown(node.place, "type", type, plain_types, compilation.record_types);
}

void build_globals(Compilation& compilation) {
  World& world = compilation.world;
  for (const Node& entry : compilation.section("variables")) {
    const Value value = value_of(compilation, entry, "any", entry.key);
    const Cell cell = world.variable_named(entry.key);
    if (exists(cell)) world.initial[index_of(cell)] = value;
  }
  for (const Node& entry : compilation.section("tables")) {
    const Value value = value_of(compilation, entry, "any", entry.key);
    if (value.is(Sort::formula)) compilation.mistakes.add(entry.place, "a table is constant");
    if (!exists(world.entity_named(entry.key))) world.constants[entry.key] = value;
  }
  // The library reads what the heading of a world gives it under these names.
  const auto publish = [&](const char* key, std::string_view type) {
    const Node* node = compilation.root.find(key);
    const Value value = node ? value_of(compilation, *node, type, key) : Value{};
    compilation.add_variable({fmt::format("world_{}", key), Variable::Purpose::declared, {}, true},
                             value);
  };
  publish("intro", "text");
  publish("hints", "list of hint");
  world.constants["world_title"] = world.words.intern(world.title);
  world.constants["world_author"] = world.words.intern(world.author);
  const Value heading[] = {world.words.intern(world.headline), Value::number(world.release),
                           world.words.intern(world.blurb),
                           Value::number(compilation.narration.person())};
  for (std::size_t i = 0; i < std::size(heading_constants); ++i) {
    const std::string name(
        compilation.stock_names.of_library(NameSort::value, heading_constants[i]));
    world.constants[name] = heading[i];
  }
}

}  // namespace twinlamp::native
