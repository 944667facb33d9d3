#include "twinlamp/frontends/terminal/pager.hpp"

#include <algorithm>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

/// In characters a tick. Speech comes slowest, lists fastest, and what is no prose at once.
std::size_t pace_of(const Paragraph& paragraph) {
  const auto& [text, styles] = paragraph.prose;
  const bool heading = !styles.empty() && (styles[0].style.bold || styles[0].style.fixed_pitch);
  if (paragraph.notice || paragraph.typed_from != std::string::npos || heading) return text.size();
  if (text.starts_with(' ')) return 12;
  const bool speech = text.find('"') != std::string::npos || text.find("“") != std::string::npos;
  return speech ? 2 : 5;
}

}  // namespace

void Pager::expect_text(const Scrollback& scrollback, bool typewriter) {
  skip_to_end();
  unread_ = {scrollback.last(), 0};
  if (typewriter) typed_to_ = {scrollback.last(), scrollback.prompt().prose.text.size()};
}

TextPosition Pager::top(const Flow& flow, int rows) {
  const TextPosition last_page = flow.page_after(flow.moved(flow.end(), 1 - rows));
  if (unread_) unread_ = flow.moved(flow.page_after(*unread_), 0);
  held_ = unread_ && *unread_ < last_page;
  // Once all has been in sight, a narrower window or a long line typed must not bring [MORE] back.
  if (!held_ && !typed_to_) unread_.reset();
  const TextPosition usual = held_ ? *unread_ : last_page;
  if (scrolled_to_ && flow.moved(*scrolled_to_, 0) >= usual) scrolled_to_.reset();
  return scrolled_to_.value_or(usual);
}

void Pager::scroll(const Flow& flow, int window_rows, int rows) {
  const TextPosition to = flow.moved(top(flow, window_rows), rows);
  if (rows < 0 || scrolled_to_) {
    scrolled_to_ = to;
  } else if (held_) {
    unread_ = to;
  }
  top(flow, window_rows);
}

void Pager::type_on(const Scrollback& scrollback) {
  TextPosition& at = *typed_to_;
  at.paragraph = std::clamp(at.paragraph, scrollback.first(), scrollback.last());
  const Paragraph& paragraph = scrollback[at.paragraph];
  const std::string& text = paragraph.prose.text;
  for (std::size_t left = pace_of(paragraph); left > 0 && at.offset < text.size(); --left) {
    next_character(text, at.offset);
  }
  if (at.offset < text.size()) return;
  at = {at.paragraph + 1, 0};
  if (at.paragraph > scrollback.last()) stop_typing();
}

}  // namespace twinlamp::frontends
