#include "twinlamp/session/player/shelf/cartridge_options.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "twinlamp/session/cartridges/story/resource_finder.hpp"
#include "twinlamp/session/cartridges/story/story_cartridge.hpp"
#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr int options_version = 1;

fs::path options_file(const ShelfCard& card) { return card.folder / "options.json"; }
fs::path blorb_copy(const ShelfCard& card) { return card.folder / "chosen.blb"; }

/// Infocom's computers, by their numbers in a story's header (11.1.3).
constexpr std::array<std::string_view, 12> computers{
    "auto",   "DECSystem-20",  "Apple IIe",    "Macintosh", "Amiga",      "Atari ST",
    "IBM PC", "Commodore 128", "Commodore 64", "Apple IIc", "Apple IIgs", "Tandy Color"};

constexpr std::array<std::string_view, 3> footer_words{"auto", "on", "off"};

std::string interpreter_text(std::size_t number) {
  return number == 0 ? "auto" : fmt::format("{} ({})", number, computers.at(number));
}

std::optional<std::uint8_t> parse_interpreter(std::string_view value) {
  for (std::uint8_t number = 0; number < computers.size(); ++number) {
    for (const std::string& form :
         {std::to_string(number), std::string(computers.at(number)), interpreter_text(number)}) {
      if (slug(form) == slug(value) && !value.starts_with('-')) {
        return number == 0 ? std::nullopt : std::optional(number);
      }
    }
  }
  throw BadInput(fmt::format(
      "the interpreter is auto, a number from 1 to 11, or a name such as Amiga, and not '{}'",
      printable(value)));
}

FooterChoice parse_footer(std::string_view value) {
  const auto* found = std::ranges::find(footer_words, lower_case(value));
  if (found != footer_words.end()) return static_cast<FooterChoice>(found - footer_words.begin());
  throw BadInput(fmt::format("the footer is auto, on or off, and not '{}'", printable(value)));
}

std::string footer_text(FooterChoice footer) {
  return std::string(footer_words.at(static_cast<std::size_t>(footer)));
}

std::optional<fs::path> parse_blorb(std::string_view value) {
  if (lower_case(value) == "auto") return std::nullopt;
  return lower_case(value) == "none" ? "" : fs::absolute(typed_path(value)).lexically_normal();
}

std::string blorb_text(const std::optional<fs::path>& blorb) {
  return !blorb ? "auto" : blorb->empty() ? "none" : printable(blorb->string());
}

std::optional<CartridgeOptions> options_if_readable(const ShelfCard& card) {
  try {
    return read_options(card);
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

}  // namespace

std::string encode(const CartridgeOptions& options) {
  const nlohmann::json json{{"version", options_version},
                            {"interpreter", options.interpreter.value_or(0)},
                            {"blorb", blorb_text(options.blorb)},
                            {"footer", footer_text(options.footer)}};
  return json.dump() + '\n';
}

CartridgeOptions decode_cartridge_options(std::string_view bytes) {
  const auto is_flat = [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
    return depth <= 1;
  };
  try {
    const nlohmann::json json = nlohmann::json::parse(bytes, is_flat);
    if (!json.at("version").is_number_unsigned()) throw BadInput("it is damaged");
    check_format(json.at("version").get<int>(), options_version);
    const auto blorb = json.at("blorb").get<std::string>();
    return {parse_interpreter(json.at("interpreter").dump()),
            blorb.starts_with('/') ? fs::path(blorb) : parse_blorb(blorb),
            parse_footer(json.at("footer").get<std::string>())};
  } catch (const nlohmann::json::exception&) {
    throw BadInput("it is damaged");
  }
}

CartridgeOptions read_options(const ShelfCard& card) {
  if (!is_there(options_file(card))) return {};
  const std::string bytes = read_file(options_file(card), megabyte);
  try {
    return decode_cartridge_options(bytes);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}; setting any option starts them afresh",
                               options_file(card).string(), error.what()));
  }
}

std::optional<fs::path> blorb_to_load(const ShelfCard& card, const CartridgeOptions& options) {
  return options.blorb && !options.blorb->empty() ? blorb_copy(card) : options.blorb;
}

void change_options(const ShelfCard& card, const std::vector<OptionChange>& changes) {
  const std::vector<OptionRow> rows = describe_options(card);
  const std::optional<CartridgeOptions> stored = options_if_readable(card);
  CartridgeOptions options = stored.value_or(CartridgeOptions{});
  bool copies_blorb = false;
  for (const auto& [name, text] : changes) {
    const std::string_view value = trimmed(text);
    if (std::ranges::count(rows, name, &OptionRow::name) == 0) {
      throw BadInput(
          fmt::format("{} has no option '{}'; it has {}", card.title(), printable(name),
                      rows.size() == 1 ? "only footer" : "interpreter, blorb and footer"));
    }
    if (value.empty()) throw BadInput(fmt::format("the option {} needs a value", name));
    if (name == "interpreter") options.interpreter = parse_interpreter(value);
    if (name == "footer") options.footer = parse_footer(value);
    if (name == "blorb") options.blorb = parse_blorb(value);
    if (name == "blorb") copies_blorb = options.blorb && !options.blorb->empty();
  }

  make_private_folder(card.folder);
  if (copies_blorb) {
    load_story(card.path, options.blorb);  // It throws if the file will not do.
    replace_file(blorb_copy(card), read_file(*options.blorb, largest_blorb));
  }
  if (!stored) keep_aside(options_file(card));
  replace_file(options_file(card), encode(options));
}

std::vector<OptionRow> describe_options(const ShelfCard& card) {
  const CartridgeOptions options = options_if_readable(card).value_or(CartridgeOptions{});
  const OptionRow footer{"footer",
                         footer_text(options.footer),
                         "The row of keys at the bottom. With auto, it gives way when a story "
                         "needs all 24 rows of a small window.",
                         {footer_words.begin(), footer_words.end()}};
  if (card.label.kind == world_kind) return {footer};

  OptionRow interpreter{"interpreter", interpreter_text(options.interpreter.value_or(0)),
                        "The computer that the story is told it runs on. Most stories look only "
                        "at the start, so /restart after a change."};
  for (std::size_t number = 0; number < computers.size(); ++number) {
    interpreter.choices.push_back(interpreter_text(number));
  }
  return {interpreter,
          {"blorb",
           blorb_text(options.blorb),
           "The file of pictures and sounds. With auto, it is the one that came with the story.",
           {"auto", "none"},
           true},
          footer};
}

std::vector<std::string> list_options(const ShelfCard& card) {
  std::vector<std::string> lines;
  for (const OptionRow& row : describe_options(card)) {
    lines.push_back(fmt::format("{}: {}", row.name, row.value));
  }
  return lines;
}

}  // namespace twinlamp
