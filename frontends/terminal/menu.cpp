#include "twinlamp/frontends/terminal/menu.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "twinlamp/frontends/terminal/choice_list.hpp"
#include "twinlamp/frontends/terminal/options_panel.hpp"
#include "twinlamp/frontends/terminal/panels.hpp"
#include "twinlamp/frontends/terminal/shortcuts.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/text/wrapping.hpp"

namespace twinlamp::frontends {
namespace {

using Paths = std::vector<std::filesystem::path>;

class Menu {
 public:
  explicit Menu(Desk& desk) : desk_(desk) {
    read_shelf();
    const auto latest = std::ranges::max_element(entries_, {}, [](const ShelfEntry& entry) {
      return entry.progress ? entry.progress->saved_ms : 0;
    });
    list_.choose(latest - entries_.begin());
  }

  Paths run(const std::string& problem) {
    if (!problem.empty()) show_page(desk_, painter_, {"Cannot start", {problem}});
    while (true) {
      const Stroke stroke = desk_.show_and_wait(painter_);
      if (!stroke.is_key()) continue;
      message_.clear();
      const bool quits = stroke.is(U'q') || shortcut_for(stroke) == "/quit" ||
                         stroke.key == control('c') || stroke.key == control('d');
      if (quits) return {};
      if (!picks(stroke) || entries_.empty()) continue;
      picked_.push_back(chosen().card.path);
      if (!comparing_ || picked_.size() == 2) return picked_;
    }
  }

 private:
  const ShelfEntry& chosen() const { return entries_[list_.chosen()]; }

  void read_shelf() {
    entries_ = shelf_.entries();
    Table table = describe_shelf(entries_);
    for (auto& row : table) row.pop_back();  // The id is shown under the list.
    const std::size_t row = list_.chosen();
    list_ = ChoiceList(std::move(table), {1, 3});
    list_.choose(row);
  }

  /// Acts on the stroke, and gives whether it picks the chosen cartridge.
  bool picks(const Stroke& stroke) {
    const std::size_t number = std::exchange(number_, 0);
    if (stroke.key >= Key{U'0'} && stroke.key <= Key{U'9'}) {
      number_ = 10 * number + (static_cast<char32_t>(stroke.key) - U'0');
      if (number_ == 0 || number_ > list_.size()) return (number_ = 0), false;
      list_.choose(number_ - 1);
      // Another digit may follow, if the list is long enough.
      return 10 * number_ > list_.size() && std::exchange(number_, 0) != 0;
    }
    if (list_.handle(stroke)) return stroke.is_click();
    if (stroke.is(U'a')) add();
    if ((stroke.is(U'r') || stroke.key == keys::del) && !entries_.empty()) remove();
    if ((stroke.is(U'o') || shortcut_for(stroke) == "/options") && !entries_.empty()) {
      show_options(desk_, painter_, chosen().card);
    }
    if (stroke.is(U't')) message_ = desk_.change_theme("");
    if (stroke.is(U'?') || shortcut_for(stroke) == "/help") show_help(desk_, painter_);
    if (stroke.is(U'c') || stroke.key == Key::escape) {
      comparing_ = stroke.is(U'c');
      picked_.clear();
    }
    return stroke.key == Key::enter;
  }

  void add() {
    const auto typed = ask_for_path(desk_, painter_, "Add a story, a world, or a folder of them");
    if (!typed || trimmed(*typed).empty()) return;
    const auto [cards, refusals] = shelf_.add_all(std::array{typed_path(*typed)});
    read_shelf();
    if (!cards.empty()) {
      const auto id = [](const ShelfEntry& entry) { return entry.card.id; };
      list_.choose(std::ranges::find(entries_, cards[0].id, id) - entries_.begin());
      message_ = cards.size() == 1 ? fmt::format("Added {}.", cards[0].label.title)
                                   : fmt::format("Added {} cartridges.", cards.size());
    }
    if (!refusals.empty()) show_page(desk_, painter_, {"Not added", refusals});
  }

  void remove() {
    const ShelfCard card = chosen().card;
    const std::string question = fmt::format("Remove {}? Its saves are kept.", card.label.title);
    if (!card.bundled && !confirm(desk_, painter_, question)) return;
    try {
      shelf_.remove(card.id);
      message_ = fmt::format("Removed {}.", card.label.title);
    } catch (const BadInput& error) {
      message_ = error.what();
    }
    read_shelf();
  }

  std::string heading() const {
    if (!comparing_) return "Choose a cartridge";
    return picked_.empty() ? "Side by side: choose the left one"
                           : "Side by side: choose the right one";
  }

  void paint(Canvas& canvas) {
    constexpr int widest = 110;
    const Palette& palette = desk_.palette();
    const bool roomy = canvas.rows() >= 14;
    const int columns = std::min(canvas.columns() - 2, widest);
    const int left = (canvas.columns() - columns) / 2;
    const int top = roomy ? 1 : 0;
    const int after_name = canvas.write({left, top}, "◖◗ Twinlamp", palette.heading());
    canvas.write({after_name + 3, top}, heading(),
                 comparing_ ? palette.heading() : palette.quiet());

    const int list_top = roomy ? 3 : 1;
    const int rows =
        std::min(static_cast<int>(list_.size()) + 1, canvas.rows() - list_top - (roomy ? 6 : 1));
    list_.paint(canvas, {left, list_top, columns, rows}, palette);
    if (roomy && !entries_.empty())
      paint_details(canvas,
                    {left, list_top + rows + 1, columns, canvas.rows() - list_top - rows - 2});
    const std::string_view hints =
        "Enter plays  a add  r remove  c compare  o options  t theme  ? help  q quit";
    paint_footer(canvas, message_.empty() ? palette.quiet() : palette.selected(),
                 message_.empty() ? hints : message_, "");
  }

  void paint_details(Canvas& canvas, Area area) const {
    const CartridgeLabel& label = chosen().card.label;
    const std::string line =
        fmt::format("{}{}{} · id {}", label.title, label.author.empty() ? "" : ", by ",
                    label.author, chosen().card.id);
    canvas.write({area.left, area.top}, clipped(line, area.columns), desk_.palette().quiet());
    const std::vector<std::string_view> rows = wrapped(chosen().problem, area.columns);
    for (int i = 0; i < std::min<int>(area.rows - 1, static_cast<int>(rows.size())); ++i) {
      canvas.write({area.left, area.top + 1 + i}, rows[i], desk_.palette().plain());
    }
  }

  Desk& desk_;
  const Shelf shelf_;
  const Painter painter_ = [this](Canvas& canvas) { paint(canvas); };
  std::vector<ShelfEntry> entries_;
  ChoiceList list_{describe_shelf({}), {1}};
  std::string message_;
  std::size_t number_ = 0;  ///< As far as it has been typed.
  bool comparing_ = false;
  Paths picked_;
};

}  // namespace

Paths choose_from_menu(Desk& desk, const std::string& problem) { return Menu(desk).run(problem); }

}  // namespace twinlamp::frontends
