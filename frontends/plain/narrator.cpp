#include "twinlamp/frontends/plain/narrator.hpp"

#include <algorithm>
#include <utility>

#include "twinlamp/frontends/plain/grid_reading.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {

Narrator::Narrator(const Playthrough& game, std::string& output)
    : game_(game), output_(output), untold_(game.scrollback().last_typed()) {}

void Narrator::start_again() {
  untold_ = game_.scrollback().last_typed();
  entered_ = false;
}

void Narrator::catch_up(bool with_prompt) {
  const Scrollback& scrollback = game_.scrollback();
  untold_ = std::clamp(untold_, scrollback.first(), scrollback.last());
  if (untold_ < scrollback.last() && std::exchange(entered_, false) &&
      scrollback[untold_].typed_from != std::string::npos) {
    ++untold_;
    told_.clear();
  }
  // A quotation or a menu stands above the text that comes with it.
  const Screen screen = with_prompt ? game_.session().screen() : Screen{};
  if (with_prompt) tell_grid(screen);
  for (; untold_ < scrollback.last(); ++untold_) {
    const Paragraph& paragraph = scrollback[untold_];
    if (go_on_with(paragraph.notice ? "[" + paragraph.prose.text + "]" : paragraph.prose.text)) {
      end_line();
    }
    told_.clear();
  }
  if (!with_prompt) return;
  const std::string& prompt = scrollback.prompt().prose.text;
  const auto* wait = game_.waiting_for<LineWait>();
  const std::optional<FormField> field = field_at_cursor(screen);
  // A line is typed after its prompt, which is therefore worth saying again.
  wait && !field ? continue_with(prompt + wait->preloaded) : void(go_on_with(prompt));
  told_ = prompt;
  if (field && !is_over(game_.session().wait())) {
    const std::string asked = field->label + ' ' + field->typed;
    if (open_ != asked) ask(asked);
  }
  tell_selection(screen);
}

bool Narrator::go_on_with(std::string_view text) {
  if (open_.empty() && !told_.empty() && text.starts_with(told_)) {
    text.remove_prefix(told_.size());
    if (text.empty()) return false;
  }
  continue_with(text);
  return true;
}

void Narrator::tell_selection(const Screen& screen) {
  const bool in_menu = game_.waiting_for<KeyWait>() && !screen.whole && !field_at_cursor(screen);
  const std::optional<std::string> selected = in_menu ? selected_item(screen) : std::nullopt;
  if (selected && selected != selected_) say("[Selected: " + *selected + "]");
  selected_ = selected;
}

void Narrator::pass_over_row(int row) {
  const Screen screen = game_.session().screen();
  const auto index = static_cast<std::size_t>(row);
  if (index < std::min(grid_.size(), screen.grid.size()))
    grid_[index] = words_of(screen.grid[index]);
}

void Narrator::tell_grid(const Screen& screen) {
  if (screen.whole) return;  // Its text has come through the scrollback.
  // The top row is the status line, which would be read out each turn, unless it heads a menu.
  const bool in_menu = game_.waiting_for<KeyWait>() && screen.grid.size() > 1;
  const std::size_t first = in_menu || screen.status_bar ? 0 : 1;
  grid_.resize(screen.grid.size());
  for (std::size_t row = first; row < screen.grid.size(); ++row) {
    std::string words = words_of(screen.grid[row]);
    if (words != grid_[row] && !words.empty()) say(words);
    grid_[row] = std::move(words);
  }
}

void Narrator::continue_with(std::string_view text) {
  if (!text.starts_with(open_)) end_line();
  output_ += text.substr(open_.size());
  open_ = text;
}

void Narrator::end_line() {
  output_ += '\n';
  open_.clear();
}

void Narrator::say(std::string_view line) {
  ask(line);
  end_line();
}

void Narrator::ask(std::string_view prompt) {
  if (!open_.empty()) end_line();
  continue_with(printable(prompt));
}

void Narrator::line_entered(bool echoed) {
  if (!echoed) output_ += '\n';
  open_.clear();
  entered_ = true;
}

void Narrator::line_left_open(bool echoed, std::string_view typed) {
  line_entered(echoed);
  entered_ = false;
  told_ = game_.scrollback().prompt().prose.text + std::string(typed);
}

}  // namespace twinlamp::frontends
