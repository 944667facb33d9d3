#include "twinlamp/session/cartridges/story/story_release.hpp"

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/zmachine/story/catalogue.hpp"

namespace twinlamp {

std::optional<StoryRelease> release_of(const CartridgeLabel& label) {
  std::string_view key = label.identity;  // As `StoryIdentity::key` writes it.
  const auto number = whole_number<zmachine::Word>(take_until(key, '-'));
  if (!number || !label.kind.starts_with("Z-machine")) return std::nullopt;
  const zmachine::StoryIdentity identity{*number, std::string(take_until(key, '-'))};
  const zmachine::CatalogueEntry* known = zmachine::find_in_catalogue(identity);
  return StoryRelease{identity.release, identity.serial, known ? known->game.year : 0};
}

}  // namespace twinlamp
