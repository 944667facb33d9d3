#include "twinlamp/session/player/play/scrollback.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

/// A story that prints for ever without a line break must not make one endless paragraph.
constexpr std::size_t longest_paragraph = 16'000;

}  // namespace

Scrollback::Scrollback(std::vector<Paragraph> paragraphs)
    : paragraphs_(std::make_move_iterator(paragraphs.begin()),
                  std::make_move_iterator(paragraphs.end())) {
  if (paragraphs_.empty()) open();
}

std::size_t Scrollback::last_typed() const {
  std::size_t number = last();
  while (number > first_ && (*this)[number].typed_from == std::string::npos) --number;
  return number;
}

std::size_t Scrollback::where_typed(std::string_view input) const {
  for (std::size_t number = last(); number-- > first_;) {
    const auto& [prose, typed_from, notice, new_page, picture] = (*this)[number];
    if (typed_from > prose.text.size()) continue;
    if (trimmed(std::string_view(prose.text).substr(typed_from)) == input) return number;
  }
  return last();
}

std::vector<Paragraph> Scrollback::tail(std::size_t count) const {
  return {paragraphs_.end() - static_cast<std::ptrdiff_t>(std::min(count, paragraphs_.size())),
          paragraphs_.end()};
}

void Scrollback::append(const Reply& reply) {
  for (; paragraphs_.size() > most_paragraphs; ++first_) paragraphs_.pop_front();

  const std::string_view text = reply.main.text;
  auto change = reply.main.styles.begin();
  Style style;
  std::size_t at = 0;
  const auto append_to = [&](std::size_t end) {
    while (at < end) {
      for (; change != reply.main.styles.end() && change->offset <= at; ++change) {
        style = change->style;
      }
      const std::size_t stop =
          std::min(end, change == reply.main.styles.end() ? end : change->offset);
      append_run(text.substr(at, stop - at), style);
      at = stop;
    }
  };
  for (const Event& event : reply.events) {
    if (const auto* cleared = std::get_if<Cleared>(&event)) {
      append_to(std::min(cleared->offset, text.size()));
      set_prompt({.new_page = true});
    } else if (const auto* shown = std::get_if<PictureShown>(&event)) {
      append_to(std::min(shown->offset, text.size()));
      const auto& [name, description] = shown->picture;
      // A picture in the middle of a paragraph goes above it.
      paragraphs_.insert(paragraphs_.end() - 1,
                         {.prose = {"Picture: " + description}, .notice = true, .picture = name});
    }
  }
  append_to(text.size());
}

void Scrollback::append_run(std::string_view text, const Style& style) {
  while (!text.empty()) {
    const std::size_t line_end = std::min(text.find('\n'), text.size());
    std::size_t length = line_end;
    if (prompt().prose.text.size() + length > longest_paragraph) {
      length = 0;
      while (prompt().prose.text.size() + length < longest_paragraph) next_character(text, length);
    }
    StyledText& prose = paragraphs_.back().prose;
    if (length != 0 && style != (prose.styles.empty() ? Style{} : prose.styles.back().style)) {
      prose.styles.push_back({prose.text.size(), style});
    }
    prose.text += text.substr(0, length);
    if (length == text.size()) return;
    open();
    text.remove_prefix(length == line_end ? length + 1 : length);
  }
}

void Scrollback::echo(std::string_view typed) {
  Paragraph& paragraph = paragraphs_.back();
  paragraph.typed_from = paragraph.prose.text.size();
  paragraph.prose.text += typed;
}

void Scrollback::take_back(std::string_view text) {
  Paragraph& paragraph = paragraphs_.back();
  if (text.empty() || !lower_case(paragraph.prose.text).ends_with(lower_case(text))) return;
  std::u32string kept = to_characters(paragraph.prose.text);
  kept.resize(kept.size() - to_characters(text).size());
  paragraph.prose.text = to_utf8(kept);
  paragraph.typed_from = std::string::npos;
  std::erase_if(paragraph.prose.styles, [&](const StyleChange& change) {
    return change.offset >= paragraph.prose.text.size();
  });
}

void Scrollback::open(Paragraph paragraph) { paragraphs_.push_back(std::move(paragraph)); }

void Scrollback::set_prompt(Paragraph paragraph) {
  if (prompt().prose.text.empty()) paragraphs_.pop_back();
  open(std::move(paragraph));
}

void Scrollback::cut_back(std::size_t number, Paragraph prompt) {
  paragraphs_.resize(std::clamp(number, first_, last()) - first_);
  open(std::move(prompt));
}

void Scrollback::notify(std::string_view text) {
  Paragraph held = std::move(paragraphs_.back());
  paragraphs_.pop_back();
  bool new_page = std::exchange(held.new_page, false);
  // Notices in a row stand together, with one blank line between them and the prompt.
  const std::size_t count = paragraphs_.size();
  if (count >= 2 && paragraphs_[count - 2].notice && paragraphs_.back().prose.text.empty()) {
    paragraphs_.pop_back();
  }
  for (const std::string_view line : lines_in(text)) {
    open({.prose = {printable(line)}, .notice = true, .new_page = std::exchange(new_page, false)});
  }
  if (!held.prose.text.empty()) open();
  open(std::move(held));
}

}  // namespace twinlamp
