#include "twinlamp/native/definition/nulls.hpp"

#include <algorithm>
#include <span>

#include "twinlamp/native/definition/node.hpp"

namespace twinlamp::native {
namespace {

// Ids are the keys of the top-level sections, and the items of `flags`.
bool defines_null(const Node& document) {
  return std::ranges::any_of(document.items, [](const Node& section) {
    if (section.key != "flags" || !section.is_list()) return section.find("null") != nullptr;
    return std::ranges::any_of(section.items, [](const Node& flag) { return flag.is("null"); });
  });
}

void blank_nulls_within(Node& parent, bool null_is_id) {
  for (Node& node : parent.items) {
    if (node.is("~") || node.is("Null") || node.is("NULL") || (node.is("null") && !null_is_id)) {
      node.is_null = true;
      if (parent.is_mapping()) node.text.clear();
    }
    blank_nulls_within(node, null_is_id);
  }
}

}  // namespace

void blank_nulls(std::span<Node> documents) {
  const bool null_is_id = std::ranges::any_of(documents, defines_null);
  for (Node& document : documents) {
    if (document.layer != Layer::library) blank_nulls_within(document, null_is_id);
  }
}

}  // namespace twinlamp::native
