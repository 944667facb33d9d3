#include "twinlamp/frontends/plain/plain_menu.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/adding.hpp"
#include "twinlamp/session/player/shelf/browsing.hpp"
#include "twinlamp/session/player/shelf/describing.hpp"
#include "twinlamp/session/player/shelf/finding.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

class PlainMenu {
 public:
  PlainMenu(StandardStreams& streams, LineSource& source) : streams_(streams), source_(source) {}

  std::optional<std::filesystem::path> run() {
    show_shelf();
    while (true) {
      const std::string choice = ask();
      if (choice.empty() || choice == "q" || choice == "quit" || choice == "/quit")
        return std::nullopt;
      try {
        if (obey(choice)) continue;
        if (auto path = choose_or_search(choice)) return path;
      } catch (const BadInput& error) {
        if (!source_.from_terminal()) throw;
        streams_.warn(error.what());
      }
    }
  }

 private:
  void say(const std::string& line) { streams_.output() += line + '\n'; }

  void say_all(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) say(line);
  }

  std::string ask() {
    streams_.output() +=
        "Choose a number, an id or a file, or words to search for, /help or quit: ";
    std::optional<std::string> line;
    while (!(line = source_.take()) && !source_.ended()) source_.wait(nullptr, -1);
    if (!line || !source_.from_terminal()) streams_.output() += '\n';
    return std::string(trimmed(line.value_or("")));
  }

  void read_shelf() {
    entries_ = shelf_.entries();
    put_in_order(entries_, order_);
  }

  void show(std::vector<ShelfEntry> entries) {
    shown_ = std::move(entries);
    say_all(lines_of(describe_shelf(shown_)));
  }

  void show_shelf() {
    read_shelf();
    show(entries_);
    const std::vector<FreeStory> missing = free_stories_missing_from(entries_);
    if (missing.empty()) return;
    say(fmt::format("/fetch fetches {} from GitHub (free, under the MIT licence).",
                    describe_free_stories(missing)));
  }

  /// By its number in the list last shown, or by its id. Null if there is none.
  const ShelfEntry* entry_called(std::string_view name) const {
    const std::size_t number = whole_number<std::size_t>(name).value_or(0);
    if (number >= 1 && number <= shown_.size()) return &shown_[number - 1];
    for (const ShelfEntry& entry : entries_) {
      if (entry.card.id == name) return &entry;
    }
    return nullptr;
  }

  const ShelfEntry& required_entry(std::string_view name) const {
    if (const ShelfEntry* entry = entry_called(name)) return *entry;
    throw BadInput(fmt::format("no cartridge has the number or id '{}'", name));
  }

  std::optional<std::filesystem::path> choose_or_search(const std::string& choice) {
    const std::filesystem::path path = typed_path(choice);
    const ShelfEntry* entry = entry_called(choice);
    if (entry != nullptr && (entry->card.id != choice || !is_there(path))) return entry->card.path;
    std::vector<ShelfEntry> found = matching(entries_, choice);
    if (is_there(path) || found.empty()) return find_cartridge(path.string());
    show(std::move(found));
    return std::nullopt;
  }

  /// False if the line is no command, though it may start with a slash as a path does.
  bool obey(std::string_view line) {
    const std::string command = lower_case(take_until(line, ' '));
    line = trimmed(line);
    const WorkWatcher watcher = [this](const std::string&) { return !source_.take_interrupt(); };
    if (command == "/help") {
      say_all(lines_of({{"/list", "shows the whole shelf"},
                        {"/order HOW", "orders it by title, author or played"},
                        {"/about NUMBER", "tells of one cartridge"},
                        {"/rename NUMBER TITLE", "renames it; with no title, it has its own again"},
                        {"/remove NUMBER", "takes it off the shelf, and keeps its saves"},
                        {"/add FILE", "adds a story, world, folder, zip file or address"},
                        {"/fetch", "fetches Zork I, II and III from GitHub"}}));
    } else if (command == "/list") {
      show_shelf();
    } else if (command == "/order") {
      order_ = shelf_order_named(line);
      show_shelf();
      store_setting("order", lower_case(line));
    } else if (command == "/about") {
      tell_about(required_entry(line));
    } else if (command == "/rename") {
      const std::string id = required_entry(take_until(line, ' ')).card.id;
      say(fmt::format("Renamed to {}.", shelf_.rename(id, line).title()));
      read_shelf();
    } else if (command == "/remove") {
      say(fmt::format("Removed {}.", shelf_.remove(required_entry(line).card.id).title()));
      read_shelf();
    } else if (command == "/add" && !line.empty()) {
      report(add_to_shelf(shelf_, std::array{typed_path(line).string()}, watcher));
    } else if (command == "/fetch") {
      report(fetch_to_shelf(shelf_, free_stories_missing_from(entries_), watcher));
    } else {
      return false;
    }
    return true;
  }

  void tell_about(const ShelfEntry& entry) {
    const std::shared_ptr<const Cartridge> cartridge = load_to_describe(entry);
    for (const auto& [part, text] : describe_entry(entry, cartridge.get())) {
      if (!text.empty()) say(text);
    }
  }

  /// What was added becomes the numbered list.
  void report(const Additions& additions) {
    say(describe_additions(additions));
    say_all(describe_omissions(additions));
    read_shelf();
    std::vector<ShelfEntry> added = entries_;
    std::erase_if(added, [&](const ShelfEntry& entry) {
      return std::ranges::count(additions.cards, entry.card.id, &ShelfCard::id) == 0;
    });
    if (!added.empty()) show(std::move(added));
  }

  StandardStreams& streams_;
  LineSource& source_;
  const Shelf shelf_;
  ShelfOrder order_ = load_settings().order;
  std::vector<ShelfEntry> entries_;
  std::vector<ShelfEntry> shown_;  ///< The numbers stay as they were shown, whatever changes.
};

}  // namespace

std::optional<std::filesystem::path> choose_plainly(StandardStreams& streams, LineSource& source) {
  return PlainMenu(streams, source).run();
}

}  // namespace twinlamp::frontends
