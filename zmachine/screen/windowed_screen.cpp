#include "twinlamp/zmachine/screen/windowed_screen.hpp"

#include <algorithm>
#include <utility>

#include "twinlamp/zmachine/text/unicode.hpp"

namespace twinlamp::zmachine {
namespace {

/// Pictures are laid out by the screen's height, so an endless screen is given a usual one.
constexpr Byte rows_when_endless = 25;

Window::Units units(int value) { return static_cast<Window::Units>(value); }

}  // namespace

WindowedScreen::WindowedScreen(Dimensions size, Manner manner) : manner_(manner) {
  resize(size);
  const Area all = canvas_.bounds();
  windows_[0].set_size(word(all.height), word(all.width));
  windows_[0].attributes |= Window::wrapping | Window::scrolling | Window::transcribed;
  windows_[1].width = units(all.width);
}

void WindowedScreen::resize(Dimensions size) {
  if (size.rows == Dimensions::endless) size.rows = rows_when_endless;
  if (size == this->size()) return;
  const Area before = canvas_.bounds();
  const std::vector<TextBox> boxes = text_boxes();
  canvas_.resize(size.columns, size.rows);
  if (before.empty()) return;
  // A window that reached the edge of the screen still does.
  const Area after = canvas_.bounds();
  for (Window& window : windows_) {
    const Area area = window.area();
    if (area.x + area.width >= before.width) window.width = units(after.width - area.x);
    if (area.y + area.height < before.height) continue;
    const int hidden = window.cursor_y - 1 + font_height - (after.height - area.y);
    window.height = units(after.height - area.y);
    if (hidden > 0) window.cursor_y = units(std::max(window.cursor_y - hidden, 1));
  }
  for (const TextBox& box : boxes) {
    const Window& window = windows_[box.window];
    if (window.has(Window::scrolling) && window.area() != box.area && box.text.pictures.empty() &&
        !interrupt_is_due()) {
      wrap_again(box);
    }
  }
}

// The story sees none of this: no interrupt is called, and no line is counted towards a page.
void WindowedScreen::wrap_again(const TextBox& box) {
  Window& window = windows_[box.window];
  const Byte selected = std::exchange(current_, static_cast<Byte>(box.window));
  const Word countdown = std::exchange(window.countdown, 0);
  const Window::Units line_count = std::exchange(window.line_count, Window::unpaged);
  Output unused;
  erase(box.window, unused);
  for (const Cell& cell : box.text.cells) lay_out(cell, unused);
  last_word_.clear();
  window.line_count = line_count;
  window.countdown = countdown;
  current_ = selected;
}

std::vector<TextBox> WindowedScreen::text_boxes() const {
  std::vector<TextBox> boxes;
  for (int number = 0; number < std::ssize(windows_); ++number) {
    std::optional<TextBox> box =
        read_text_box(canvas_, number, windows_[number], scrolled_[number], number == current_);
    if (box) boxes.push_back(std::move(*box));
  }
  return boxes;
}

bool WindowedScreen::is_valid() const {
  return canvas_.is_valid() && current_ < windows_.size() &&
         std::ranges::all_of(scrolled_, &ScrolledText::is_valid) &&
         std::ranges::all_of(windows_, [](auto& each) { return each.sampled_picture.is_valid(); });
}

Window& WindowedScreen::window(int number) {
  last_word_.clear();
  return windows_[number == current_window ? current_ : number];
}

bool WindowedScreen::is_flowing(int number) const {
  return number == 0 || windows_[number].has(Window::scrolling | Window::transcribed);
}

void WindowedScreen::print(std::string_view text, Output& output) {
  if (is_flowing(current_) && !text.empty()) {
    // Text that goes on in lower case after a picture has lost its first letter to a drop capital.
    if (std::exchange(output.after_unseen_picture, false) && text[0] >= 'a' && text[0] <= 'z') {
      output.write("[Picture of a capital letter]", pen());
    }
    output.write(text, pen());
  }
  lay_out(text, output);
}

bool WindowedScreen::is_at_line_start() const {
  if (!interrupt_is_due()) return current().cursor_x <= current().left_margin + 1;
  return held_.text.empty() || held_.text.back().character == '\n';
}

void WindowedScreen::take_back(std::size_t count) {
  Window& typing = window(current_window);
  for (; count > 0 && typing.cursor_x - font_width > typing.left_margin; --count) {
    typing.cursor_x = units(typing.cursor_x - font_width);
    const Area place = typing.at_cursor(font_width, font_height);
    canvas_.put(place.x, place.y, {});
  }
}

void WindowedScreen::echo(std::string_view text, int preloaded, Output& output) {
  take_back(preloaded);
  lay_out(text, output);
}

void WindowedScreen::set_colours(int number, Colour foreground, Colour background,
                                 const PictureSampler& sampler) {
  Window& coloured = window(number);
  Canvas::Sample sample;
  if (foreground == colour::under_cursor || background == colour::under_cursor) {
    const Area cursor = coloured.at_cursor(0, 0);
    sample = canvas_.sample(cursor.x, cursor.y, sampler);
  }
  if (background != colour::unchanged) {
    coloured.sampled_picture = background == colour::under_cursor ? sample.area : Area{};
  }
  coloured.pen.set_colours(foreground == colour::under_cursor ? sample.colour : foreground,
                           background == colour::under_cursor ? sample.colour : background);
}

void WindowedScreen::lay_out(std::string_view text, Output& output) {
  while (!text.empty()) {
    Cell cell = pen().draw(take_character(text));
    cell.flowing = is_flowing(current_);
    lay_out(cell, output);
  }
}

void WindowedScreen::lay_out(const Cell& cell, Output& output) {
  Window& window = windows_[current_];
  if (interrupt_is_due()) return held_.text.push_back(cell);
  if (cell.character == '\n') return new_line(output);
  if (window.room_on_line() < font_width) {
    if (window.has(Window::wrapping) && window.cursor_x > window.left_margin + 1) {
      wrap_before(cell, output);
    }
    return;
  }
  const Area place = window.at_cursor(font_width, font_height);
  if (window.cursor_y <= window.height) {
    canvas_.put(place.x, place.y, cell,
                {.window = window.has(Window::wrapping) ? current_ : Placing::no_window,
                 .on_sampled_picture = !(window.sampled_picture & place).empty()});
  }
  window.cursor_x = units(window.cursor_x + font_width);
  if (cell.character == ' ' || !window.has(Window::buffered)) {
    last_word_.clear();
  } else {
    last_word_.push_back(cell);
  }
}

void WindowedScreen::wrap_before(const Cell& cell, Output& output) {
  const Window& window = current();
  const bool drops_space = cell.character == ' ' && window.has(Window::buffered);
  std::vector<Cell> carried = std::exchange(last_word_, {});
  const int word_width = static_cast<int>(carried.size()) * font_width;
  if (drops_space || window.cursor_x - word_width <= window.left_margin + 1) carried.clear();
  const Area end = window.at_cursor(0, 0);
  const int carried_from = end.x - static_cast<int>(carried.size()) * font_width;
  for (int x = carried_from; x < end.x; x += font_width) canvas_.put(x, end.y, {});
  canvas_.note_wrap(carried_from - font_width, end.y,
                    drops_space ? Placing::Wrap::with_space : Placing::Wrap::direct);
  if (!drops_space) carried.push_back(cell);
  new_line(output);
  for (const Cell& moved : carried) lay_out(moved, output);
}

void WindowedScreen::new_line(Output& output) {
  Window& window = windows_[current_];
  last_word_.clear();
  const bool due = window.countdown != 0 && --window.countdown == 0 && window.newline_routine != 0;
  // The routine usually changes the margins, which then decide where the new line starts.
  const bool postponed = due && !manner_.late_newline_interrupt;
  if (!postponed) feed_line(output);
  if (due) held_ = {window.newline_routine, {}, postponed};
}

void WindowedScreen::feed_line(Output& output) {
  Window& window = windows_[current_];
  window.return_carriage();
  const int overflow = window.cursor_y - 1 + 2 * font_height - window.height;
  if (overflow <= 0 || !window.has(Window::scrolling)) {
    window.cursor_y = units(std::min(window.cursor_y + font_height, window.height + 1));
  } else {
    scroll_window(current_, font_height);
  }
  if (!window.has(Window::scrolling) || window.line_count == Window::unpaged) return;
  if (++window.line_count >= std::max(window.height / font_height - 1, 2)) {
    constexpr std::size_t most_pages = 100;
    if (manner_.pages && output.events.size() < most_pages)
      output.report(PageFilled{canvas_, text_boxes()});
    window.line_count = 0;
  }
}

HeldText WindowedScreen::take_held_text() { return std::exchange(held_, {}); }

void WindowedScreen::resume(const HeldText& held, Output& output) {
  if (held.starts_with_line_feed) feed_line(output);
  for (const Cell& cell : held.text) lay_out(cell, output);
}

void WindowedScreen::note_input() {
  for (Window& window : windows_) window.restart_line_count();
}

void WindowedScreen::split(int pixels) {
  const int total = canvas_.bounds().height;
  pixels = std::clamp(pixels, 0, total);
  const auto tile = [](Window& window, int top, int height) {
    window.cursor_y = units(window.cursor_y + window.y - 1 - top);
    window.y = units(top + 1);
    window.height = units(height);
    if (window.cursor_y < 1 || window.cursor_y > height) window.home();
  };
  tile(window(1), 0, pixels);
  tile(window(0), pixels, total - pixels);
}

void WindowedScreen::select(int number) {
  last_word_.clear();
  if (number != current_window) current_ = static_cast<Byte>(number);
}

void WindowedScreen::erase(int number, Output& output) {
  if (number == all_windows || number == unsplit_all_windows) {
    fill(canvas_.bounds(), pen(number == all_windows ? current_window : 0).style.background);
    output.report(Cleared{output.text.size()});
    if (number == all_windows) return;
    split(0);
    select(0);
    windows_[0].home();
    note_input();
    return;
  }
  Window& erased = window(number);
  fill(erased.area(), erased.pen.style.background);
  erased.home();
  erased.restart_line_count();
  if (&erased == windows_.data()) output.report(Cleared{output.text.size()});
}

void WindowedScreen::erase_line(int how) {
  const Window& line = window(current_window);
  const int width = how == 1 ? line.room_on_line() : std::min(how - 1, line.room_on_line());
  fill(line.at_cursor(width, font_height), line.pen.style.background);
}

void WindowedScreen::move_cursor(int y, int x, int number, Output& output) {
  if (y < 0) return;  // It hides or shows the cursor, which shows only during input anyway.
  Window& moved = window(number);
  const bool jumps = (y != 0 && y != moved.cursor_y) || x > moved.cursor_x;
  if (jumps && &moved == &current() && is_flowing(current_) && !output.text.empty() &&
      output.text.back() != '\n') {
    output.text += y == 0 || y == moved.cursor_y ? ' ' : '\n';
  }
  if (y != 0) moved.cursor_y = units(y);
  if (x != 0) moved.cursor_x = units(x);
  if (!moved.inside_margins()) moved.return_carriage();
}

void WindowedScreen::scroll(int number, int pixels) {
  last_word_.clear();
  scroll_window(number == current_window ? current_ : number, pixels);
}

void WindowedScreen::scroll_window(int number, int pixels) {
  const Window& scrolled = windows_[number];
  if (manner_.pages && scrolled.has(Window::wrapping)) {
    scrolled_[number].keep(canvas_, number, scrolled, pixels);
  } else {
    scrolled_[number] = {};
  }
  canvas_.scroll(scrolled.area(), pixels, scrolled.pen.style.background);
}

void WindowedScreen::fill(const Area& area, Colour colour) {
  if (colour == colour::transparent) return;
  for (ScrolledText& scrolled : scrolled_) scrolled.note_painting(area);
  canvas_.fill(area, colour);
}

Layer WindowedScreen::place(Point at, int width, int height) const {
  Window there = current();
  if (at.y != 0) there.cursor_y = units(at.y);
  if (at.x != 0) there.cursor_x = units(at.x);
  return {there.at_cursor(width, height), there.area()};
}

void WindowedScreen::draw(Layer layer, const PictureSampler& sampler) {
  for (ScrolledText& scrolled : scrolled_) scrolled.note_painting(layer.area & layer.clip);
  canvas_.add(std::move(layer), sampler);
}

bool WindowedScreen::accepts_click(Point at) const {
  if (mouse_window_ < 0 || !has_window(mouse_window_)) return true;
  return windows_[mouse_window_].area().contains({at.x - 1, at.y - 1, 1, 1});
}

}  // namespace twinlamp::zmachine
