#include "twinlamp/frontends/terminal/menu.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include <fmt/core.h>

#include "twinlamp/frontends/terminal/entry_pane.hpp"
#include "twinlamp/frontends/terminal/line_editor.hpp"
#include "twinlamp/frontends/terminal/options_panel.hpp"
#include "twinlamp/frontends/terminal/panels.hpp"
#include "twinlamp/frontends/terminal/shelf_list.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/adding.hpp"
#include "twinlamp/session/text/counting.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

using Paths = std::vector<std::filesystem::path>;

enum class MenuAction {
  order,
  about,
  help,
  rename,
  add,
  compare,
  theme,
  options,
  fetch,
  remove,
  quit
};

/// Letters are for the search, so each action has a named key, and most a control key too.
struct MenuKey {
  Key key;
  Key other_key;
  MenuAction action;
  std::string_view names;
  std::string_view help;
};

constexpr MenuKey menu_keys[] = {
    {keys::tab, keys::tab, MenuAction::order, "Tab", "order by title, author or last played"},
    {Key::right, Key::right, MenuAction::about, "Right", "all about the chosen one"},
    {function_key(1), control('g'), MenuAction::help, "F1  Ctrl-G", "this page"},
    {function_key(2), control('r'), MenuAction::rename, "F2  Ctrl-R", "rename it"},
    {function_key(4), control('a'), MenuAction::add, "F4  Ctrl-A",
     "add a story, world, folder, zip file or address"},
    {function_key(5), control('b'), MenuAction::compare, "F5  Ctrl-B", "play two side by side"},
    {function_key(6), control('t'), MenuAction::theme, "F6  Ctrl-T", "the next theme"},
    {function_key(8), control(']'), MenuAction::options, "F8  Ctrl-]", "its options"},
    {function_key(9), control('k'), MenuAction::fetch, "F9  Ctrl-K",
     "fetch Zork I, II and III from GitHub"},
    {keys::del, control('x'), MenuAction::remove, "Del Ctrl-X", "remove it, and keep its saves"},
    {function_key(10), control('q'), MenuAction::quit, "F10 Ctrl-Q", "quit"},
};

std::optional<MenuAction> action_for(const Stroke& stroke) {
  if (stroke.key == control('c') || stroke.key == control('d')) return MenuAction::quit;
  if (stroke.is(U'?')) return MenuAction::help;
  for (const MenuKey& row : menu_keys) {
    if (stroke.key == row.key || stroke.key == row.other_key) return row.action;
  }
  return std::nullopt;
}

Page menu_help() {
  Table table{{"Letters", "search titles, authors, headlines and years"},
              {"Esc", "show all again"},
              {"Enter, click", "play the chosen one"}};
  for (const MenuKey& row : menu_keys)
    table.push_back({std::string(row.names), std::string(row.help)});
  Page page{"Help", lines_of(table)};
  page.lines.insert(page.lines.end(),
                    {"", "In a game, F1 lists its keys, and F3 comes back here."});
  return page;
}

/// As many as there is room for, of which the first is the last to go.
std::string menu_hints(int columns) {
  std::string hints;
  for (const std::string_view hint :
       {"F1 help", "Ctrl-Q quit", "Enter play", "Tab order", "F4 add", "F2 rename", "Del remove",
        "F5 compare", "F6 theme", "F8 options"}) {
    if (!hints.empty() && columns_of(hints) + 2 + columns_of(hint) > columns) break;
    hints.append(hints.empty() ? "" : "  ") += hint;
  }
  return hints;
}

class Menu {
 public:
  explicit Menu(Desk& desk) : desk_(desk) {}

  Paths run(const std::string& problem) {
    if (!problem.empty()) show_page(desk_, painter_, {"Cannot start", {problem}});
    while (true) {
      const Stroke stroke = next_stroke();
      if (!stroke.is_key()) continue;
      message_.clear();
      const std::optional<MenuAction> action = stroke.pasted ? std::nullopt : action_for(stroke);
      if (action == MenuAction::quit) return {};
      if (action) {
        attempt(*action);
      } else if (picks(stroke) && list_.chosen() != nullptr) {
        picked_.push_back(list_.chosen()->card.path);
        if (!comparing_ || picked_.size() == 2) return picked_;
        search_for("");
      }
    }
  }

