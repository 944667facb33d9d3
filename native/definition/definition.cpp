#include "twinlamp/native/definition/definition.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <unordered_map>

#include <fmt/core.h>

#include "twinlamp/native/definition/nulls.hpp"

namespace twinlamp::native {
namespace {

using Keys = std::initializer_list<std::string_view>;

bool is_among(std::string_view key, Keys keys) { return std::ranges::count(keys, key) != 0; }

void set_origin(Node& node, Layer layer, const SourceLocation& outer) {
  node.layer = layer;
  if (!node.place.file) node.place = outer;
  for (Node& item : node.items) set_origin(item, layer, node.place);
}

// How deep in a world a node is, which decides whether two definitions of it are merged key by key
// or the later replaces the earlier. In `things: {lamp: {description: ...}}`, `things` is a section
// of bundles and `lamp` is a bundle, so both merge; `description` is a leaf, and is replaced.
enum class Level { document, plain_section, section_of_bundles, bundle, leaf };

Level level_within(Level level, std::string_view key) {
  switch (level) {
    case Level::document:
      if (key == "player") return Level::bundle;
      return is_among(key, {"rooms", "things", "characters", "regions", "directions", "timers",
                            "endings", "quests", "achievements", "kinds", "traits", "actions",
                            "records"})
                 ? Level::section_of_bundles
                 : Level::plain_section;
    case Level::section_of_bundles: return Level::bundle;
    case Level::bundle:
      return is_among(key, {"properties", "exits"}) ? Level::plain_section : Level::leaf;
    default: return Level::leaf;
  }
}

// Whether the lists under this key are joined, when several files or layers give one.
bool accumulates(Level level, std::string_view key) {
  if (level == Level::document) {
    return is_among(key, {"rules", "flags", "hints", "without", "conjugations"});
  }
  return level == Level::bundle && is_among(key, {"rules", "traits", "tags", "grammar"});
}

class Merger {
 public:
  explicit Merger(Mistakes& mistakes) : mistakes_(mistakes) {}

  // `versions` are in order of their layers.
  Node merge(std::vector<Node>& versions, Level level) {
    if (versions.size() == 1) return std::move(versions.front());
    const auto can_merge = [](const Node& node) { return node.is_mapping() || node.is_blank(); };
    if (level == Level::leaf || !std::ranges::all_of(versions, can_merge)) return last_of(versions);

    std::vector<std::vector<Node>> entries;
    std::unordered_map<std::string, std::size_t> index;
    for (Node& version : versions) {
      for (Node& entry : version.items) {
        const auto [found, is_new] = index.emplace(entry.key, entries.size());
        if (is_new) entries.emplace_back();
        entries[found->second].push_back(std::move(entry));
      }
    }
    Node merged = emptied(versions.back(), Node::Shape::mapping);
    for (std::vector<Node>& entry : entries) {
      const std::string key = entry.front().key;
      merged.add(accumulates(level, key) ? joined(entry) : merge(entry, level_within(level, key)));
    }
    return merged;
  }

 private:
  static Node emptied(const Node& model, Node::Shape shape) {
    return {.shape = shape,
            .layer = model.layer,
            .key_line = model.key_line,
            .key_column = model.key_column,
            .place = model.place,
            .key = model.key};
  }

  // A later layer's items come first, so that its rules and grammar are tried first.
  static Node joined(std::vector<Node>& versions) {
    Node all = emptied(versions.back(), Node::Shape::list);
    std::ranges::stable_sort(versions, std::greater{}, &Node::layer);
    for (Node& version : versions) {
      if (version.is_list()) {
        std::ranges::move(version.items, std::back_inserter(all.items));
      } else if (!version.is_blank()) {
        all.add(std::move(version));
      }
    }
    return all;
  }

  Node last_of(std::vector<Node>& versions) {
    for (std::size_t i = 1; i < versions.size(); ++i) {
      if (versions[i].layer != versions[i - 1].layer) continue;
      mistakes_.add(versions[i].key_place(),
                    fmt::format("duplicate key \"{}\"; the first is at {}", versions[i].key,
                                to_string(versions[i - 1].key_place())));
    }
    return std::move(versions.back());
  }

  Mistakes& mistakes_;
};

}  // namespace

void Definition::add(Node document, Layer layer) {
  if (!mistakes_.expect(document, Node::Shape::mapping)) return;
  set_origin(document, layer, document.place);
  const auto place = std::ranges::upper_bound(documents_, layer, std::greater{}, &Node::layer);
  documents_.insert(place, std::move(document));
}

void Definition::define(std::string section, std::string id, Node body, Layer layer) {
  Node entries = Node::mapping();
  entries.set(std::move(id), std::move(body));
  Node document = Node::mapping();
  document.set(std::move(section), std::move(entries));
  add(std::move(document), layer);
}

void Definition::add_yaml(std::string_view text, std::string file, Layer layer) {
  if (auto document = parse(text, std::move(file), layer.stock)) add(std::move(*document), layer);
}

std::optional<Node> Definition::parse(std::string_view text, std::string file, bool stock) {
  YamlBudget library_budget;
  try {
    return read_yaml(text, std::move(file), mistakes_, stock ? library_budget : budget_);
  } catch (const BadWorld& error) {
    add_unreadable(error.what());
    return std::nullopt;
  }
}

void Definition::add_unreadable(std::string_view cause) {
  unreadable_ += fmt::format("{}{}", unreadable_.empty() ? "" : "\n", cause);
}

const Node* Definition::find(std::string_view key) const {
  for (const Node& document : documents_) {
    if (const Node* found = document.find(key)) return found;
  }
  return nullptr;
}

std::optional<Node> Definition::take(std::string_view key) {
  for (Node& document : documents_) {
    const auto found = std::ranges::find(document.items, key, &Node::key);
    if (found == document.items.end()) continue;
    Node taken = std::move(*found);
    document.items.erase(found);
    blank_nulls(taken, has_null_as_id(documents_));
    return taken;
  }
  return std::nullopt;
}

void Definition::throw_if_unreadable() const {
  if (!unreadable_.empty()) throw BadWorld(unreadable_);
}

Node Definition::merge() {
  const bool null_is_id = has_null_as_id(documents_);
  for (Node& document : documents_) {
    if (document.layer.is_authors()) blank_nulls(document, null_is_id);
  }
  std::vector<Node> documents = std::move(documents_);
  documents_.clear();
  if (documents.empty()) return Node::mapping();
  std::ranges::stable_sort(documents, {}, &Node::layer);
  return Merger(mistakes_).merge(documents, Level::document);
}

}  // namespace twinlamp::native
