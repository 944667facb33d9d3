#include "twinlamp/frontends/plain/narrator.hpp"

#include <algorithm>
#include <utility>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

/// The row's words, with the gaps of its layout closed up.
std::string words_of(const std::vector<Cell>& row) {
  std::u32string text;
  for (const Cell& cell : row) {
    const bool blank = cell.character == 0 || cell.character == U' ';
    if (!blank || !text.ends_with(U"  ")) text += blank ? U' ' : cell.character;
  }
  return std::string(trimmed(to_utf8(text)));
}

}  // namespace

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
  if (with_prompt) tell_grid();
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
  // A line is typed after its prompt, which is therefore worth saying again.
  wait ? continue_with(prompt + wait->preloaded) : void(go_on_with(prompt));
  told_ = prompt;
}

bool Narrator::go_on_with(std::string_view text) {
  if (open_.empty() && !told_.empty() && text.starts_with(told_)) {
    text.remove_prefix(told_.size());
    if (text.empty()) return false;
  }
  continue_with(text);
  return true;
}

void Narrator::tell_grid() {
  const Screen screen = game_.session().screen();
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

}  // namespace twinlamp::frontends
