#include "twinlamp/session/authoring/translation/translations.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/translation/translated_world.hpp"
#include "twinlamp/session/cartridges/world/world_files.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::translation {
namespace {

namespace fs = std::filesystem;

std::string note_for(const MessageId& id) {
  if (id.context == "name") return "Start a thing's name with its article, which gives its gender.";
  if (id.context == "words") {
    return "Words that a player may type, with commas between. Give any number.";
  }
  if (id.context == "grammar") return "Keep the <slots>. Give any number of lines.";
  return id.text.find('{') == std::string::npos ? "" : "Keep the names inside {braces}.";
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
                        const native::SourceLocation& place) {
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

std::string extract(const fs::path& world, const StorySources& story) {
  if (!is_world_source(world)) {
    throw BadInput(world.string() + ": only a world can be translated, and from its YAML files");
  }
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
