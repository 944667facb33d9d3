#include "twinlamp/session/translation/translations.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "twinlamp/native/library/library.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/translation/catalogue.hpp"
#include "twinlamp/session/world/world_files.hpp"

namespace twinlamp::translation {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view own_language = "en";

std::string note_for(const MessageId& id) {
  if (id.context == "name") return "Start a thing's name with its article, which gives its gender.";
  if (id.context == "words") {
    return "Words that a player may type, with commas between. Give any number.";
  }
  if (id.context == "grammar") return "Keep the <slots>. Give any number of lines.";
  return id.text.find('{') == std::string::npos ? "" : "Keep the names inside {braces}.";
}

/// "pt-BR" and "pt_br" are one language.
std::string normal_form(std::string_view language) {
  std::string name = lower_case(language);
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string_view without_region(std::string_view language) {
  return language.substr(0, language.find('_'));
}

bool has_stock_messages(std::string_view language) {
  const std::string folder = fmt::format("library/{}/", without_region(language));
  return std::ranges::any_of(native::library_files(), [&](const native::LibraryFile& file) {
    return file.name.starts_with(folder);
  });
}

/// By language: `es.po` in a world's folder, or `NAME.es.po` beside a world that is one file.
std::map<std::string, fs::path> catalogues_of(const fs::path& world) {
  const fs::path root = world_root(world);
  const bool has_folder = is_folder(root);
  const fs::path folder = has_folder ? root : root.has_parent_path() ? root.parent_path() : ".";
  const std::string prefix = has_folder ? "" : root.stem().string() + '.';
  std::map<std::string, fs::path> files;
  for (const fs::path& file : paths_in(folder)) {
    const std::string stem = file.stem().string();
    if (extension_of(file) != ".po" || is_hidden(file) || !stem.starts_with(prefix)) continue;
    files[normal_form(stem.substr(prefix.size()))] = file;
  }
  return files;
}

std::shared_ptr<const native::World> compile_with(const fs::path& world, const StorySources& story,
                                                  std::string_view language,
                                                  native::Translator translate) {
  native::CompileOptions options;
  options.language = has_stock_messages(language) ? without_region(language) : own_language;
  options.translate = std::move(translate);
  return compile_world(read_definition(world), world, options, story);
}

std::shared_ptr<const native::World> compile_translated(const fs::path& world,
                                                        const StorySources& story,
                                                        std::string_view language,
                                                        const fs::path& file,
                                                        const Catalogue& catalogue) {
  try {
    return compile_with(
        world, story, language,
        [&](std::string_view context, const std::string& text, const native::Place&) {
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

struct Wording {
  std::string world_id;
  std::vector<Message> messages;  ///< In the order of the world's files.
};

Wording wording_of(const fs::path& world, const StorySources& story) {
  const fs::path root = world_root(world);
  const fs::path folder = (is_folder(root) ? root : root.parent_path()).lexically_normal();
  std::map<MessageId, std::vector<Source>> sources;
  const auto note = [&](std::string_view context, const std::string& text,
                        const native::Place& place) {
    const std::string file =
        place.file ? fs::path(*place.file).lexically_proximate(folder).string() : "";
    sources[{std::string(context), text}].push_back({file, place.line});
    return text;
  };
  Wording wording;
  wording.world_id = compile_with(world, story, own_language, note)->id;
  const auto order = [](const Source& source) { return std::tie(source.file, source.line); };
  for (auto& [id, places] : sources) {
    std::ranges::sort(places, {}, order);
    wording.messages.push_back({id, note_for(id), std::move(places)});
  }
  std::ranges::stable_sort(wording.messages, {},
                           [&](const Message& message) { return order(message.sources.front()); });
  return wording;
}

}  // namespace

std::shared_ptr<const native::World> load_translated(const fs::path& world,
                                                     const LoadOptions& options) {
  const StorySources& story = options.story;
  const std::map<std::string, fs::path> files = catalogues_of(world);
  const std::string wanted = normal_form(options.language);
  for (const std::string& name : {wanted, std::string(without_region(wanted))}) {
    if (const auto file = files.find(name); file != files.end()) {
      return compile_translated(world, story, name, file->second, read_catalogue(file->second));
    }
  }
  if (without_region(wanted) == own_language) return compile_with(world, story, own_language, {});
  std::string known(own_language);
  for (const auto& [name, file] : files) known += ", " + name;
  throw BadInput(printable(fmt::format("{}: there is no translation into '{}'; the world is in {}",
                                       world.string(), options.language, known)));
}

std::string extract(const fs::path& world, const StorySources& story) {
  if (!is_world(world)) throw BadInput(world.string() + ": only a world can be translated");
  const Wording wording = wording_of(world, story);
  return catalogue_template(wording.world_id, wording.messages);
}

std::vector<Completeness> completeness(const fs::path& world, const StorySources& story) {
  const std::map<std::string, fs::path> files = catalogues_of(world);
  if (files.empty()) return {};
  const std::vector<Message> messages = wording_of(world, story).messages;
  std::vector<Completeness> all;
  for (const auto& [language, file] : files) {
    const Catalogue catalogue = read_catalogue(file);
    compile_translated(world, story, language, file, catalogue);
    Completeness counts{language, file, messages.size()};
    counts.has_stock_messages = has_stock_messages(language);
    for (const Message& message : messages) {
      counts.translated += catalogue.translated.count(message.id);
      counts.fuzzy += catalogue.fuzzy.count(message.id);
    }
    all.push_back(std::move(counts));
  }
  return all;
}

std::string describe(const Completeness& completeness) {
  std::string text = fmt::format(
      "{}: {} of {} messages are translated ({}%)", printable(completeness.file.string()),
      completeness.translated, completeness.messages,
      completeness.translated * 100 / std::max<std::size_t>(completeness.messages, 1));
  if (completeness.fuzzy > 0) {
    text += fmt::format(", and {} more {} fuzzy", completeness.fuzzy,
                        completeness.fuzzy == 1 ? "is" : "are");
  }
  if (!completeness.has_stock_messages) text += "; the stock messages and grammar stay in English";
  return text;
}

}  // namespace twinlamp::translation
