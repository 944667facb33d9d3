// Puts a cartridge into the web player, which is a page with a mark such as %%title%% for each part
// that depends on the game. frontends/web holds the player's source.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/cartridges/portable.hpp"

namespace twinlamp::frontends {

struct PageChoices {
  std::string theme = "default";
  std::string style_sheet;  ///< From `read_style_sheet`.
  std::string language;     ///< As in `LoadOptions`.
  std::optional<std::uint32_t> seed;
};

struct WebPage {
  std::string html;
  std::vector<std::string> warnings;
};

/// Reads the player that is beside the program. Throws `BadInput`, saying how to get it, if there
/// is none.
std::string read_web_player();

/// Throws `BadInput` if there is no such theme, or if the sounds cannot be converted.
WebPage make_web_page(std::string_view player, const PortableCartridge& game,
                      const PageChoices& choices);

/// Whether the text starts as a published page does.
bool is_web_page(std::string_view html);

}  // namespace twinlamp::frontends
