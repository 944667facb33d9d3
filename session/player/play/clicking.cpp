// What `Play` adds to a game's own clickables.

#include <algorithm>
#include <set>

#include "twinlamp/session/player/play/play.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr std::size_t most_linked_paragraphs = 200;
constexpr std::size_t paragraphs_searched_for_topics = 5000;

std::size_t start_of_last(std::size_t count, const Scrollback& scrollback) {
  return scrollback.last() - std::min(count, scrollback.last() - scrollback.first());
}

}  // namespace

Clickables Play::clickables() const {
  if (question_ && question_->kind == Question::Kind::yes_or_no) {
    return {.answers = {{"yes", "yes"}, {"no", "no"}}};
  }
  if (question_ || busy()) return {};
  if (over()) return {.answers = {{"undo", "/undo"}, {"restart", "/restart"}}};
  return game_.session().clickables();
}

std::vector<Choice> Play::verbs_for(int thing) const {
  if (question_ || busy() || over()) return {};
  const Scrollback& scrollback = game_.scrollback();
  std::set<std::string, std::less<>> read;
  std::size_t next = start_of_last(paragraphs_searched_for_topics, scrollback);
  // Most things have no topics, so the scrollback is read only when the first is asked about.
  const auto has_read = [&](std::string_view phrase) {
    for (; next < scrollback.last(); ++next) {
      const std::string text = lower_case(scrollback[next].prose.text);
      for (const std::string_view word : words_in(text)) read.emplace(word);
    }
    const std::string wanted = lower_case(phrase);
    return std::ranges::all_of(words_in(wanted),
                               [&](std::string_view word) { return read.contains(word); });
  };
  return game_.session().verbs_for(thing, has_read);
}

std::size_t Play::first_linked_paragraph() const {
  const Scrollback& scrollback = game_.scrollback();
  const std::string room = game_.session().status().room;
  const std::size_t earliest = start_of_last(most_linked_paragraphs, scrollback);
  for (std::size_t i = scrollback.last(); i-- > earliest;) {
    const StyledText& prose = scrollback[i].prose;
    const bool is_heading = !prose.styles.empty() && prose.styles[0].offset == 0 &&
                            prose.styles[0].style.bold && prose.text.starts_with(room);
    if (is_heading) return i + 1;
  }
  return earliest;
}

}  // namespace twinlamp
