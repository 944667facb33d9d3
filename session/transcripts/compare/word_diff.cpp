#include "twinlamp/session/transcripts/compare/word_diff.hpp"

#include <algorithm>
#include <string>

#include <dtl/dtl.hpp>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

// Aligning costs the square of the number of words.
constexpr std::size_t most_aligned_words = 2000;

bool is_space(char c) { return c == ' ' || c == '\n' || c == '\t'; }

/// Masked bytes become line breaks, which count for nothing and leave every offset as it was.
std::string masked(std::string_view text, const Leniency& leniency) {
  std::string result(text);
  for (const Pattern& mask : leniency.masks) {
    for (std::size_t at = 0; at < text.size();) {
      const std::optional<Span> match = mask.find(text, at);
      if (!match) break;
      std::fill_n(result.begin() + static_cast<long>(match->begin), match->end - match->begin,
                  '\n');
      at = std::max(match->end, match->begin + 1);
    }
  }
  return result;
}

std::string folded(std::string_view text, const Leniency& leniency) {
  std::string result = with_plain_spaces(text);
  if (leniency.ignore_case) result = lower_case(result);
  if (!leniency.ignore_quotes) return result;
  constexpr std::u32string_view quotes = U"\"`´‘’‚‛“”„‟«»‹›";
  std::u32string characters = to_characters(result);
  std::ranges::replace_if(
      characters, [&](char32_t c) { return quotes.find(c) != quotes.npos; }, U'\'');
  return to_utf8(characters);
}

enum class Gap { none, space, line_break };

Gap take_gap(std::string_view& text) {
  Gap gap = Gap::none;
  for (; !text.empty() && is_space(text.front()); text.remove_prefix(1)) {
    gap = std::max(gap, text.front() == '\n' ? Gap::line_break : Gap::space);
  }
  return gap;
}

bool same_but_for_spacing(std::string_view a, std::string_view b) {
  a = trimmed(a);
  b = trimmed(b);
  for (; !a.empty() && !b.empty(); a.remove_prefix(1), b.remove_prefix(1)) {
    const auto [least, most] = std::minmax({take_gap(a), take_gap(b)});
    if ((least == Gap::none && most == Gap::space) || a.front() != b.front()) return false;
  }
  return a.empty() && b.empty();
}

struct Words {
  std::string text;
  std::vector<Span> spans;
  std::vector<std::string> keys;

  Words(std::string_view reply, const Leniency& leniency) : text(masked(reply, leniency)) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      const std::size_t begin = at;
      while (at < text.size() && !is_space(text[at])) ++at;
      if (at == begin) continue;
      spans.push_back({begin, at});
      keys.push_back(folded(text.substr(begin, at - begin), leniency));
    }
  }

  /// The bytes of the words from `first` up to `last`.
  Span bytes(std::size_t first, std::size_t last) const {
    return first == last ? Span{} : Span{spans[first].begin, spans[last - 1].end};
  }
  std::string_view text_of(Span span) const {
    return std::string_view(text).substr(span.begin, span.end - span.begin);
  }
};

/// The steps that turn `a` into `b`.
std::vector<dtl::edit_t> edits(const std::vector<std::string>& a,
                               const std::vector<std::string>& b) {
  const auto [a_from, b_from] = std::ranges::mismatch(a, b);
  const auto [a_to, b_to] = std::mismatch(a.rbegin(), std::reverse_iterator(a_from), b.rbegin(),
                                          std::reverse_iterator(b_from));
  const std::vector<std::string> a_middle(a_from, a_to.base());
  const std::vector<std::string> b_middle(b_from, b_to.base());
  std::vector<dtl::edit_t> steps(a_from - a.begin(), dtl::SES_COMMON);
  if (a_middle.size() + b_middle.size() > most_aligned_words) {
    steps.insert(steps.end(), a_middle.size(), dtl::SES_DELETE);
    steps.insert(steps.end(), b_middle.size(), dtl::SES_ADD);
    return steps;
  }
  dtl::Diff<std::string> diff(a_middle, b_middle);
  diff.compose();
  for (const auto& step : diff.getSes().getSequence()) steps.push_back(step.second.type);
  return steps;
}

}  // namespace

bool same_text(std::string_view a, std::string_view b, const Leniency& leniency) {
  if (a == b || same_but_for_spacing(a, b)) return true;
  return same_but_for_spacing(folded(masked(a, leniency), leniency),
                              folded(masked(b, leniency), leniency));
}

WordDiff diff_words(std::string_view a, std::string_view b, const Leniency& leniency) {
  const Words left(a, leniency);
  const Words right(b, leniency);
  std::vector<dtl::edit_t> steps = edits(left.keys, right.keys);
  steps.push_back(dtl::SES_COMMON);

  WordDiff diff;
  Span a_run;  // In words.
  Span b_run;
  for (const dtl::edit_t step : steps) {
    if (step != dtl::SES_COMMON) {
      ++(step == dtl::SES_DELETE ? a_run : b_run).end;
      continue;
    }
    const Span a_bytes = left.bytes(a_run.begin, a_run.end);
    const Span b_bytes = right.bytes(b_run.begin, b_run.end);
    // A word that wrapping broke in two looks like a change, and is none.
    if (!same_but_for_spacing(folded(left.text_of(a_bytes), leniency),
                              folded(right.text_of(b_bytes), leniency))) {
      if (a_bytes != Span{}) diff.a.push_back(a_bytes);
      if (b_bytes != Span{}) diff.b.push_back(b_bytes);
    }
    a_run.begin = ++a_run.end;
    b_run.begin = ++b_run.end;
  }
  return diff;
}

}  // namespace twinlamp