 private:
  /// The chosen cartridge is loaded only when the keys have paused, so that the list keeps up.
  Stroke next_stroke() {
    constexpr int pause_ms = 40;
    desk_.show(painter_);
    const ShelfEntry* entry = list_.chosen();
    if (entry == nullptr || pane_.has_loaded(*entry)) return desk_.console().wait();
    const Stroke stroke = desk_.console().wait(pause_ms);
    if (stroke.key == keys::timed_out) pane_.load(*entry);
    return stroke;
  }

  /// Acts on the stroke, and gives whether it picks the chosen cartridge.
  bool picks(const Stroke& stroke) {
    if (list_.handle(stroke)) return stroke.is_click();
    if (stroke.key == Key::enter) return !stroke.pasted;
    if (stroke.key == Key::escape) {
      if (query_.empty()) stop_comparing();
      search_for("");
    } else if (stroke.key != Key::left && query_.handle(stroke)) {
      list_.search(query_.text());
    }
    return false;
  }

  void stop_comparing() {
    comparing_ = false;
    picked_.clear();
  }

  void search_for(const std::string& text) {
    query_.set(text);
    list_.search(text);
  }

  void attempt(MenuAction action) {
    try {
      act(action);
    } catch (const BadInput& error) {
      message_ = error.what();
    }
  }

  void act(MenuAction action) {
    const ShelfEntry* entry = list_.chosen();
    switch (action) {
      case MenuAction::order: return change_order();
      case MenuAction::help: return show_page(desk_, painter_, menu_help());
      case MenuAction::add: return add();
      case MenuAction::fetch: return fetch();
      case MenuAction::theme: message_ = desk_.change_theme(""); return;
      case MenuAction::compare:
        picked_.clear();
        comparing_ = true;
        return;
      case MenuAction::about: return entry ? show_about(*entry) : void();
      case MenuAction::rename: return entry ? rename(entry->card) : void();
      case MenuAction::remove: return entry ? remove(entry->card) : void();
      case MenuAction::options: return entry ? change_options(entry->card) : void();
      case MenuAction::quit: return;
    }
  }

  void read_shelf() {
    pane_.unload();
    list_.set(shelf_.entries(), list_.order());
    on_offer_ = free_stories_missing_from(list_.entries());
  }

  void change_order() {
    const std::size_t next =
        (static_cast<std::size_t>(list_.order()) + 1) % shelf_order_names.size();
    list_.set(list_.entries(), static_cast<ShelfOrder>(next));
    desk_.change_setting("order", std::string(shelf_order_names.at(next)));
  }

  void show_about(const ShelfEntry& entry) {
    if (!pane_.has_loaded(entry)) pane_.load(entry);
    show_page(desk_, painter_, pane_.page_for(entry));
  }

  void change_options(const ShelfCard& card) {
    show_options(desk_, painter_, card);
    pane_.unload();
  }

  void add() {
    const auto typed =
        ask_for_path(desk_, painter_, "Add a story, world, folder, zip file or address");
    if (!typed || trimmed(*typed).empty()) return;
    report(add_to_shelf(shelf_, std::array{typed_path(*typed).string()}, watcher()));
  }

  void fetch() {
    if (on_offer_.empty()) throw BadInput("Zork I, II and III are on the shelf already.");
    report(fetch_to_shelf(shelf_, on_offer_, watcher()));
  }

  /// Shows in the footer what is being done, and stops it at Esc or Ctrl-C.
  WorkWatcher watcher() {
    return [this, due = std::chrono::steady_clock::time_point()](const std::string& doing) mutable {
      const auto now = std::chrono::steady_clock::now();
      if (now < due) return true;
      due = now + std::chrono::milliseconds(50);
      desk_.show([&](Canvas& canvas) {
        paint(canvas);
        paint_footer(canvas, desk_.palette().selected(), doing, "Esc stops");
      });
      Console& console = desk_.console();
      return !console.take_if_pressed(Key::escape) && !console.take_if_pressed(control('c'));
    };
  }

  void report(const Additions& additions) {
    search_for("");
    read_shelf();
    if (!additions.cards.empty()) list_.choose(additions.cards.front().id);
    message_ = describe_additions(additions);
    const std::vector<std::string> omissions = describe_omissions(additions);
    if (!omissions.empty()) show_page(desk_, painter_, {"Not added", omissions});
  }

