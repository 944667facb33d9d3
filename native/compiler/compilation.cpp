#include "twinlamp/native/compiler/compilation.hpp"

#include <fmt/core.h>

#include "twinlamp/native/definition/spelling.hpp"

namespace twinlamp::native {
namespace {

std::vector<std::string> split_at_commas(std::string_view text) {
  std::vector<std::string> parts;
  while (!without_outer_spaces(text).empty()) {
    const std::size_t end = std::min(text.find(','), text.size());
    parts.emplace_back(without_outer_spaces(text.substr(0, end)));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

}  // namespace

bool is_id(std::string_view text) {
  constexpr std::size_t longest = 100;
  return !text.empty() && text.size() <= longest && text[0] >= '_' &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789") == text.npos;
}

std::optional<Signature> read_signature(std::string_view text) {
  const std::size_t open = std::min(text.find('('), text.size());
  Signature signature{std::string(without_outer_spaces(text.substr(0, open)))};
  if (!is_id(signature.name)) return std::nullopt;
  if (open == text.size()) return signature;
  if (!text.ends_with(')')) return std::nullopt;
  signature.parameters = split_at_commas(text.substr(open + 1, text.size() - open - 2));
  std::size_t count = 0;
  for (std::string& parameter : signature.parameters) {
    ++count;
    if (parameter.ends_with('?')) {
      parameter.pop_back();
    } else {
      signature.required = count;
    }
    if (!is_id(parameter)) return std::nullopt;
  }
  return signature;
}

const Node& type_in(const Node& declaration) {
  const Node* type = declaration.find("type");
  return type ? *type : declaration;
}

std::span<const Node> Compilation::entries(const Node* mapping) {
  if (!mapping || !mistakes.expect(*mapping, Node::Shape::mapping)) return {};
  return mapping->items;
}

std::vector<const Node*> Compilation::scalars(const Node* list) {
  std::vector<const Node*> found;
  if (!list) return found;
  for (const Node& item : list->each()) {
    if (mistakes.expect(item, Node::Shape::scalar)) found.push_back(&item);
  }
  return found;
}

bool Compilation::flag(const Node* node, bool otherwise) {
  if (!node || node->is_blank()) return otherwise;
  if (!node->flag()) mistakes.add(node->place, "expected true or false");
  return node->flag().value_or(otherwise);
}

const Node& Compilation::steps_among(const Node& mapping,
                                     const std::function<bool(const Node&)>& is_taken) {
  Node steps{.shape = Node::Shape::mapping, .layer = mapping.layer};
  steps.place = mapping.place;
  for (const Node& entry : mapping.items) {
    if (!is_taken(entry)) steps.add(entry);
  }
  return keep(std::move(steps));
}

std::string Compilation::unique_name(const std::string& name) {
  const int uses = ++name_uses_[name];
  return uses == 1 ? name : fmt::format("{} #{}", name, uses);
}

RoutineId Compilation::draft(Draft::Form form, const Node& source, const std::string& name,
                             std::vector<std::string> parameters,
                             const std::optional<Setting>& setting) {
  const auto id = static_cast<RoutineId>(world.routines.size());
  Routine& routine = world.routines.emplace_back();
  routine.parameters = static_cast<int>(parameters.size());
  routine.name = unique_name(name);
  routine.place = source.place;
  routine.stock = source.layer.stock;
  drafts.push_back(
      {form, &source, std::move(parameters), id, setting ? *setting : Setting::of(name)});
  return id;
}

RoutineId Compilation::draft_value(Draft::Form form, const Node& source, const std::string& name,
                                   const Setting& setting) {
  const RoutineId id = draft(form, source, name, {}, setting);
  add_unnamed_part(world, setting,
                   {.kind = UnnamedPart::Kind::routine,
                    .fingerprint = fingerprint_of(source, setting),
                    .index = static_cast<std::int32_t>(id)});
  return id;
}

Cell Compilation::add_variable(Variable variable, Value initial) {
  const auto cell = static_cast<Cell>(world.initial.size());
  world.initial.push_back(initial);
  world.cells[variable.name] = cell;
  world.variables.push_back(std::move(variable));
  return cell;
}

Value Compilation::add_list(std::vector<Value> items) {
  if (items.empty()) return {Sort::list, 0};
  world.lists.push_back(std::move(items));
  return {Sort::list, static_cast<std::int32_t>(world.lists.size() - 1)};
}

std::uint16_t Compilation::file_of(const SourceLocation& place) {
  if (world.files.empty() || place.file.get() != last_file_) {
    const std::string name = place.file ? *place.file : "world";
    const auto index = std::ranges::find(world.files, name) - world.files.begin();
    if (index == std::ssize(world.files)) world.files.push_back(name);
    last_file_ = place.file.get();
    last_file_index_ = static_cast<std::uint16_t>(index);
  }
  return last_file_index_;
}

std::string Compilation::translated(std::string_view context, const Node& scalar) const {
  if (!options.translate || !scalar.layer.is_authors() || scalar.is_translated ||
      scalar.text.empty())
    return scalar.text;
  return options.translate(context, scalar.text, scalar.place);
}

std::vector<std::string> Compilation::translated_words(const Node* list) {
  std::vector<std::string> words;
  for (const Node* word : scalars(list)) words.push_back(word->text);
  if (!options.translate || words.empty() || !list->layer.is_authors()) return words;
  std::string joined;
  for (const std::string& word : words) joined += joined.empty() ? word : ", " + word;
  return split_at_commas(options.translate("words", joined, list->place));
}

EntityId Compilation::entity(const Node& name) {
  if (!mistakes.expect(name, Node::Shape::scalar)) return {};
  const EntityId found = world.entity_named(name_in(name, NameSort::value));
  if (!exists(found)) mistakes.unknown(name.place, "entity", name.text, world.constants);
  return found;
}

Word Compilation::property(std::string_view name, const SourceLocation& place,
                           std::string_view sort) {
  const Word found = world.property_named(name);
  if (!exists(found)) mistakes.unknown(place, sort, name, property_types);
  return found;
}

ActionId Compilation::action(std::string_view name, const SourceLocation& place) {
  const ActionId found = world.action_named(name);
  if (!exists(found)) mistakes.unknown(place, "action", name, world.action_ids);
  return found;
}

}  // namespace twinlamp::native
