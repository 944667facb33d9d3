#include "twinlamp/session/transcripts/regtest/regtest_file.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include <fmt/core.h>

#include "twinlamp/session/files/text_lines.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/key_names.hpp"
#include "twinlamp/session/transcripts/transcript.hpp"

namespace twinlamp::regtest {
namespace {

constexpr std::size_t deepest_include = 64;
constexpr std::size_t most_steps = 1'000'000;

// RegTest measures its window in pixels, with a font of this size.
constexpr int font_width = 10;
constexpr int font_height = 12;
constexpr int usual_width = 800;

constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view letters_and_underscore = "abcdefghijklmnopqrstuvwxyz_";

/// Takes "{tag}" from the front of `text`, if the tag is made of these characters. Braces round
/// anything else are ordinary text.
std::optional<std::string_view> take_tag(std::string_view& text, std::string_view characters,
                                         std::string_view start = "{") {
  if (!text.starts_with(start)) return std::nullopt;
  const std::size_t end = text.find_first_not_of(characters, start.size());
  if (end == std::string_view::npos || text[end] != '}') return std::nullopt;
  const std::string_view tag = text.substr(start.size(), end - start.size());
  text = trimmed(text.substr(end + 1));
  return tag;
}

/// As many as stand at the front of the text.
std::vector<int> numbers_in(std::string_view text) {
  std::istringstream stream{std::string(text)};
  std::vector<int> numbers;
  for (int number = 0; stream >> number && number >= 0;) numbers.push_back(number);
  return numbers;
}

Check parse_check(std::string_view text, int line) {
  Check check{.line = line};
  for (;;) {
    if (text.starts_with('!')) {
      check.inverted = true;
      text = trimmed(text.substr(1));
      continue;
    }
    const std::optional<std::string_view> tag = take_tag(text, letters);
    if (!tag) break;
    if (tag == "invert") {
      check.inverted = true;
    } else if (tag == "status") {
      check.status = true;
    } else if (tag == "failure") {
      check.failure = true;
    } else if (tag == "vital") {
      check.vital = true;
    } else {
      throw BadInput(fmt::format(
          "{{{}}} is not one of {{invert}}, {{status}}, {{vital}}, {{failure}} and {{count=N}}",
          *tag));
    }
  }
  for (const std::string_view kind : {"{hyperlink=", "{image=", "{json "}) {
    if (text.starts_with(kind))
      throw BadInput("checks on hyperlinks, images and JSON cannot be made");
  }
  // What follows a count is always plain text, even if it starts with a slash.
  if (const auto count =
          text.starts_with("{count=}") ? std::nullopt : take_tag(text, digits, "{count=")) {
    check.count = std::max<std::size_t>(whole_number<std::size_t>(*count).value_or(SIZE_MAX), 1);
  } else if (text.starts_with('/')) {
    check.pattern.emplace(std::string(trimmed(text.substr(1))), Pattern::Spaces::as_written);
  }
  check.text = text;
  return check;
}

decltype(Step::action) parse_action(std::string_view text) {
  const std::optional<std::string_view> tag = take_tag(text, letters_and_underscore);
  const std::string value(trimmed(text));
  if (!tag || tag == "line") return Line{value};
  if (tag == "char") return KeyPress{value.empty() ? Key::enter : key_named(value)};
  if (tag == "timer") return Timeout{};
  if (tag == "fileref_prompt") return FileName{value};
  if (tag == "include") return Include{value};
  if (tag == "refresh") return Refresh{};
  if (tag == "mouse") {
    const std::vector<int> cell = numbers_in(value);
    if (cell.size() < 2) throw BadInput("a click needs a column and a row");
    return KeyPress{Key::click, {cell[0], cell[1]}};
  }
  if (tag == "arrange") {
    const std::vector<int> pixels = numbers_in(value);
    ScreenSize size{.columns =
                        std::max((pixels.empty() ? usual_width : pixels[0]) / font_width, 1)};
    if (pixels.size() > 1) size.rows = std::max(pixels[1] / font_height, 1);
    return size;
  }
  throw BadInput(fmt::format("{{{}}} is not a kind of input that these games take", *tag));
}

class Parser {
 public:
  explicit Parser(const std::string& name) : file_{name} {}

