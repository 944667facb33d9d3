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

/// Whether the story printed more than blanks in the paragraph, from that byte on.
bool has_story_text(const Paragraph& paragraph, std::size_t offset) {
  const std::string_view text = paragraph.prose.text;
  return !paragraph.notice &&
         text.substr(0, paragraph.typed_from).find_first_not_of(' ', offset) != std::string::npos;
}

}  // namespace

void Pager::expect_text(const Scrollback& scrollback, bool typewriter) {
  skip_to_end();
  unread_ = {scrollback.last(), 0};
  new_from_ = {scrollback.last(), scrollback.prompt().prose.text.size()};
  if (typewriter) typed_to_ = new_from_;
}

bool Pager::hold_erased_text(const Scrollback& scrollback) {
  erased_.reset();
  if (!unread_) return false;
  const TextPosition from = std::max({*unread_, new_from_, TextPosition{scrollback.first(), 0}});
  std::optional<TextPosition> end;
  for (std::size_t number = from.paragraph; number <= scrollback.last() && !erased_; ++number) {
    const Paragraph& paragraph = scrollback[number];
    if (end && paragraph.new_page) erased_ = {*end, {number, 0}};
    if (has_story_text(paragraph, number == from.paragraph ? from.offset : 0))
      end = {number, paragraph.prose.text.size()};
  }
  return erased_.has_value();
}

std::optional<TextPosition> Pager::limit() const {
  if (!erased_) return typed_to_;
  return std::min(erased_->end, typed_to_.value_or(erased_->end));
}

TextPosition Pager::top(const Flow& flow, int rows) {
  const TextPosition last_page = flow.page_after(flow.moved(flow.end(), 1 - rows));
  if (unread_) unread_ = flow.moved(flow.page_after(*unread_), 0);
  const bool overflows = unread_ && *unread_ < last_page;
  held_ = overflows || (erased_ && limit() == erased_->end);
  // Once all has been in sight, a narrower window or a long line typed must not bring [MORE] back.
  if (!held_ && !typed_to_) unread_.reset();
  const TextPosition usual = overflows ? *unread_ : last_page;
  if (scrolled_to_ && flow.moved(*scrolled_to_, 0) >= usual) scrolled_to_.reset();
  return scrolled_to_.value_or(usual);
}

void Pager::scroll(const Flow& flow, int window_rows, int rows) {
  const TextPosition from = top(flow, window_rows);
  if (rows > 0 && !scrolled_to_) opened_ = false;
  if (rows < 0 || scrolled_to_) {
    scrolled_to_ = flow.moved(from, rows);
  } else if (held_ && erased_ && flow.moved(from, window_rows - 1) == flow.moved(erased_->end, 0)) {
    // The end of the erased text was in sight. `flow` stops there, and is no use for what follows.
    unread_ = erased_->next_page;
    if (typed_to_) typed_to_ = unread_;
    erased_.reset();
    return;
  } else if (held_) {
    unread_ = flow.moved(from, rows);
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
