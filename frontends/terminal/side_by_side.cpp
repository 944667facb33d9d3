#include "twinlamp/frontends/terminal/side_by_side.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/frontends/terminal/line_editor.hpp"
#include "twinlamp/frontends/terminal/panels.hpp"
#include "twinlamp/frontends/terminal/shortcuts.hpp"
#include "twinlamp/frontends/terminal/terminal.hpp"
#include "twinlamp/session/files/named_file.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/player/shelf/describing.hpp"
#include "twinlamp/session/text/counting.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/text/wrapping.hpp"
#include "twinlamp/session/transcripts/compare/lock_step.hpp"

namespace twinlamp::frontends {
namespace {

/// Nothing can interrupt a turn here, so one that loops is given up within a second or so.
constexpr std::uint64_t most_steps = 200'000'000;
constexpr int gutter = 3;

struct Turn {
  std::optional<ScriptLine> input;  ///< Empty for the opening.
  Both<std::string> texts;
  Both<std::vector<Span>> changes;
  bool agree = true;
  std::optional<LockStep::Checkpoint> before;
  std::optional<Difference> fault;
};

/// A pane's row is part of one of the turn's texts. A turn's first row is its input.
struct Row {
  const Turn* turn = nullptr;
  bool heading = false;
  Both<std::string_view> parts;
};

/// The input line stands in for both prompts, unless only one side has one.
std::string pane_text(Answer answer, bool prompts_agree) {
  if (prompts_agree) answer.text = std::string(without_prompt(answer.text));
  return full_text(answer);
}

/// Any text can be played as a script, so this looks for what a list of commands lacks: long
/// lines, and the marks of prose, YAML, markup and binary files.
bool is_list_of_commands(std::string_view contents) {
  constexpr std::size_t longest_command = 200;
  return std::ranges::all_of(lines_in(contents), [](std::string_view line) {
    line = trimmed(line.substr(0, line.find('\r')));
    return line.starts_with("# ") ||
           (line.size() <= longest_command && printable(line) == line &&
            line.find_first_of(":;<{=*") == std::string_view::npos && !line.ends_with('.'));
  });
}

constexpr FileKind commands_kind{"a list of commands", is_list_of_commands};

std::vector<Row> rows_of(const Turn& turn, int columns) {
  const Both<std::vector<std::string_view>> panes{wrapped(turn.texts[0], columns),
                                                  wrapped(turn.texts[1], columns)};
  std::vector<Row> rows;
  if (turn.input) rows.push_back({&turn, true});
  // One more than the longer has, for a blank row below.
  for (std::size_t i = 0; i <= std::max(panes[0].size(), panes[1].size()); ++i) {
    const auto part = [&](int side) { return i < panes[side].size() ? panes[side][i] : ""; };
    rows.push_back({&turn, false, {part(0), part(1)}});
  }
  return rows;
}

class SideBySide {
 public:
  SideBySide(Desk& desk, const Both<Side>& sides, const Terms& terms, std::uint32_t seed)
      : desk_(desk),
        sides_(sides),
        terms_(terms),
        seed_(seed),
        pair_({sides[0].cartridge.get(), sides[1].cartridge.get()}, terms, seed) {
    note_turn({});
  }

  LiveOutcome run(const Script& script) {
    for (std::size_t i = 0; i < script.size() && !left_over_; ++i) {
      left_over_ = pair_.left_over("the script", script);
      if (!left_over_) play(script[i]);
    }
    if (left_over_) message_ = describe(*left_over_);
    try {
      while (!left_) handle(desk_.show_and_wait(painter_));
    } catch (const HangUp&) {
      quit_ = true;  // What was found still decides the exit code.
    }
    const auto failed =
        std::ranges::find_if(turns_, [](const Turn& turn) { return turn.fault.has_value(); });
    return {differences() != 0, quit_, failed == turns_.end() ? std::nullopt : failed->fault,
            left_over_};
  }

 private:
  std::ptrdiff_t differences() const { return std::ranges::count(turns_, false, &Turn::agree); }

