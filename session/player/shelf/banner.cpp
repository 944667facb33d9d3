#include "twinlamp/session/player/shelf/banner.hpp"

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using Words = std::initializer_list<std::string_view>;

constexpr std::size_t longest_banner = 16;  // In lines.
constexpr std::size_t longest_credit = 80;  // In bytes, for a title, a headline or the authors.

bool is_among(std::string_view word, Words words) {
  return std::ranges::count(words, lower_case(word)) != 0;
}

bool has_capital(std::string_view word) { return lower_case(word) != word; }

bool is_all_capitals(std::string_view text) {
  return has_capital(text) &&
         std::ranges::none_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

bool is_roman_numeral(std::string_view word) { return word.find_first_not_of("IVX") == word.npos; }

/// "THE SALT ROAD II" becomes "The Salt Road II".
std::string in_title_case(std::string_view title) {
  std::string result;
  while (!title.empty()) {
    const std::string_view word = take_until(title, ' ');
    const bool is_minor = !result.empty() && !title.empty() && !result.ends_with(": ") &&
                          is_among(word, {"a", "an", "and", "at", "by", "for", "from", "in", "of",
                                          "on", "or", "the", "to", "with"});
    const std::u32string capitals = to_characters(word);
    std::u32string letters = to_characters(lower_case(word));
    for (std::size_t i = 0; i < letters.size() && !is_minor; ++i) {
      const bool follows_apostrophe = i > 1 && capitals[i - 1] == U'\'';
      const bool starts = i == 0 || (!is_letter_or_digit(capitals[i - 1]) && !follows_apostrophe);
      if (starts || is_roman_numeral(word)) letters[i] = capitals[i];
    }
    result += to_utf8(letters) + (title.empty() ? "" : " ");
  }
  return result;
}

bool is_release_line(std::string_view line) {
  const std::string text = lower_case(line);
  const std::size_t serial = text.find("serial number");
  if (serial != text.npos && text.find_first_of("0123456789") < serial) return true;
  // Without a serial number it is still a list of versions, with slashes between them.
  const auto has_number_after = [&](std::string_view word) {
    const std::size_t at = text.find(word);
    return at != text.npos && std::isdigit(text[at + word.size()] & 0xFF) != 0;
  };
  return text.find(" / ") != text.npos &&
         (has_number_after("release ") || has_number_after("inform v"));
}

/// How many bytes at the start of the line, which is a view of the text, are in bold.
std::size_t bold_length_of(std::string_view line, const StyledText& text) {
  const auto start = static_cast<std::size_t>(line.data() - text.text.data());
  auto change = std::ranges::upper_bound(text.styles, start, {}, &StyleChange::offset);
  if (change == text.styles.begin() || !std::prev(change)->style.bold) return 0;
  while (change != text.styles.end() && change->style.bold) ++change;
  return change == text.styles.end() ? line.size()
                                     : trimmed(line.substr(0, change->offset - start)).size();
}

/// The words of a line, without any that are in brackets.
std::vector<std::string_view> words_outside_brackets(std::string_view line) {
  std::vector<std::string_view> words;
  for (bool inside = false; !line.empty();) {
    const std::string_view word = take_until(line, ' ');
    inside = inside || word.starts_with('(') || word.starts_with('<') || word.starts_with('[');
    if (!inside && !word.empty()) words.push_back(word);
    if (word.find_first_of(")>]") != word.npos) inside = false;
  }
  return words;
}

/// The names that these words start with, up to the end of the sentence or a remark on them.
std::string names_in(std::span<const std::string_view> words) {
  std::string names;
  for (std::string_view word : words) {
    const bool is_remark = names.ends_with(',') && !has_capital(word) && word != "and";
    if (is_remark || is_among(word, {"all", "copyright", "inc", "inc.", "-", "--", "/"})) break;
    const bool is_short_form = word.size() <= 2 || word[1] == '.' || is_among(word, {"jr.", "dr."});
    const bool ends_sentence = word.ends_with(';') || (word.ends_with('.') && !is_short_form);
    if (ends_sentence) word.remove_suffix(1);
    names.append(names.empty() ? "" : " ").append(word);
    if (ends_sentence) break;
  }
  if (names.ends_with(',')) names.pop_back();
  return names.size() <= longest_credit ? names : "";
}

bool is_notice(std::string_view line) {
  const std::string text = lower_case(line);
  return std::ranges::any_of(Words{"copyright", "(c)", "©"},
                             [&](std::string_view mark) { return text.find(mark) != text.npos; });
}

/// Whoever follows the first "by" that does not credit a port.
std::string author_after_by(std::string_view line) {
  const std::vector<std::string_view> words = words_outside_brackets(line);
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    if (!is_among(words[i], {"by"})) continue;
    if (i > 0 && is_among(words[i - 1], {"ported", "port", "conversion", "translated", "inspired"}))
      continue;
    if (i == 0 || is_notice(line) || has_capital(words[i + 1]))
      return names_in(std::span(words).subspan(i + 1));
  }
  return "";
}