  void rename(const ShelfCard& card) {
    const auto typed = ask_for_text(desk_, painter_, "Rename", card.title(),
                                    "Ctrl-U clears it, and an empty line restores its own title.");
    if (!typed) return;
    const ShelfCard renamed = shelf_.rename(card.id, *typed);
    search_for("");
    read_shelf();
    message_ = fmt::format("Renamed to {}.", renamed.title());
  }

  void remove(const ShelfCard& card) {
    const std::string title = describe_title(*list_.chosen());
    const std::string question = fmt::format("Remove {}? Its saves are kept.", title);
    if (!card.bundled && !confirm(desk_, painter_, question)) return;
    shelf_.remove(card.id);
    read_shelf();
    message_ = fmt::format("Removed {}.", title);
  }

  void paint(Canvas& canvas) {
    constexpr int widest = 180;
    const Palette& palette = desk_.palette();
    const int columns = std::min(canvas.columns() - 2, widest);
    const int left = (canvas.columns() - columns) / 2;
    const int spacing = canvas.rows() >= 14 ? 1 : 0;
    paint_heading(canvas, {left, spacing, columns, 1});

    const int top = 1 + 2 * spacing;
    Area body{left, top, columns, canvas.rows() - top - 1 - spacing};
    if (!on_offer_.empty() && canvas.rows() >= 10) {
      body.rows -= 1;
      paint_offer(canvas, {left, canvas.rows() - 2, columns, 1});
    }
    Area pane;
    if (columns >= 72) {
      const int across = std::clamp(columns * 2 / 5 - 2, 28, 60);
      pane = {left + columns - across, top, across, body.rows};
      body.columns -= across + 3;
    } else if (body.rows >= 12) {
      const int down = std::clamp(body.rows / 3, 5, 12);
      pane = {left, top + body.rows - down, columns, down};
      body.rows -= down + 1;
    }
    list_.paint(canvas, body, palette);
    if (pane.rows > 0 && list_.chosen() != nullptr) pane_.paint(canvas, pane, *list_.chosen());
    paint_footer(canvas, message_.empty() ? palette.quiet() : palette.selected(),
                 message_.empty() ? menu_hints(columns) : message_, "", left);
  }

  void paint_heading(Canvas& canvas, Area row) const {
    const Palette& palette = desk_.palette();
    int left = row.left;
    int right = row.left + row.columns;
    if (comparing_ || row.columns >= 36) {
      const std::string_view heading = !comparing_       ? "◖◗ Twinlamp"
                                       : picked_.empty() ? "Side by side: the left one?"
                                                         : "Side by side: the right one?";
      left = canvas.write({left, row.top}, heading, palette.heading()) + 3;
    }
    const std::size_t total = list_.entries().size();
    const std::string count =
        fmt::format("{}, by {}",
                    query_.empty() ? counted(total, "cartridge", "cartridges")
                                   : fmt::format("{} of {}", list_.match_count(), total),
                    list_.order() == ShelfOrder::played
                        ? "last played"
                        : shelf_order_names.at(static_cast<std::size_t>(list_.order())));
    if (right - left >= columns_of(count) + 17) {
      right -= columns_of(count) + 1;
      canvas.write({right + 1, row.top}, count, palette.quiet());
    }
    if (right - left < 2) return;
    if (query_.empty()) canvas.write({left, row.top}, "Type to search", palette.quiet());
    query_.paint(canvas, {left, row.top}, right - left, palette.heading());
  }

  void paint_offer(Canvas& canvas, Area row) const {
    const Palette& palette = desk_.palette();
    const int left = canvas.write({row.left, row.top}, "F9", palette.heading());
    const std::string offer =
        fmt::format(" fetches {} from GitHub", describe_free_stories(on_offer_));
    const std::string whole = offer + " (free, under the MIT licence)";
    canvas.write({left, row.top},
                 columns_of(whole) <= row.columns - 2 ? whole : clipped(offer, row.columns - 2),
                 palette.plain());
  }

  Desk& desk_;
  const Shelf shelf_;
  const Painter painter_ = [this](Canvas& canvas) { paint(canvas); };
  ShelfList list_{shelf_.entries(), desk_.settings().order};
  std::vector<FreeStory> on_offer_ = free_stories_missing_from(list_.entries());
  EntryPane pane_{desk_};
  LineEditor query_;
  std::string message_;
  bool comparing_ = false;
  Paths picked_;
};

}  // namespace

Paths choose_from_menu(Desk& desk, const std::string& problem) { return Menu(desk).run(problem); }

}  // namespace twinlamp::frontends
