#include "twinlamp/zmachine/screen/output.hpp"

#include "twinlamp/zmachine/text/unicode.hpp"

namespace twinlamp::zmachine {

void Output::write(std::string_view utf8, const Pen& pen) {
  if (pen.font == Pen::graphics) return write_graphics(utf8, pen);
  set_style(pen.shown_style());
  utf8.size() == 1 ? text += utf8[0] : text += utf8;
}

[[gnu::noinline]] void Output::write_graphics(std::string_view utf8, const Pen& pen) {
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
  events.clear();
  transcript.clear();
  recording.clear();
  strings.clear();
  after_unseen_picture = false;
}

}  // namespace twinlamp::zmachine
