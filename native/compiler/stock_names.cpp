#include "twinlamp/native/compiler/stock_names.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include <fmt/core.h>

#include "twinlamp/native/compiler/keys.hpp"
#include "twinlamp/native/play/builtins.hpp"

namespace twinlamp::native {
namespace {

// A top-level key whose entries define names.
struct NamingSection {
  std::string_view key;
  NameSort sort;
  bool has_bodies = false;  // Its entries are written as entities are.
  bool is_value = false;    // In an expression, its bare names stand beside those of variables.
};

constexpr NamingSection naming_sections[] = {
    {"variables", NameSort::value},
    {"tables", NameSort::value},
    {"flags", NameSort::value},
    {"procedures", NameSort::routine},
    {"scripts", NameSort::routine},
    {.key = "texts", .sort = NameSort::routine, .is_value = true},
    {.key = "actions", .sort = NameSort::action, .is_value = true},
    {"events", NameSort::event},
    {"properties", NameSort::property},
    {.key = "kinds", .sort = NameSort::property, .has_bodies = true},
    {.key = "traits", .sort = NameSort::property, .has_bodies = true},
    {"records", NameSort::record},
};

std::optional<NamingSection> naming_section(std::string_view key) {
  if (std::ranges::count(sections, key, &Section::name)) return {{key, NameSort::value, true}};
  const auto* found = std::ranges::find(naming_sections, key, &NamingSection::key);
  return found == std::end(naming_sections) ? std::nullopt : std::optional(*found);
}

// "greet" for "greet(who)".
std::string_view without_parameters(std::string_view key) {
  return key.substr(0, key.find_first_of("( "));
}

// Visits the keys of a mapping, or the words of a list or of a list of one.
void for_each_name(Node& node, const auto& visit) {
  if (node.is_scalar()) visit(node.text);
  for (Node& item : node.items) visit(node.is_mapping() ? item.key : item.text);
}

void for_each_body(Node& document, const auto& visit) {
  for (Node& section : document.items) {
    if (section.key == "player") visit(section);
    if (const auto naming = naming_section(section.key); naming && naming->has_bodies) {
      for (Node& body : section.items) visit(body);
    }
  }
}

// Visits each name that the document defines, with its sort.
void for_each_definition(Node& document, const auto& visit) {
  for (Node& section : document.items) {
    const auto naming = naming_section(section.key);
    if (!naming) continue;
    for_each_name(section, [&](const std::string& name) {
      visit(naming->sort, without_parameters(name));
      if (naming->is_value) visit(NameSort::value, without_parameters(name));
    });
  }
  for_each_body(document, [&](Node& body) {
    for (Node& entry : body.items) {
      if (entry.key != "tags" && entry.key != "properties") continue;
      for_each_name(entry, [&](const std::string& name) { visit(NameSort::property, name); });
    }
  });
}

}  // namespace

StockNames::StockNames(Definition& definition) {
  read_editions(definition);
  find_clashes(definition);
  if (std::ranges::all_of(renamed_, [](const auto& names) { return names.empty(); })) return;
  for (Node& document : definition.documents()) {
    if (document.layer.stock) rename_in(document);
  }
}

int StockNames::edition_of(Layer layer) const {
  const auto found = editions_.find(editions_.contains(layer) ? layer : Layer::world);
  return found == editions_.end() ? first_edition : found->second;
}

void StockNames::read_editions(Definition& definition) {
  for (const Node& document : definition.documents()) {
    const Node* given = document.find_given("edition");
    if (!given) continue;
    const int edition = given->number().value_or(0);
    if (edition > latest_edition) {
      throw BadWorld(fmt::format("{}: edition {} needs a newer Twinlamp; this one reads up to {}",
                                 to_string(given->place), edition, latest_edition));
    }
    if (edition < first_edition) {
      definition.mistakes().add(given->place,
                                fmt::format("expected a whole number, such as {}", latest_edition));
    }
    editions_[document.layer] = edition;
  }
}

void StockNames::find_clashes(Definition& definition) {
  std::array<std::unordered_map<std::string_view, int>, index_of(NameSort::verb)> edition_of_own;
  for (Node& document : definition.documents()) {
    const int edition = edition_of(document.layer);
    if (document.layer.stock || edition == latest_edition) continue;
    for_each_definition(document, [&](NameSort sort, std::string_view name) {
      edition_of_own[index_of(sort)].emplace(name, edition);
    });
  }
  const auto consider = [&](NameSort sort, std::string_view name) {
    const int* edition = lookup(edition_of_own[index_of(sort)], name);
    if (edition && is_newer_than(*edition, sort, name)) {
      renamed_[index_of(sort)].emplace(name, renamed_stock_name(name));
    }
  };
  // To use an optional library is to ask for its names, so only the standard one's are considered.
  for (Node& document : definition.documents()) {
    if (document.layer == Layer::library) for_each_definition(document, consider);
  }
  for (const Builtin& builtin : builtins()) {
    consider(NameSort::routine, without_parameters(builtin.signature));
  }
  for (const std::string_view name : heading_constants) consider(NameSort::value, name);
}

void StockNames::rename(NameSort sort, std::string& name) const {
  const std::string_view bare = without_parameters(name);
  if (const std::string* other = lookup(renamed_[index_of(sort)], bare)) {
    name.replace(0, bare.size(), *other);
  }
}

// This renames what must differ before the layers are merged, and what is read apart from its
// layer afterwards. The compiler asks `meant_in` for the names in rules and values.
void StockNames::rename_in(Node& document) const {
  const auto rename_each = [&](NameSort sort, Node& names) {
    for_each_name(names, [&](std::string& name) { rename(sort, name); });
  };
  // A type such as "list of topic" ends in a record's name.
  const auto rename_types = [&](Node& declarations) {
    for (Node& declaration : declarations.items) {
      const auto given = std::ranges::find(declaration.items, "type", &Node::key);
      std::string& type = given == declaration.items.end() ? declaration.text : given->text;
      const std::size_t start = type.rfind(' ') + 1;
      if (type.find("one of ") != type.npos) continue;
      type = fmt::format("{}{}", type.substr(0, start),
                         of_library(NameSort::record, std::string_view(type).substr(start)));
    }
  };
  for (Node& section : document.items) {
    if (const auto naming = naming_section(section.key)) rename_each(naming->sort, section);
    if (section.key == "without") rename_each(NameSort::action, section);
    if (section.key == "properties") rename_types(section);
    if (section.key == "records") std::ranges::for_each(section.items, rename_types);
  }
  for_each_body(document, [&](Node& body) {
    for (Node& entry : body.items) {
      if (entry.key == "kind" || entry.key == "traits" || entry.key == "tags" ||
          entry.key == "properties") {
        rename_each(NameSort::property, entry);
      }
      rename(NameSort::property, entry.key);
    }
  });
}

}  // namespace twinlamp::native
