// A world in other languages. Its own wording comes from a PO file for each, and the stock messages
// and grammar from the library's files for that language.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "twinlamp/native/compiler/compiler.hpp"
#include "twinlamp/session/cartridges/translation/catalogue.hpp"
#include "twinlamp/session/cartridges/world/world_files.hpp"
#include "twinlamp/session/interface/load_options.hpp"

namespace twinlamp::translation {

/// The language in which worlds are taken to be written.
inline constexpr std::string_view own_language = "en";

/// What is not translated, or is only fuzzily, stays as it was written. Throws `BadInput` if the
/// world has no such translation.
std::shared_ptr<const native::World> load_translated(const WorldSource& world,
                                                     const LoadOptions& options);

/// Whether the standard library has been translated into the language.
bool has_stock_messages(std::string_view language);

/// By language: `es.po` in a world's folder, or `NAME.es.po` beside a world that is one file.
std::map<std::string, std::filesystem::path> catalogues_of(const std::filesystem::path& world);

/// Compiles the world with each of its texts passed through `translate`. Throws `BadInput`.
std::shared_ptr<const native::World> compile_with(const WorldSource& world,
                                                  const StorySources& story,
                                                  std::string_view language,
                                                  native::Translator translate);

/// The same with the catalogue that was read from `file`, which is blamed for its own mistakes.
std::shared_ptr<const native::World> compile_translated(const WorldSource& world,
                                                        const StorySources& story,
                                                        std::string_view language,
                                                        const std::filesystem::path& file,
                                                        const Catalogue& catalogue);

}  // namespace twinlamp::translation