  void note_turn(std::optional<LockStep::Checkpoint> before) {
    const Difference difference = pair_.difference();
    const auto& [a_answer, b_answer] = difference.answers;
    const bool prompts_agree =
        trimmed(a_answer.text).ends_with('>') == trimmed(b_answer.text).ends_with('>');
    Turn turn{difference.input,
              {pane_text(a_answer, prompts_agree), pane_text(b_answer, prompts_agree)},
              {},
              pair_.agree(),
              std::move(before)};
    if (difference.fault) turn.fault = difference;
    if (!turn.agree) {
      auto [a, b] = diff_words(turn.texts[0], turn.texts[1], terms_.leniency);
      turn.changes = {std::move(a), std::move(b)};
    }
    turns_.push_back(std::move(turn));
  }

  void play(const ScriptLine& line) {
    if (pair_.over() && !line.jumps()) {
      message_ = "A game is over. /undo or /restart goes back.";
      return;
    }
    LockStep::Checkpoint before = pair_.checkpoint();
    pair_.play(line);
    note_turn(std::move(before));
  }

  void undo_to(std::size_t turns) {
    if (turns == 0 || turns == turns_.size()) {
      message_ = "There is nothing to undo.";
      return;
    }
    message_ = turns + 1 == turns_.size()
                   ? "Undone on both sides: " + input_text(*turns_[turns].input)
                   : "Both games start again.";
    pair_.restore(*turns_[turns].before);
    turns_.resize(turns);
  }

  void save_script(std::string_view typed) {
    const std::optional<std::string> name =
        typed.empty()
            ? ask_for_path(desk_, painter_, "Save the commands as a script", "commands.txt")
            : std::string(typed);
    if (!name) return;
    const std::filesystem::path path = trimmed(*name).empty() ? "commands.txt" : typed_path(*name);
    Script script;
    for (std::size_t i = 1; i < turns_.size(); ++i) script.push_back(*turns_[i].input);
    try {
      refuse_other_kind(path, commands_kind);
      if (is_there(path) && !confirm(desk_, painter_, "Overwrite " + path.string() + "?")) return;
      replace_file(path, script_text(script));
      message_ = fmt::format("Saved {}, for --seed {}, in {}",
                             counted(script.size(), "command", "commands"), seed_, path.string());
    } catch (const BadInput& error) {
      message_ = error.what();
    }
  }

  void enter(const std::string& line) {
    if (!trimmed(line).empty()) typed_.push_back(line);
    scrolled_ = 0;
    if (!line.starts_with('/')) return play(parse_input(line));
    const std::string name = lower_case(line.substr(0, line.find(' ')));
    if (name == "/undo" || name == "/restart")
      return undo_to(name == "/undo" ? turns_.size() - 1 : 1);
    if (name == "/save" || name == "/script") return save_script(trimmed(line.substr(name.size())));
    quit_ = name == "/quit";
    left_ = quit_ || name == "/eject";
    if (left_) return;
    show_page(
        desk_, painter_,
        {"Side by side", lines_of({{"/save [FILE]", "F2  Ctrl-S", "save the commands as a script"},
                                   {"/undo", "F5  Ctrl-_", "take back a turn on both sides"},
                                   {"/restart", "", "take back every turn"},
                                   {"/eject", "F3  Ctrl-O", "leave the comparison"},
                                   {"/quit", "F10 Ctrl-Q", "leave Twinlamp"},
                                   {"", "PgUp PgDn", "scroll; ≠ marks a turn that differs"}})});
  }

  void handle(const Stroke& stroke) {
    if (!stroke.is_key()) return;
    message_.clear();
    const Key key = stroke.key;
    const int page = desk_.console().size().rows - 4;
    const std::optional<std::string_view> command = shortcut_for(stroke);
    if (command && command != "/find") {
      enter(std::string(*command));
    } else if (key == keys::page_up || key == keys::wheel_up) {
      scrolled_ += key == keys::page_up ? page : 3;
    } else if (key == keys::page_down || key == keys::wheel_down) {
      scrolled_ = std::max(0, scrolled_ - (key == keys::page_down ? page : 3));
    } else if (key == Key::enter) {
      enter(editor_.take());
    } else if (key == control('c') && editor_.take().empty()) {
      enter("/quit");
    } else {
      editor_.handle(stroke);
    }
  }

