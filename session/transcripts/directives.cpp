#include "twinlamp/session/transcripts/directives.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr std::string_view directive_start = "# twinlamp: ";

/// A directive's data comes before it, in hexadecimal, on lines well within a script's limit.
constexpr std::size_t bytes_a_data_line = 50'000;

struct DirectiveForm {
  std::string_view name;
  std::size_t numbers = 0;
};

/// In the order of `Directive::Kind`.
constexpr std::array directive_forms{
    DirectiveForm{"seed", 1},    DirectiveForm{"state"}, DirectiveForm{"screen", 4},
    DirectiveForm{"dice", 4},    DirectiveForm{"file"},  DirectiveForm{"no-file"},
    DirectiveForm{"whole-line"}, DirectiveForm{"sound"}, DirectiveForm{"music"}};

}  // namespace

void append_directive(std::string& to, const Directive& directive) {
  const auto out = std::back_inserter(to);
  const std::string_view data = directive.data;
  for (std::size_t at = 0; at < data.size(); at += bytes_a_data_line) {
    fmt::format_to(out, "{}data ", directive_start);
    for (const unsigned char byte : data.substr(at, bytes_a_data_line)) {
      fmt::format_to(out, "{:02x}", byte);
    }
    to += '\n';
  }
  to += directive_start;
  to += directive_forms.at(static_cast<std::size_t>(directive.kind)).name;
  for (const std::uint32_t number : directive.numbers) fmt::format_to(out, " {}", number);
  if (!directive.prompt.empty()) to += ' ' + printable(directive.prompt);
  to += '\n';
}

std::optional<Directive> DirectiveReader::read(std::string_view comment, const TextLines& lines) {
  if (!comment.starts_with(directive_start)) return std::nullopt;
  std::string_view rest = comment.substr(directive_start.size());
  const std::string_view name = take_until(rest, ' ');
  if (name == "data") {
    for (; !rest.empty(); rest.remove_prefix(2)) {
      const auto byte = whole_number<unsigned char>(rest.substr(0, 2), 16);
      if (!byte || rest.size() < 2) throw lines.error("data is pairs of hexadecimal digits");
      data_ += static_cast<char>(*byte);
    }
    return std::nullopt;
  }
  const auto form = std::ranges::find(directive_forms, name, &DirectiveForm::name);
  if (form == directive_forms.end()) return std::nullopt;

  Directive directive{.kind = static_cast<Directive::Kind>(form - directive_forms.begin()),
                      .data = std::exchange(data_, "")};
  if (directive.kind == Directive::Kind::state) directive.prompt = trimmed(printable(rest));
  while (directive.kind != Directive::Kind::state && !rest.empty()) {
    const auto number = whole_number<std::uint32_t>(take_until(rest, ' '));
    if (!number) throw lines.error(fmt::format("only numbers can follow \"{}\"", name));
    directive.numbers.push_back(*number);
    rest = trimmed(rest);
  }
  if (directive.numbers.size() != form->numbers) {
    throw lines.error(
        fmt::format("the count of numbers after \"{}\" must be {}", name, form->numbers));
  }
  return directive;
}

}  // namespace twinlamp
