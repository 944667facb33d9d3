#include "twinlamp/zmachine/screen/output.hpp"

#include <utility>

#include "twinlamp/zmachine/text/unicode.hpp"

namespace twinlamp::zmachine {

void Output::set_style(const Style& style) {
  if (std::exchange(style_, style) != style) styles.push_back({text.size(), style});
}

void Output::write_in_new_style(std::string_view utf8, Pen pen) {
  if (pen.font != Pen::graphics) {
    set_style(pen.shown_style());
    text += utf8;
    return;
  }
  while (!utf8.empty()) {
    const Cell cell = pen.draw(take_character(utf8));
    set_style(cell.style);
    append_utf8(text, cell.character);
  }
}

void Output::report(Event event) {
  if (has_room_for_event()) events.push_back(std::move(event));
}

void Output::clear() {
  text.clear();
  styles.clear();
  style_ = {};
  events.clear();
  transcript.clear();
  recording.clear();
  strings.clear();
  after_unseen_picture = false;
}

}  // namespace twinlamp::zmachine
