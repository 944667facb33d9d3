#include "twinlamp/frontends/terminal/options_panel.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "twinlamp/frontends/terminal/choice_list.hpp"
#include "twinlamp/frontends/terminal/panels.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/cartridge_options.hpp"
#include "twinlamp/session/text/wrapping.hpp"

namespace twinlamp::frontends {
namespace {

std::vector<OptionRow> rows_for_settings(const Settings& settings) {
  const auto text_for = [](std::optional<int> number, const char* otherwise) {
    return number ? std::to_string(*number) : otherwise;
  };
  OptionRow theme{"theme", settings.theme, "The colours of text that a story does not colour."};
  for (const Theme& each : settings.themes) theme.choices.push_back(each.name);
  return {
      {"sound", settings.sound ? "on" : "off", "Whether sounds and music play.", {"on", "off"}},
      {"width",
       text_for(settings.width, "full"),
       "The longest line, in columns.",
       {"60", "70", "80", "90", "100", "110", "120", "full"}},
      {"margin",
       text_for(settings.margin, "auto"),
       "The least blank columns on each side. With auto there are two, as long as that leaves 80.",
       {"auto", "0", "1", "2", "4", "8"}},
      theme};
}

class OptionsPanel {
 public:
  OptionsPanel(Desk& desk, const Painter& behind, const ShelfCard& card)
      : desk_(desk), behind_(behind), card_(card) {
    read_rows();
  }

  void run() {
    while (true) {
      const Stroke stroke = desk_.show_and_wait(painter_);
      if (cancels(stroke)) return;
      const std::size_t before = list_.chosen();
      const bool clicked_again =
          list_.handle(stroke) && stroke.is_click() && list_.chosen() == before;
      if (stroke.key == Key::enter || stroke.is(U' ') || clicked_again) {
        chosen().takes_file ? ask_for_file() : step(1);
      } else if (stroke.key == Key::left || stroke.key == Key::right) {
        step(stroke.key == Key::left ? -1 : 1);
      }
    }
  }

 private:
  const OptionRow& chosen() const { return rows_[list_.chosen()]; }

  void read_rows() {
    rows_ = describe_options(card_);
    own_rows_ = rows_.size();
    for (const OptionRow& row : rows_for_settings(desk_.settings())) rows_.push_back(row);
    Table table{{"Option", "Value", "For"}};
    for (const OptionRow& row : rows_) {
      table.push_back(
          {row.name, row.value, table.size() <= own_rows_ ? "this cartridge" : "all cartridges"});
    }
    const std::size_t row = list_.chosen();
    list_ = ChoiceList(std::move(table), {1});
    list_.choose(row);
  }

  void step(int direction) {
    const std::vector<std::string>& choices = chosen().choices;
    const std::ptrdiff_t count = std::ssize(choices);
    const std::ptrdiff_t now = std::ranges::find(choices, chosen().value) - choices.begin();
    change(choices[now == count ? 0 : (now + count + direction) % count]);
  }

  void ask_for_file() {
    const auto typed = ask_for_path(desk_, painter_, "A file, auto or none");
    if (typed && !typed->empty()) change(*typed);
  }

  void change(const std::string& value) {
    try {
      list_.chosen() < own_rows_ ? change_options(card_, {{chosen().name, value}})
                                 : desk_.change_setting(chosen().name, value);
    } catch (const BadInput& error) {
      show_page(desk_, painter_, {"Not changed", {error.what()}});
    }
    read_rows();
  }

  void paint(Canvas& canvas) {
    constexpr int help_rows = 2;
    behind_(canvas);
    const Palette& palette = desk_.palette();
    const int list_rows = static_cast<int>(rows_.size()) + 1;
    const Area area = paint_panel(
        canvas, palette, {64, list_rows + 1 + help_rows}, "Options for " + card_.title(),
        chosen().takes_file ? "←→ change · Enter names a file · Esc closes"
                            : "↑↓ choose · ←→ change · Esc closes");
    list_.paint(canvas, {area.left, area.top, area.columns, std::min(list_rows, area.rows)},
                palette);
    int row = list_rows + 1;
    for (const std::string_view line : wrapped(chosen().help, area.columns)) {
      if (row < area.rows) canvas.write({area.left, area.top + row++}, line, palette.quiet());
    }
  }

  Desk& desk_;
  const Painter& behind_;
  const ShelfCard& card_;
  const Painter painter_ = [this](Canvas& canvas) { paint(canvas); };
  std::vector<OptionRow> rows_;  ///< The cartridge's own, and then the settings.
  std::size_t own_rows_ = 0;
  ChoiceList list_{Table(1), {1}};
};

}  // namespace

void show_options(Desk& desk, const Painter& behind, const ShelfCard& card) {
  OptionsPanel(desk, behind, card).run();
}

void change_options_in_play(Desk& desk, const Painter& behind, Slot& slot,
                            const ChangeOptions& change) {
  if (change.name.empty()) return show_options(desk, behind, slot.card());
  const std::vector<OptionRow> settings = rows_for_settings(desk.settings());
  std::ranges::count(settings, change.name, &OptionRow::name) != 0
      ? slot.play().notify(change_setting(desk, change.name, change.value))
      : slot.change_option(change.name, change.value);
}

std::string change_setting(Desk& desk, const std::string& name, const std::string& value) {
  try {
    desk.change_setting(name, value);
    return fmt::format("The {} is {}.", name, value);
  } catch (const BadInput& error) {
    return error.what();
  }
}

}  // namespace twinlamp::frontends
