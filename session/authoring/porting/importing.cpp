#include "twinlamp/session/authoring/porting/importing.hpp"

#include <array>

#include <fmt/format.h>

#include "twinlamp/native/library/library.hpp"
#include "twinlamp/session/authoring/new_world.hpp"
#include "twinlamp/session/authoring/porting/draft_rules.hpp"
#include "twinlamp/session/cartridges/borrowing/borrowed_words.hpp"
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

/// A trait of the standard library, and the survey's name for the attribute that gives it.
struct StandardTrait {
  const char* name;
  const char* surveyed;
  bool when_absent = false;
};

constexpr std::array<StandardTrait, 18> standard_traits{{
    {"fixed", "portable", true},
    {"fixed", "fixed"},
    {"dark", "lit", true},
    {"lit", "lit"},
    {"scenery", "scenery"},
    {"hidden", "hidden"},
    {"container", "container"},
    {"surface", "surface"},
    {"transparent", "transparent"},
    {"openable", "openable"},
    {"open", "open"},
    {"edible", "edible"},
    {"enterable", "vehicle"},
    {"wearable", "wearable"},
    {"worn", "worn"},
    {"switchable", "light_source"},
    {"proper", "proper"},
    {"plural", "plural"},
}};

class Drafter {
 public:
  Drafter(const fs::path& path, const SourceStory& source, const Survey& found)
      : path_(path), source_(source), found_(found) {}

  std::string draft() {
    write_heading();
    write_borrowing();
    write_table("", "variables", rules_.variables, "Each opens the exits that `conditions` gives.");
    write_table("", "texts", rules_.texts);
    write_table("", "actions", rules_.actions);
    write_entities("rooms", rules_.rooms);
    write_entities("things", rules_.things);
    if (!rules_.to_do.empty()) {
      line("\n# To do. `twinlamp inspect STORY --routine ADDRESS` shows what each routine does.");
    }
    for (const std::string& job : rules_.to_do) line("#   {}", job);
    return std::move(text_);
  }

 private:
  template <class... Values>
  void line(fmt::format_string<Values...> form, Values&&... values) {
    (text_ += fmt::format(form, std::forward<Values>(values)...)) += '\n';
  }

  void write_table(std::string_view indent, std::string_view key, const DraftTable& entries,
                   std::string_view comment = "") {
    if (entries.empty()) return;
    line("");
    if (!comment.empty()) line("{}# {}", indent, comment);
    line("{}{}:", indent, key);
    for (const auto& [name, value] : entries) line("{}  {}: {}", indent, name, value);
  }

  void write_entities(std::string_view key,
                      const std::map<std::string, std::vector<std::string>>& entities) {
    if (!entities.empty()) line("\n{}:", key);
    for (const auto& [id, lines] : entities) line("  {}:\n    {}", id, fmt::join(lines, "\n    "));
  }

  void write_heading() {
    line("# The start of a port. Its rooms, things and prose are read from the story as it loads.");
    line("id: {}-port", as_id(title_).empty() ? "story" : as_id(title_));
    line("ifid: {}", new_ifid());
    line("title: {}", in_quotes(title_ + " (port)"));
    const std::string first_room = names_.object(found_.first_room);
    if (!names_.uses_infocom_library) return line("player: {{in: {}}}", first_room);
    line("uses: [{}]", native::infocom_library);
    line("\nprocedures:\n  set_up:\n    - move_first: player to {}", first_room);
    std::vector<std::string_view> of_every_room;
    for (const char* trait : {"dry", "lit"}) {
      if (!found_.attributes.contains(trait)) of_every_room.emplace_back(trait);
    }
    if (of_every_room.empty()) return;
    line("\nkinds:\n  room: {{traits: [{}]}}  # No attribute was found for this.",
         fmt::join(of_every_room, ", "));
  }

  void write_borrowing() {
    const zmachine::StoryIdentity& identity = source_.story.identity();
    line("\nborrow:\n  story:");
    line("    title: {}", in_quotes(title_));
    line("    release: {}", identity.release);
    line("    serial: {}", in_quotes(printable(identity.serial)));
    line("    sha256: {}", in_quotes(sha256_of(source_.story)));
    line("    file: {}  # Your own copy. Take this out before you share the port.",
         in_quotes(fs::absolute(path_).string()));
    write_table("  ", "attributes", attributes(), "These and the properties are guesses.");
    write_table("  ", "properties", properties());
    write_table("  ", "directions", names_.directions);
    write_table("  ", "rooms", names_.rooms);
    write_table("  ", "things", names_.things);
    write_table("  ", "conditions", rules_.conditions);
    DraftTable blanks;
    if (names_.uses_infocom_library && found_.blank != found_.attribute("ruined")) {
      blanks["nothing_named"] = std::to_string(found_.blank);
    }
    if (!names_.actions.empty() || !blanks.empty()) text_ += "\n  grammar:";
    write_table("    ", "blanks", blanks);
    write_table("    ", "actions", names_.actions);
    if (!names_.lacking.empty()) {
      line(
          "\n  # The library's things and strings that were not found. Each string prints its own");
      line("  # name until you give it under `strings`.\n  lacks:");
    }
    for (const std::string& name : names_.lacking) line("    - {}", name);
    line("\n  # Name the strings that your rules print, by the fingerprints that `inspect` gives.");
    line("  strings:");
    for (const auto& [name, row] : rules_.strings) line("    {}: {}", name, row);
  }

  DraftTable attributes() const {
    DraftTable table;
    if (names_.uses_infocom_library) {
      for (const auto& [trait, number] : found_.attributes) table[trait] = std::to_string(number);
      return table;
    }
    for (const auto& [name, surveyed, when_absent] : standard_traits) {
      const int number = found_.attribute(surveyed);
      if (number >= 0) table[name] = fmt::format("{}{}", when_absent ? "not " : "", number);
    }
    return table;
  }

  DraftTable properties() const {
    DraftTable table;
    for (const auto& [name, reading, number] : found_.properties) {
      table[name] = fmt::format("{} {}", reading, number);
    }
    if (names_.uses_infocom_library) return table;
    for (const char* name : {"size", "capacity", "mentions"}) table.erase(name);
    return table;
  }

  const fs::path& path_;
  const SourceStory& source_;
  const Survey& found_;
  std::string title_ = load_story(path_)->label().title;
  PortNames names_ = name_parts(source_, found_);
  DraftRules rules_ = draft_rules(source_, found_, names_);
  std::string text_;
};

}  // namespace

std::string draft_port(const fs::path& story) {
  const SourceStory source(read_story_files(story).story);
  const Survey found = survey(source);
  if (found.rooms.empty()) {
    throw BadInput(
        fmt::format("{}: no rooms were found; it must keep its exits in properties, as "
                    "Infocom's stories and those of Inform 6's library do",
                    story.string()));
  }
  return Drafter(story, source, found).draft();
}

}  // namespace twinlamp
