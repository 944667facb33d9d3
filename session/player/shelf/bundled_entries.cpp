#include "twinlamp/session/player/shelf/bundled_entries.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "twinlamp/native/definition/yaml.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

std::string text_under(const native::Node* node, std::string_view key) {
  const native::Node* entry = node != nullptr ? node->find_given(key) : nullptr;
  return entry != nullptr ? printable(entry->text) : "";
}

/// Compiling every bundled world would take most of the time that the menu takes to open. Each says
/// what it is in its main file, so only that is read. Gives whether the world is sure to start.
bool label_from_main_file(ShelfCard& card, const std::vector<ShelfCard>& listed) {
  const std::filesystem::path file = card.path / "world.yaml";
  if (!is_file(file)) return false;
  native::Node root;
  try {
    root = native::read_yaml(read_file(file), file.string());
  } catch (const native::BadWorld&) {
    return false;
  }
  for (auto [key, field] : {std::pair("id", &card.label.identity),
                            {"ifid", &card.label.ifid},
                            {"title", &card.label.title},
                            {"author", &card.label.author},
                            {"headline", &card.label.headline}}) {
    if (root.find_given(key) != nullptr) *field = text_under(&root, key);
  }
  const native::Node* borrow = root.find("borrow");
  if (borrow == nullptr) return true;
  const std::string digest = text_under(borrow->find("story"), "sha256");
  return std::ranges::any_of(listed, [&](const ShelfCard& story) {
    return story.has_build(digest) && is_file(story.path);
  });
}

}  // namespace

ShelfEntry bundled_entry(const std::filesystem::path& path, const std::vector<ShelfCard>& listed) {
  const std::string id = path.stem().string();
  const CartridgeLabel unread{.identity = id, .title = id, .kind = world_kind};
  ShelfEntry entry{.card = {.id = id, .label = unread, .path = path, .bundled = true}};
  const auto search = [&](const std::string& title, const std::string& serial) {
    return likely_stories(listed, title, serial);
  };
  try {
    if (!label_from_main_file(entry.card, listed)) {
      entry.card.label = load_cartridge(path, {.story = {.search = search}})->label();
    }
  } catch (const BadInput& error) {
    // Where Twinlamp keeps its own cartridges is of no help to a player.
    std::string_view problem = error.what();
    if (problem.starts_with(path.string())) problem.remove_prefix(problem.find(": ") + 2);
    entry.problem = problem;
  }
  return entry;
}

}  // namespace twinlamp