  void read(std::string_view text, int line) {
    if (text.empty() || text.starts_with('#')) return;
    if (text.starts_with("**")) return read_setting(text, line);
    if (text.starts_with('*')) return begin_test(std::string(trimmed(text.substr(1))));
    if (file_.tests.empty()) {
      throw BadInput("this comes before the first test, which starts with '* NAME'");
    }
    Test& test = file_.tests.back();
    if (text.starts_with('>')) {
      test.steps.push_back({line, std::string(text), parse_action(text.substr(1))});
    } else {
      (test.steps.empty() ? test.opening_checks : test.steps.back().checks)
          .push_back(parse_check(text, line));
    }
  }

  File finish() && { return std::move(file_); }

 private:
  void begin_test(const std::string& name) {
    if (!names_.insert(name).second) {
      throw BadInput(fmt::format("a test is already called '{}'", name));
    }
    file_.tests.push_back({name, shared_});
  }

  void read_setting(std::string_view text, int line) {
    const std::optional<Setting> setting = parse_setting(text);
    if (!setting) return;  // Such as a row of stars between tests.
    Settings& settings = file_.tests.empty() ? shared_ : file_.tests.back().settings;
    const auto& [key, value] = *setting;
    if (key == "game") {
      settings.game = value;
    } else if (key == "seed") {
      settings.seed = parse_seed(value);
    } else if (key == "pre" || key == "precommand") {
      settings.first_steps.push_back({line, "> " + value, parse_action(value)});
    } else if (key == "remformat") {
      // RegTest's own rule, by which "on", "true" and "yes" are true.
      settings.uses_glk = lower_case(value) > "og";
    } else if (key != "interpreter") {
      throw BadInput(fmt::format(
          "'{}' is not one of the settings game, seed, pre, interpreter and remformat", key));
    }
  }

  File file_;
  Settings shared_;
  std::set<std::string> names_;
};

struct Expansion {
  const File& file;
  std::vector<const Step*> steps;
  std::vector<const Test*> open;
  std::size_t visited = 0;

  void add(const std::vector<Step>& more) {
    for (const Step& step : more) {
      if (++visited > most_steps) {
        throw mistake(step, fmt::format("the test has over {} steps", most_steps));
      }
      const auto* include = std::get_if<Include>(&step.action);
      if (include) add_included(step, include->test);
      // An include stays, after the steps that it names, for the checks that follow it.
      steps.push_back(&step);
    }
  }

  void add_included(const Step& step, const std::string& name) {
    const auto test = std::ranges::find(file.tests, name, &Test::name);
    if (test == file.tests.end()) throw mistake(step, fmt::format("no test is called '{}'", name));
    if (std::ranges::count(open, &*test) > 0) {
      throw mistake(step, fmt::format("'{}' includes itself", name));
    }
    if (open.size() > deepest_include) {
      throw mistake(step, fmt::format("includes nest over {} deep", deepest_include));
    }
    open.push_back(&*test);
    add(test->steps);
    open.pop_back();
  }

  BadInput mistake(const Step& step, std::string_view cause) const {
    return BadInput(fmt::format("{}:{}: {}", file.name, step.line, printable(cause)));
  }
};

}  // namespace

std::vector<const Step*> File::steps_of(const Test& test) const {
  Expansion expansion{*this, {}, {&test}};
  expansion.add(test.settings.first_steps);
  expansion.add(test.steps);
  return std::move(expansion.steps);
}

File parse(std::string text, const std::string& name) {
  Parser parser(name);
  TextLines lines(name, std::move(text));
  while (const auto line = lines.next()) {
    try {
      parser.read(trimmed(*line), lines.number());
    } catch (const BadInput& mistake) {
      throw lines.error(printable(mistake.what()));
    }
  }
  File file = std::move(parser).finish();
  if (file.tests.empty()) throw BadInput(name + ": the file holds no test");
  return file;
}

}  // namespace twinlamp::regtest
