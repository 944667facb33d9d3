#include "twinlamp/session/cartridges/translation/translated_world.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/native/library/library.hpp"
#include "twinlamp/session/cartridges/world/packed_world.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::translation {
namespace {

namespace fs = std::filesystem;

/// "pt-BR" and "pt_br" are one language.
std::string normal_form(std::string_view language) {
  std::string name = lower_case(language);
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string_view without_region(std::string_view language) {
  return language.substr(0, language.find('_'));
}

std::map<std::string, fs::path> packed_catalogues(const WorldSource& world) {
  std::map<std::string, fs::path> files;
  for (const auto& [language, messages] : world.pack->rules.languages) files[language] = world.path;
  return files;
}

Catalogue packed_catalogue(const PackedWorld& pack, const std::string& language) {
  Catalogue catalogue;
  for (const auto& [context, original, translated] : pack.rules.languages.at(language)) {
    catalogue.translated.emplace(MessageId{context, original}, translated);
  }
  return catalogue;
}

}  // namespace

bool has_stock_messages(std::string_view language) {
  return native::stock_languages().contains(without_region(language));
}

std::map<std::string, fs::path> catalogues_of(const fs::path& world) {
  const fs::path root = world_root(world);
  const bool has_folder = is_folder(root);
  const fs::path folder = has_folder ? root : root.has_parent_path() ? root.parent_path() : ".";
  const std::string prefix = has_folder ? "" : root.stem().string() + '.';
  std::map<std::string, fs::path> files;
  for (const fs::path& file : paths_in(folder)) {
    const std::string stem = file.stem().string();
    if (extension_of(file) != ".po" || is_hidden(file) || !stem.starts_with(prefix)) continue;
    refuse_special_file(file);
    files[normal_form(stem.substr(prefix.size()))] = file;
  }
  return files;
}

std::shared_ptr<const native::World> compile_with(const WorldSource& world,
                                                  const StorySources& story,
                                                  std::string_view language,
                                                  native::Translator translate) {
  native::CompileOptions options;
  options.language = has_stock_messages(language) ? without_region(language) : own_language;
  options.translate = std::move(translate);
  return compile_world(read_definition(world, options.language), world, options, story);
}

std::shared_ptr<const native::World> compile_translated(const WorldSource& world,
                                                        const StorySources& story,
                                                        std::string_view language,
                                                        const fs::path& file,
                                                        const Catalogue& catalogue) {
  try {
    return compile_with(
        world, story, language,
        [&](std::string_view context, const std::string& text, const native::SourceLocation&) {
          const auto found = catalogue.translated.find({std::string(context), text});
          return found == catalogue.translated.end() ? text : found->second;
        });
  } catch (const BadInput& mistakes) {
    // Mistakes of the world's own are thrown from here, and the translation is not blamed.
    compile_with(world, story, own_language, {});
    throw BadInput(fmt::format("{}: the translation of each text below has a mistake\n{}",
                               file.string(), mistakes.what()));
  }
}

std::shared_ptr<const native::World> load_translated(const WorldSource& world,
                                                     const LoadOptions& options) {
  const StorySources& story = options.story;
  const std::map<std::string, fs::path> files =
      world.pack ? packed_catalogues(world) : catalogues_of(world.path);
  const std::string wanted = normal_form(options.language);
  for (const std::string& name : {wanted, std::string(without_region(wanted))}) {
    if (const auto file = files.find(name); file != files.end()) {
      return compile_translated(
          world, story, name, file->second,
          world.pack ? packed_catalogue(*world.pack, name) : read_catalogue(file->second));
    }
  }
  if (without_region(wanted) == own_language) return compile_with(world, story, own_language, {});
  std::string known(own_language);
  for (const auto& [name, file] : files) known += ", " + name;
  throw BadInput(printable(fmt::format("{}: there is no translation into '{}'; the world is in {}",
                                       world.path.string(), options.language, known)));
}

}  // namespace twinlamp::translation
