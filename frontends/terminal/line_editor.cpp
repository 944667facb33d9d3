#include "twinlamp/frontends/terminal/line_editor.hpp"

#include <algorithm>
#include <utility>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

bool is_alt(const Stroke& stroke, char32_t letter) {
  return stroke.alt && stroke.key == Key{letter};
}

}  // namespace

std::string LineEditor::text() const { return to_utf8(text_); }

std::size_t LineEditor::cursor() const { return to_utf8(text_.substr(0, cursor_)).size(); }

std::string LineEditor::hint() const {
  if (query_) return "Search back: " + to_utf8(*query_);
  std::string hint;
  for (std::size_t i = 0; choices_.size() > 1 && i < std::min<std::size_t>(choices_.size(), 30);
       ++i) {
    const std::string_view choice = trimmed(choices_[i]);
    hint.append(choice.substr(choice.find_last_of(" /", choice.size() - 2) + 1)).append("  ");
  }
  return hint;
}

void LineEditor::set(std::string_view text) {
  text_ = to_characters(text);
  cursor_ = text_.size();
}

std::string LineEditor::take() {
  std::string line = text();
  set("");
  recalled_ = 0;
  query_.reset();
  choices_.clear();
  return line;
}

bool LineEditor::handle(const Stroke& stroke) {
  if (!stroke.is_key()) return false;
  if (stroke.key == keys::tab) {
    complete();
    return true;
  }
  choices_.clear();
  return search(stroke) || move_cursor(stroke) || edit(stroke);
}

bool LineEditor::move_cursor(const Stroke& stroke) {
  const Key key = stroke.key;
  if (key == keys::home || key == control('a')) {
    cursor_ = 0;
  } else if (key == keys::end || key == control('e')) {
    cursor_ = text_.size();
  } else if (key == Key::left || key == control('b')) {
    cursor_ = step(-1);
  } else if (key == Key::right || key == control('f')) {
    cursor_ = step(1);
  } else if (key == keys::word_left || is_alt(stroke, U'b')) {
    cursor_ = word_edge(-1);
  } else if (key == keys::word_right || is_alt(stroke, U'f')) {
    cursor_ = word_edge(1);
  } else if (key == Key::up || key == control('p')) {
    recall(1);
  } else if (key == Key::down || key == control('n')) {
    recall(-1);
  } else {
    return false;
  }
  return true;
}

bool LineEditor::edit(const Stroke& stroke) {
  const Key key = stroke.key;
  if (stroke.is_text()) {
    insert(std::u32string(1, static_cast<char32_t>(key)));
  } else if (key == Key::backspace) {
    erase_to(stroke.alt ? word_edge(-1) : step(-1), stroke.alt);
  } else if (key == keys::del || key == control('d')) {
    erase_to(step(1), false);
  } else if (key == control('w')) {
    erase_to(word_edge(-1, true), true);
  } else if (is_alt(stroke, U'd')) {
    erase_to(word_edge(1), true);
  } else if (key == control('u') || key == control('k')) {
    erase_to(key == control('u') ? 0 : text_.size(), true);
  } else if (key == control('y')) {
    insert(killed_);
  } else if (key == control('t') && cursor_ > 0 && text_.size() > 1) {
    cursor_ = std::min(cursor_ + 1, text_.size());
    std::swap(text_[cursor_ - 2], text_[cursor_ - 1]);
  } else {
    return false;
  }
  return true;
}

bool LineEditor::search(const Stroke& stroke) {
  if (history_ == nullptr) return false;
  std::size_t from = std::max<std::size_t>(recalled_, 1);
  if (stroke.key == control('r')) {
    if (!query_) {
      query_.emplace();
      return true;
    }
    from = recalled_ + 1;
  } else if (query_ && stroke.is_text()) {
    *query_ += static_cast<char32_t>(stroke.key);
  } else if (query_ && stroke.key == Key::backspace) {
    if (!query_->empty()) query_->pop_back();
  } else {
    query_.reset();
    return false;
  }
  for (std::size_t back = from; back <= history_->size(); ++back) {
    const std::string& line = (*history_)[history_->size() - back];
    if (line.find(to_utf8(*query_)) == std::string::npos) continue;
    recalled_ = back;
    set(line);
    break;
  }
  return true;
}

void LineEditor::recall(int direction) {
  if (history_ == nullptr || (direction > 0 ? recalled_ >= history_->size() : recalled_ == 0))
    return;
  if (recalled_ == 0) draft_ = text();
  recalled_ += direction;
  set(recalled_ == 0 ? draft_ : (*history_)[history_->size() - recalled_]);
}

void LineEditor::complete() {
  if (choices_.size() > 1) {
    std::rotate(choices_.begin(), choices_.begin() + 1, choices_.end());
  } else if (completer_) {
    choices_ = completer_(to_utf8(text_.substr(0, cursor_)));
  }
  if (choices_.empty()) return;
  erase_to(0, false);
  insert(to_characters(choices_.front()));
}

void LineEditor::insert(std::u32string_view text) {
  text = text.substr(0, longest - std::min(longest, text_.size()));
  text_.insert(cursor_, text);
  cursor_ += text.size();
}

void LineEditor::erase_to(std::size_t other_end, bool keep) {
  const std::size_t start = std::min(cursor_, other_end);
  const std::size_t length = std::max(cursor_, other_end) - start;
  if (keep && length != 0) killed_ = text_.substr(start, length);
  text_.erase(start, length);
  cursor_ = start;
}

/// A letter and its combining marks are one step.
std::size_t LineEditor::step(int direction) const {
  const std::size_t limit = direction < 0 ? 0 : text_.size();
  std::size_t at = cursor_;
  while (at != limit) {
    at += direction;
    if (at == limit || columns_of(text_[at]) != 0) break;
  }
  return at;
}

std::size_t LineEditor::word_edge(int direction, bool spaces_only) const {
  const std::size_t limit = direction < 0 ? 0 : text_.size();
  std::size_t at = cursor_;
  const auto next_is_in_word = [&] {
    const char32_t next = text_[direction < 0 ? at - 1 : at];
    return spaces_only ? next != U' ' : is_letter_or_digit(next);
  };
  while (at != limit && !next_is_in_word()) at += direction;
  while (at != limit && next_is_in_word()) at += direction;
  return at;
}

void LineEditor::paint(Canvas& canvas, Position at, int columns, const Look& look) const {
  const int right = at.column + columns;
  std::size_t first = cursor_;
  for (int used = 1; first > 0 && (used += columns_of(text_[first - 1])) <= columns;) --first;
  for (std::size_t i = first; i <= text_.size() && at.column < right; ++i) {
    if (i == cursor_) canvas.cursor = at;
    if (i < text_.size()) at.column = canvas.put(at, text_[i], look);
  }
}

}  // namespace twinlamp::frontends
