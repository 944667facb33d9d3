#include "twinlamp/session/transcripts/regtest/regtest_file.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include <fmt/core.h>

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

/// Takes "{tag}" from the front of `text`, if it is there.
std::optional<std::string_view> take_tag(std::string_view& text) {
  const std::size_t end = text.find('}');
  const bool is_tag =
      text.starts_with('{') && end != std::string_view::npos && text[1] >= 'a' && text[1] <= 'z';
  if (!is_tag) return std::nullopt;
  const std::string_view tag = text.substr(1, end - 1);
  text = trimmed(text.substr(end + 1));
  return tag;
}

std::vector<int> numbers_in(std::string_view text, std::size_t fewest, std::size_t most) {
  std::istringstream stream{std::string(text)};
  std::vector<int> numbers;
  for (int number = 0; !stream.eof() && stream >> number && number >= 0;) numbers.push_back(number);
  if (stream.fail() || !stream.eof() || numbers.size() < fewest || numbers.size() > most) {
    throw BadInput(fmt::format("'{}' should be {}", text, most == 1 ? "a number" : "numbers"));
  }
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
    const std::optional<std::string_view> tag = take_tag(text);
    if (!tag) break;
    if (tag == "invert") {
      check.inverted = true;
    } else if (tag == "status") {
      check.status = true;
    } else if (tag == "vital") {
      check.vital = true;
    } else if (tag->starts_with("count=")) {
      check.count = numbers_in(tag->substr(tag->find('=') + 1), 1, 1).front();
    } else {
      throw BadInput(fmt::format(
          "{{{}}} is not one of {{invert}}, {{status}}, {{vital}} and {{count=N}}", *tag));
    }
  }
  if (text.empty()) throw BadInput("the check has no text to look for");
  check.text = text;
  if (text.starts_with('/')) check.pattern.emplace(std::string(trimmed(text.substr(1))));
  return check;
}

decltype(Step::action) parse_action(std::string_view text) {
  const std::optional<std::string_view> tag = take_tag(text);
  const std::string value(trimmed(text));
  if (!tag || tag == "line") return Line{value};
  if (tag == "char") return KeyPress{value.empty() ? Key::enter : key_named(value)};
  if (tag == "timer") return Timeout{};
  if (tag == "fileref_prompt") return FileName{value};
  if (tag == "include") return Include{value};
  if (tag == "refresh") return Refresh{};
  if (tag == "mouse") {
    const std::vector<int> cell = numbers_in(value, 2, 2);
    return KeyPress{Key::click, {cell[0], cell[1]}};
  }
  if (tag == "arrange") {
    const std::vector<int> pixels = numbers_in(value, 1, 2);
    ScreenSize size{.columns = std::max(pixels[0] / font_width, 1)};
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
    if (!setting) {
      throw BadInput(
          "a '**' line is a setting, such as '** game: story.z5'; to look for text that starts so, "
          "use '/\\*\\*'");
    }
    Settings& settings = file_.tests.empty() ? shared_ : file_.tests.back().settings;
    const auto& [key, value] = *setting;
    if (key == "game") {
      settings.game = value;
    } else if (key == "seed") {
      settings.seed = parse_seed(value);
    } else if (key == "pre" || key == "precommand") {
      settings.first_steps.push_back({line, "> " + value, parse_action(value)});
    } else if (key != "interpreter" && key != "remformat") {
      throw BadInput(
          fmt::format("'{}' is not one of the settings game, seed, pre and interpreter", key));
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
      include ? add_included(step, include->test) : steps.push_back(&step);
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
