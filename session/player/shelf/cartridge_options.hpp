// What the player has chosen for one cartridge. It is kept as options.json in the cartridge's
// folder, and changed by name and value, as the player types them: "footer" and "off".
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/shelf/shelf_card.hpp"

namespace twinlamp {

enum class FooterChoice { automatic, on, off };

struct CartridgeOptions {
  std::optional<std::uint8_t> interpreter;  ///< As in `SessionOptions`.
  /// As in `LoadOptions`. A chosen Blorb is copied into the cartridge's folder, and this names the
  /// file that it was copied from.
  std::optional<std::filesystem::path> blorb;
  FooterChoice footer = FooterChoice::automatic;
  bool operator==(const CartridgeOptions&) const = default;
};

std::string encode(const CartridgeOptions& options);
/// Throws `BadInput` if the bytes are damaged or too new.
CartridgeOptions decode_cartridge_options(std::string_view bytes);

/// The defaults if none have been chosen. Throws `BadInput`, naming the file, if it is unreadable.
CartridgeOptions read_options(const ShelfCard& card);

/// What to give `LoadOptions::blorb` for these options.
std::optional<std::filesystem::path> blorb_to_load(const ShelfCard& card,
                                                   const CartridgeOptions& options);

struct OptionChange {
  std::string_view name;
  std::string value;
};

/// Throws `BadInput`, changing nothing, unless the cartridge has each option and each value suits.
void change_options(const ShelfCard& card, const std::vector<OptionChange>& changes);

struct OptionRow {
  std::string name;
  std::string value;
  std::string help;
  std::vector<std::string> choices;  ///< Values that it takes.
  bool takes_file = false;           ///< A file's path will do too.
};

/// The options that this cartridge has, as they stand.
std::vector<OptionRow> describe_options(const ShelfCard& card);

/// The same for reading, a line each.
std::vector<std::string> list_options(const ShelfCard& card);

}  // namespace twinlamp