/// As in "Copyright 1999, Ada Marsh" or "Ada Marsh, copyright 1999".
std::string holder_of_copyright(std::string_view line) {
  if (!is_notice(line)) return "";
  const std::vector<std::string_view> words = words_outside_brackets(line);
  const auto first = std::ranges::find_if(words, [](std::string_view word) {
    return std::isdigit(word.front() & 0xFF) == 0 && !is_notice(word);
  });
  const bool is_name =
      first != words.end() && has_capital(*first) && !is_among(*first, {"portions"});
  return is_name ? names_in({first, words.end()}) : "";
}

std::string headline_in(std::string_view line) {
  const std::size_t by = (' ' + lower_case(line)).find(" by ");
  line = trimmed(line.substr(0, by));
  if (line.ends_with(',') || line.ends_with('.')) line.remove_suffix(1);
  const bool fits = line.size() <= longest_credit && !is_notice(line) &&
                    !is_among(line, {"written", "created", "designed", "submitted"});
  return fits ? std::string(line) : "";
}

/// `lines` start with the title, and stop before the release number.
std::optional<Banner> banner_of(std::vector<std::string_view> lines, std::size_t bold_length) {
  std::string_view title = lines.front();
  lines.erase(lines.begin());
  // The first line may go on, as in "TITLE: Its Subtitle" or "Title by Ada Marsh".
  const auto split = [&](std::size_t end, std::size_t gap) {
    lines.insert(lines.begin(), title.substr(end + gap));
    title = title.substr(0, end);
  };
  if (bold_length < title.size() && title.substr(bold_length).starts_with(" by "))
    split(bold_length, 1);
  for (const std::string_view mark : {": ", " - "}) {
    const std::size_t end = title.find(mark);
    if (end != title.npos && is_all_capitals(title.substr(0, end)) && !is_all_capitals(title))
      split(end, mark.size());
  }
  if (title.size() > 2 && title.front() == '"' && title.back() == '"')
    title = title.substr(1, title.size() - 2);
  if (title.size() > longest_credit || words_in(title).empty()) return std::nullopt;
  Banner banner{is_all_capitals(title) ? in_title_case(title) : std::string(title)};
  if (!lines.empty() && lines.front() != title) banner.headline = headline_in(lines.front());
  for (const auto author_in : {author_after_by, holder_of_copyright}) {
    for (const std::string_view line : lines) {
      if (banner.author.empty()) banner.author = author_in(line);
    }
  }
  return banner;
}

}  // namespace

std::optional<Banner> find_banner(const StyledText& text, bool starts_with_banner) {
  std::vector<std::string_view> lines;
  for (const std::string_view line : lines_in(text.text)) {
    if (!trimmed(line).empty()) lines.push_back(trimmed(line));
  }
  const auto end = std::ranges::find_if(lines, is_release_line);
  if (end == lines.end() || end == lines.begin()) return std::nullopt;
  const auto earliest = end - std::min<std::ptrdiff_t>(end - lines.begin(), longest_banner);
  const auto is_bold = [&](std::string_view line) {
    const std::size_t length = bold_length_of(line, text);
    return length == line.size() || (length > 0 && line.substr(length).starts_with(" by "));
  };
  for (auto line = end; line != earliest;) {
    if (!is_bold(*--line)) continue;
    while (line != earliest && is_bold(*(line - 1))) --line;
    return banner_of({line, end}, bold_length_of(*line, text));
  }
  if (!starts_with_banner || earliest != lines.begin()) return std::nullopt;
  return banner_of({earliest, end}, 0);
}

std::optional<Banner> read_banner(const Cartridge& story) {
  constexpr int most_inputs = 12;
  // A story may first ask whether the player wants instructions, or to restore a game.
  constexpr std::string_view commands[] = {"version", "no", "version"};
  const std::unique_ptr<Session> session = story.open({.seed = 1, .step_budget = 5'000'000});
  const Reply* reply = &session->start();
  const StyledText opening = reply->main;
  std::size_t typed = 0;
  bool asked_for_banner = false;
  for (int inputs = 0; inputs < most_inputs; ++inputs) {
    if (auto banner = find_banner(reply->main, asked_for_banner)) return banner;
    if (std::holds_alternative<KeyWait>(reply->wait)) {
      asked_for_banner = false;
      reply = &session->send(KeyPress{Key{U' '}});
    } else if (std::holds_alternative<LineWait>(reply->wait) && typed < std::size(commands)) {
      asked_for_banner = commands[typed] == "version";
      reply = &session->send(Line{std::string(commands[typed++])});
    } else {
      break;
    }
  }
  return find_banner(opening, true);
}

}  // namespace twinlamp
