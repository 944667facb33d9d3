#include "twinlamp/frontends/publishing/web_page.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "twinlamp/frontends/publishing/base64.hpp"
#include "twinlamp/frontends/publishing/vorbis.hpp"
#include "twinlamp/frontends/reports/report.hpp"
#include "twinlamp/session/files/gzip.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/finding.hpp"

namespace twinlamp::frontends {
namespace {

/// frontends/web/page/settings.ts has these too.
constexpr std::array<std::string_view, 5> page_themes{"default", "light", "dark", "amber", "green"};

/// Stays the same in each release of a game, and must in each release of Twinlamp. A story with no
/// IFID has only its title to go by, and the player checks that it is the same game.
std::string storage_name(const Cartridge& cartridge) {
  const CartridgeLabel& label = cartridge.label();
  const bool has_builds = !cartridge.build().empty();
  const std::string name = !label.ifid.empty() ? label.ifid
                           : has_builds        ? label.title
                                               : label.identity + ' ' + label.title;
  return fmt::format("twinlamp {} {}", has_builds ? "story" : "world", name);
}

/// The `About` of frontends/web/page/main.ts.
std::string about_json(const PortableCartridge& game, const PageChoices& choices) {
  nlohmann::json about{{"name", game.name},
                       {"language", choices.language},
                       {"storageName", storage_name(*game.cartridge)}};
  if (choices.seed) about["seed"] = *choices.seed;
  std::string text;
  for (const char letter : about.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {
    // "</script" would end the element, even in a string.
    letter == '<' ? text += "\\u003c" : text += letter;
  }
  return text;
}

std::string file_element(std::string_view name, std::string_view bytes) {
  if (bytes.empty()) return {};
  return fmt::format("<script type=\"text/plain\" id=\"file-{}\">{}</script>\n", name,
                     base64_of(gzipped(bytes)));
}

std::string converted_sounds(const Cartridge& cartridge, std::vector<std::string>& warnings) {
  constexpr int highest_number = 0xFFFF;
  std::string elements;
  for (int number = 1; cartridge.has_sounds() && number <= highest_number; ++number) {
    const std::optional<SoundFile> sound = cartridge.sound(number);
    if (!sound || sound->format == SoundFile::Format::ogg_vorbis) continue;
    if (const std::optional<std::string> converted = as_ogg_vorbis(*sound)) {
      elements += file_element(fmt::format("sound-{}", number), *converted);
    } else {
      warnings.push_back(fmt::format("sound {} cannot be read, so it gets only a caption", number));
    }
  }
  return elements;
}

/// One pass is made, so a mark that comes in with a game's own text stays as it is.
std::string filled_in(std::string_view player,
                      const std::map<std::string_view, std::string>& parts) {
  constexpr std::string_view edge = "%%";
  std::string page;
  for (std::size_t start = 0; (start = player.find(edge)) != std::string_view::npos;) {
    page += player.substr(0, start);
    player.remove_prefix(start + edge.size());
    const auto part = parts.find(player.substr(0, player.find(edge)));
    page += part == parts.end() ? edge : part->second;
    if (part != parts.end()) player.remove_prefix(part->first.size() + edge.size());
  }
  return page.append(player);
}

}  // namespace

std::string read_web_player() {
  const std::filesystem::path player = bundled_folder().parent_path() / "web" / "player.html";
  if (is_file(player)) return read_file(player);
  throw BadInput(fmt::format(
      "{}: the web player is not there. Build it with \"./dev web\" in Twinlamp's source, or "
      "install Twinlamp's Debian package, which has it.",
      player.string()));
}

WebPage make_web_page(std::string_view player, const PortableCartridge& game,
                      const PageChoices& choices) {
  if (std::ranges::count(page_themes, choices.theme) == 0) {
    throw BadInput(fmt::format("there is no theme '{}'; there are {}", choices.theme,
                               fmt::join(page_themes, ", ")));
  }
  WebPage page;
  if (!game.warning.empty()) page.warnings.push_back(game.warning);
  std::string files = file_element("cartridge", game.file) + file_element("blorb", game.blorb) +
                      file_element("story", game.story);
  files += converted_sounds(*game.cartridge, page.warnings);
  std::string language = choices.language.empty() ? "en" : choices.language;
  std::ranges::replace(language, '_', '-');

  const CartridgeLabel& label = game.cartridge->label();
  std::map<std::string_view, std::string> parts{
      {"title", label.title},       {"author", label.author},
      {"headline", label.headline}, {"blurb", label.blurb},
      {"theme", choices.theme},     {"summary", label.blurb.empty() ? label.headline : label.blurb},
      {"language", language}};
  for (auto& [name, text] : parts) text = escaped_markup(text);
  parts["about"] = about_json(game, choices);
  parts["style"] = choices.style_sheet;
  parts["files"] = std::move(files);
  page.html = filled_in(player, parts);
  return page;
}

bool is_web_page(std::string_view html) {
  constexpr std::size_t head = 400;
  return html.substr(0, head).find(R"(<meta name="generator" content="Twinlamp")") != html.npos;
}

}  // namespace twinlamp::frontends
