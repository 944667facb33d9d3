#include "twinlamp/native/definition/nulls.hpp"

#include <algorithm>
#include <span>
#include <string_view>

#include "twinlamp/native/definition/node.hpp"

namespace twinlamp::native {
namespace {

// Ids are the keys of the top-level sections, and the items of `flags`.
bool section_defines_null(const Node& section) {
  if (section.key != "flags" || !section.is_list()) return section.find("null") != nullptr;
  return std::ranges::any_of(section.items, [](const Node& flag) { return flag.is("null"); });
}

bool spells_null(std::string_view text, bool null_is_id) {
  using namespace std::string_view_literals;
  return text == "~"sv || text == "Null"sv || text == "NULL"sv || (text == "null"sv && !null_is_id);
}

}  // namespace

bool has_null_as_id(std::span<const Node> documents) {
  return std::ranges::any_of(documents, [](const Node& document) {
    return std::ranges::any_of(document.items, section_defines_null);
  });
}

void blank_nulls(Node& tree, bool null_is_id) {
  for (Node& item : tree.items) blank_nulls(item, null_is_id);
  if (tree.in_quotes || !spells_null(tree.text, null_is_id)) return;
  tree.is_null = true;
  if (!tree.key.empty()) tree.text.clear();
}

}  // namespace twinlamp::native