  void paint(Canvas& canvas) {
    const Palette& palette = desk_.palette();
    const int columns = (canvas.columns() - gutter) / 2;
    const int height = canvas.rows() - 3;
    canvas.fill({0, 0, canvas.columns(), 1}, palette.selected());
    for (const int side : {0, 1}) {
      const CartridgeLabel& label = sides_[side].cartridge->label();
      const std::string title = fmt::format("{} ({})", label.title, label.kind);
      canvas.write({side * (columns + gutter), 0}, clipped(title, columns), palette.selected());
    }

    std::vector<Row> rows;  // From the bottom up, and only as many as are needed.
    for (auto turn = turns_.rbegin();
         turn != turns_.rend() && std::ssize(rows) < scrolled_ + height; ++turn) {
      const std::vector<Row> more = rows_of(*turn, columns);
      rows.insert(rows.end(), more.rbegin(), more.rend());
    }
    const int shown = std::min(height, static_cast<int>(rows.size()));
    scrolled_ = std::min(scrolled_, static_cast<int>(rows.size()) - shown);
    for (int i = 0; i < shown; ++i)
      paint_row(canvas, 1 + i, rows[scrolled_ + shown - 1 - i], columns);

    canvas.write({0, height + 1}, ">", palette.plain());
    editor_.paint(canvas, {1, height + 1}, canvas.columns() - 1, palette.heading());
    if (!message_.empty()) return paint_footer(canvas, palette.selected(), message_, "");
    const auto& parting = pair_.parting();
    paint_footer(
        canvas, palette.quiet(),
        fmt::format("{} of {} replies differ{}{}", differences(), turns_.size(),
                    left_over_ ? " · script not finished" : "",
                    parting ? fmt::format(" · dice parted on turn {}", parting->turn) : ""),
        "F1 help  F2 save  F5 undo");
  }

  void paint_row(Canvas& canvas, int line, const Row& row, int columns) const {
    const Palette& palette = desk_.palette();
    const Turn& turn = *row.turn;
    const bool marked =
        !turn.agree && (row.heading || !row.parts[0].empty() || !row.parts[1].empty());
    canvas.put({columns + 1, line}, marked ? U'≠' : U'│',
               marked ? palette.heading() : palette.quiet());
    for (const int side : {0, 1}) {
      Position at{side * (columns + gutter), line};
      if (row.heading)
        canvas.write(at, clipped(">" + input_text(*turn.input), columns), palette.heading());
      const std::string_view part = row.parts[side];
      for (std::size_t next = 0; next < part.size();) {
        const std::size_t offset = part.data() + next - turn.texts[side].data();
        const auto span = std::ranges::upper_bound(turn.changes[side], offset, {}, &Span::end);
        const bool changed = span != turn.changes[side].end() && span->begin <= offset;
        at.column = canvas.put(at, next_character(part, next),
                               changed ? palette.selected() : palette.plain());
      }
    }
  }

  Desk& desk_;
  const Both<Side>& sides_;
  const Terms& terms_;
  std::uint32_t seed_;
  LockStep pair_;
  std::vector<Turn> turns_;
  std::vector<std::string> typed_;
  LineEditor editor_{{}, &typed_};
  const Painter painter_ = [this](Canvas& canvas) { paint(canvas); };
  std::optional<LeftOver> left_over_;
  std::string message_;
  int scrolled_ = 0;  ///< Rows back from the end.
  bool left_ = false;
  bool quit_ = false;
};

}  // namespace

LiveOutcome compare_side_by_side(Desk& desk, const Both<Side>& sides, Terms terms,
                                 std::uint32_t seed, const Script& script) {
  for (const Side& side : sides) {
    if (!side.cartridge) throw BadInput(side.name + ": a transcript cannot be played live");
  }
  terms.max_steps = std::min(terms.max_steps, most_steps);
  return SideBySide(desk, sides, terms, seed).run(script);
}

LiveOutcome compare_in_terminal(const Both<Side>& sides, const Terms& terms, std::uint32_t seed,
                                const Script& script) {
  if (!has_terminal()) throw BadInput("--live needs a terminal");
  Desk desk(load_settings());
  return compare_side_by_side(desk, sides, terms, seed, script);
}

}  // namespace twinlamp::frontends
