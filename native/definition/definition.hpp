// A world as it is written: documents in layers, from YAML files or built by a program.
//
//   Definition definition;
//   Node hall = Node::mapping().set("name", Node::quoted("Hall"));
//   definition.define("rooms", "hall", hall);
//   definition.add_yaml("player: {in: hall}", "start.yaml");
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/definition/mistakes.hpp"
#include "twinlamp/native/definition/node.hpp"
#include "twinlamp/native/definition/yaml.hpp"

namespace twinlamp::native {

class Definition {
 public:
  /// Adds a mapping with the top-level keys of a world file. Nodes that have no place take the
  /// document's.
  void add(Node document, Layer layer = Layer::world);

  /// Adds one entry to a section, such as a room to "rooms".
  void define(std::string section, std::string id, Node body, Layer layer = Layer::world);

  void add_yaml(std::string_view text, std::string file, Layer layer = Layer::world);

  /// Reads a file without adding it. If it is not YAML, that is kept for `throw_if_unreadable`.
  std::optional<Node> parse(std::string_view text, std::string file, bool stock);

  /// A layer for a library that is used: above the last one given, and below the world's own.
  Layer next_layer(bool stock) { return {last_rank_ += 2, stock}; }

  std::span<Node> documents() { return documents_; }

  /// The top-level entry with that key in the latest layer that has one, or null.
  const Node* find(std::string_view key) const;

  /// Removes and returns such an entry, which is the caller's to interpret.
  std::optional<Node> take(std::string_view key);

  Mistakes& mistakes() { return mistakes_; }

  void add_unreadable(std::string_view cause);
  /// Throws `BadWorld` if a file could not be read at all, since any further mistakes that came
  /// of its absence would only mislead.
  void throw_if_unreadable() const;

  /// Merges all the documents into one tree, and empties this. A later layer overrides an earlier
  /// one; a key that one layer gives twice is a mistake.
  Node merge();

 private:
  std::vector<Node> documents_;  ///< Later layers first, and otherwise in the order of adding.
  std::uint8_t last_rank_ = Layer::borrowed.rank;
  std::string unreadable_;
  Mistakes mistakes_;
  YamlBudget budget_;
};

}  // namespace twinlamp::native
