// The translator's tools: a PO file to fill in, and how complete each translation is.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "twinlamp/session/interface/load_options.hpp"

namespace twinlamp::translation {

/// A PO file with all of the world's own wording. Throws `BadInput` if the world has mistakes.
std::string extract(const std::filesystem::path& world, const StorySources& story = {});

/// Counts of the world's messages.
struct Completeness {
  std::string language;
  std::filesystem::path file;
  std::size_t messages = 0;
  std::size_t translated = 0;
  std::size_t fuzzy = 0;
  bool has_stock_messages = false;
};

/// For each translation. Throws `BadInput` if one cannot be read or breaks the world.
std::vector<Completeness> completeness(const std::filesystem::path& world,
                                       const StorySources& story = {});
/// Such as "es.po: 90 of 100 messages are translated (90%), and 4 more are fuzzy".
std::string describe(const Completeness& completeness);

}  // namespace twinlamp::translation
