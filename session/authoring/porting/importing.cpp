#include "twinlamp/session/authoring/porting/importing.hpp"

#include <fmt/core.h>

#include "twinlamp/native/compiler/compiler.hpp"
#include "twinlamp/session/authoring/porting/survey.hpp"
#include "twinlamp/session/cartridges/borrowing/borrowed_words.hpp"
#include "twinlamp/session/cartridges/borrowing/exits.hpp"
#include "twinlamp/session/cartridges/story/fingerprint.hpp"
#include "twinlamp/session/cartridges/story/story_cartridge.hpp"
#include "twinlamp/session/cartridges/story/story_files.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/zmachine/inspect/disassembly.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;
using namespace porting;
using zmachine::in_quotes;
using zmachine::ObjectRecord;

/// The names that the library and the rule language have taken.
std::set<std::string> reserved_names() {
  native::Definition least;
  least.add_yaml("{player: {in: room}, rooms: {room: {}}}", "a world of one room");
  const auto world = native::compile(std::move(least));
  std::set<std::string> names{"action", "actor", "and",    "direction", "false", "here",
                              "in",     "is",    "it",     "none",      "not",   "noun",
                              "number", "or",    "second", "self",      "text",  "true"};
  for (const auto& [name, value] : world->constants) names.insert(name);
  for (const auto& [name, cell] : world->cells) names.insert(name);
  for (const auto& [name, routine] : world->procedures) names.insert(name);
  return names;
}

class Drafter {
 public:
  explicit Drafter(const fs::path& path)
      : path_(path),
        cartridge_(load_story(path)),
        source_(read_story_files(path).story),
        found_(survey(source_)) {}

  std::string draft() {
    if (found_.rooms.empty()) {
      throw BadInput(
          fmt::format("{}: no rooms were found; it must keep its exits in properties, as "
                      "Infocom's stories and those of Inform 6's library do",
                      path_.string()));
    }
    name_objects();
    write_heading();
    write_tables();
    write_unfinished_exits();
    write_doors();
    return std::move(text_);
  }

 private:
  template <class... Values>
  void line(fmt::format_string<Values...> form, Values&&... values) {
    (text_ += fmt::format(form, std::forward<Values>(values)...)) += '\n';
  }

  bool is_room(int number) const { return found_.rooms.contains(number); }

  /// Objects that hold others but are nowhere, or have no name, are the compiler's or the
  /// library's.
  bool is_machinery(const ObjectRecord& object) const {
    const bool is_holder = object.parent == 0 && object.child != 0 && object.properties.empty();
    return !is_room(object.number) &&
           (object.name.empty() || object.name.starts_with('(') || is_holder);
  }

  void name_objects() {
    std::set<std::string> taken = reserved_names();
    for (const auto& [property, direction] : found_.directions) taken.insert(direction);
    for (const ObjectRecord& object : source_.objects.all()) {
      if (is_machinery(object)) continue;
      std::string base = as_id(object.name);
      if (base.empty() || base.front() <= '9')
        base = (is_room(object.number) ? "room_" : "thing_") + base;
      std::string id = base;
      for (int copy = 2; !taken.insert(id).second; ++copy) id = fmt::format("{}_{}", base, copy);
      ids_[object.number] = id;
    }
  }

  /// Only the story's code knows where play starts, so it is run as far as its first room.
  int first_room() const {
    constexpr int most_questions = 8;
    const auto session = cartridge_->open({.seed = 1, .step_budget = 10'000'000});
    session->start();
    for (int asked = 0; asked < most_questions; ++asked) {
      for (const int room : found_.rooms) {
        if (session->room_id() == std::to_string(room)) return room;
      }
      if (std::holds_alternative<KeyWait>(session->wait())) session->send(KeyPress{});
      if (std::holds_alternative<LineWait>(session->wait())) session->send(Line{"no"});
    }
    return *found_.rooms.begin();
  }

  void write_heading() {
    const zmachine::StoryIdentity& identity = source_.story.identity();
    const std::string& title = cartridge_->label().title;
    line(
        "# The start of a port. Its rooms, things and prose are read from the story when it "
        "loads.");
    line("id: {}-port", as_id(title).empty() ? "story" : as_id(title));
    line("title: {}", in_quotes(title + " (port)"));
    line("player: {{in: {}}}\n", ids_.at(first_room()));
    line("borrow:\n  story:");
    line("    title: {}", in_quotes(title));
    line("    release: {}", identity.release);
    line("    serial: {}", in_quotes(printable(identity.serial)));
    line("    sha256: {}", in_quotes(sha256_of(source_.story)));
    line("    file: {}  # Your own copy. Take this out before you share the port.",
         in_quotes(fs::absolute(path_).string()));
  }

  void write_tables() {
    line("\n  # Every room is lit and every lock undone, until you map what says otherwise.");
    line("  attributes:");
    for (const auto& [name, value] : found_.attributes) line("    {}: {}", name, value);
    line("\n  properties:");
    for (const auto& [name, value] : found_.properties) line("    {}: {}", name, value);
    line("\n  directions:");
    for (const auto& [property, name] : found_.directions) line("    {}: {}", name, property);
    for (const bool rooms : {true, false}) {
      line("\n  {}:", rooms ? "rooms" : "things");
      for (const auto& [number, id] : ids_) {
        if (is_room(number) == rooms) line("    {}: {}", id, number);
      }
    }
    line(
        "\n  # Name the strings that your rules print, by the addresses that `twinlamp inspect` "
        "gives.");
    line("  strings:");
  }

  void write_unfinished_exits() {
    line("\n# The story's code decides these exits. Each leads for now to where it seems to.");
    line("rooms:");
    for (const int room : found_.rooms) {
      std::string exits;
      for (const zmachine::PropertyRecord& property : source_.objects.find(room)->properties) {
        const auto direction = found_.directions.find(property.number);
        if (direction == found_.directions.end()) continue;
        const StoredExit stored = read_exit(source_, property);
        if (ids_.contains(stored.door)) doors_.insert(stored.door);
        if (stored.routine == 0 && (stored.to == 0 || is_room(stored.to))) continue;
        const int to = likely_destination(source_, found_, room, property);
        exits += fmt::format("      {}{}: {}  # {}\n", to != 0 ? "" : "# ", direction->second,
                             to != 0 ? ids_.at(to) : "?",
                             stored.routine != 0 ? fmt::format("routine ${:05X}", stored.routine)
                                                 : fmt::format("through object {}", stored.to));
      }
      if (!exits.empty()) text_ += fmt::format("  {}:\n    exits:\n{}", ids_.at(room), exits);
    }
  }

  void write_doors() {
    if (!doors_.empty()) line("\nthings:");
    for (const int door : doors_) line("  {}: {{traits: [door]}}", ids_.at(door));
  }

  fs::path path_;
  std::shared_ptr<const Cartridge> cartridge_;
  SourceStory source_;
  Survey found_;
  std::map<int, std::string> ids_;
  std::set<int> doors_;
  std::string text_;
};

}  // namespace

std::string draft_port(const fs::path& story) { return Drafter(story).draft(); }

}  // namespace twinlamp
