#include "twinlamp/session/transcripts/transcript.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

/// What dfrotz says before the game does.
bool is_preamble(std::string_view line) {
  return (line.starts_with("Using ") && line.ends_with(" formatting.")) ||
         (line.starts_with("Loading ") && line.ends_with('.') && !line.ends_with("..") &&
          line.find('.') + 1 < line.size());
}

/// The line without the colour codes of a terminal's log, and with no other control character.
std::string plain_text(std::string_view line) {
  if (is_plain(line)) return std::string(line);
  std::string text;
  for (std::size_t code = 0; (code = line.find("\x1B[")) != std::string_view::npos;) {
    text += line.substr(0, code);
    line.remove_prefix(std::min(line.find_first_not_of("0123456789;?", code + 2), line.size() - 1) +
                       1);
  }
  return printable(text += line);
}

/// Whether the line belongs to the header, which then gains it.
bool read_header_line(std::string_view line, Transcript& transcript) {
  const std::optional<Setting> setting = parse_setting(line);
  if (setting && setting->key == "game") {
    transcript.game = setting->value;
  } else if (setting && setting->key == "seed") {
    transcript.seed = parse_seed(setting->value);
  } else if (!line.starts_with('#') || transcript.header.empty() || !transcript.text.empty()) {
    return false;
  }
  // Comments and blank lines above a setting turn out to be the header's too.
  transcript.header += fmt::format("{}{}\n", transcript.text, line);
  transcript.text.clear();
  return true;
}

std::set<std::string> distinct_words(std::string_view text) {
  const std::string lower = lower_case(text);
  const std::vector<std::string_view> words = words_in(lower);
  return {words.begin(), words.end()};
}

}  // namespace

std::optional<Setting> parse_setting(std::string_view line) {
  line = trimmed(line);
  const std::size_t colon = line.find(':');
  if (!line.starts_with("**") || colon == std::string_view::npos) return std::nullopt;
  return Setting{lower_case(trimmed(line.substr(2, colon - 2))),
                 std::string(trimmed(line.substr(colon + 1)))};
}

std::uint32_t parse_seed(std::string_view digits) {
  const auto seed = whole_number<std::uint32_t>(digits);
  if (!seed) {
    throw BadInput(fmt::format("a seed is a whole number from 0 to {}, not '{}'", UINT32_MAX,
                               printable(digits)));
  }
  return *seed;
}

Transcript parse_transcript(std::string text, const std::string& name) {
  Transcript transcript{.name = name};
  transcript.text.reserve(text.size() + 1);
  TextLines lines(name, std::move(text));
  bool begun = false;
  bool after_blank = true;
  bool after_prompt = false;
  long spacing = 0;
  long bare_prompts = 0;
  long commands = 0;
  while (const std::optional<std::string_view> written = lines.next()) {
    const std::string line = plain_text(*written);
    try {
      if (!begun && (is_preamble(trimmed(line)) || read_header_line(line, transcript))) continue;
    } catch (const BadInput& mistake) {
      throw lines.error(mistake.what());
    }
    // Frotz moves a command that does not fit after its prompt to the next line, however long.
    if (!after_prompt) transcript.width = std::max(transcript.width, columns_of(line));
    if (after_prompt && !line.empty() && line.front() >= 'a' && line.front() <= 'z') {
      --bare_prompts;
    }
    after_prompt = trimmed(line) == ">";
    if (line.starts_with('>')) {
      spacing += after_blank ? 1 : -1;
      ++(trimmed(line) == ">" ? bare_prompts : commands);
    }
    after_blank = trimmed(line).empty();
    begun = begun || !(after_blank || line.starts_with('#'));
    transcript.text += line;
    transcript.text += '\n';
  }
  if (trimmed(transcript.text).empty() && transcript.header.empty()) {
    throw BadInput(name + ": the file is empty");
  }
  transcript.spaced = spacing > 0;
  transcript.mostly_bare_prompts = bare_prompts > commands + 1;
  return transcript;
}

Transcript load_transcript(const std::filesystem::path& path) {
  return parse_transcript(read_file(path), path.string());
}

bool starts_in_mid_game(std::string_view opening, std::string_view game_opening) {
  const std::set<std::string> seen = distinct_words(opening);
  const std::set<std::string> due = distinct_words(game_opening);
  // A game that is told to start a transcript says so, and then prints its banner again.
  if (seen.contains("transcript") != due.contains("transcript")) return true;
  const auto shared =
      std::ranges::count_if(due, [&](const std::string& word) { return seen.contains(word); });
  return shared * 2 < std::ssize(due);
}

std::string_view without_prompt(std::string_view text) {
  text = trimmed(text);
  return text.ends_with('>') ? text.substr(0, text.size() - 1) : text;
}

}  // namespace twinlamp
