#include "twinlamp/session/authoring/porting/draft_rules.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "twinlamp/session/authoring/porting/string_rows.hpp"
#include "twinlamp/session/authoring/porting/ways_in.hpp"
#include "twinlamp/session/cartridges/borrowing/exits.hpp"
#include "twinlamp/zmachine/inspect/string_fingerprint.hpp"

namespace twinlamp::porting {
namespace {

using zmachine::Address;
using zmachine::ObjectRecord;
using zmachine::PropertyRecord;

class RuleDrafter {
 public:
  RuleDrafter(const SourceStory& source, const Survey& found, PortNames& names)
      : source_(source), found_(found), names_(names) {}

  DraftRules draft() {
    for (const int room : found_.rooms) {
      describe(room);
      draft_exits(room);
    }
    place_things();
    if (names_.uses_infocom_library) {
      draft_messages();
      draft_actions();
    } else {
      mark_surfaces();
    }
    list_routines();
    connect_rooms();
    return std::move(rules_);
  }

 private:
  bool is_room(int number) const { return found_.rooms.contains(number); }

  std::vector<std::string>& lines_of(int object) {
    return (is_room(object) ? rules_.rooms : rules_.things)[names_.object(object)];
  }

  void add_string(const std::string& key, const Row& row) {
    rules_.strings[key] = yaml_scalar(fmt::format("{}", fmt::join(row, " ")));
    if (std::ranges::count(row, space_piece) != 0) rules_.texts[space_piece] = R"(" ")";
    if (std::ranges::count(row, line_break_piece) != 0) rules_.texts[line_break_piece] = R"("\n")";
  }

  bool says_more_than_library(const Row& row) const {
    return std::ranges::any_of(row, [&](const std::string& piece) {
      return zmachine::is_string_fingerprint(piece) && !names_.library_strings.contains(piece);
    });
  }

  void describe(int room) {
    const ObjectRecord& object = *source_.objects.find(room);
    const auto is_code = [&](const PropertyRecord& property) {
      return !found_.directions.contains(property.number) && source_.routine_in(property) != 0;
    };
    if (source_.is_inform() || std::ranges::none_of(object.properties, is_code)) return;
    const Row row = row_describing(source_, found_, room);
    const PropertyRecord* own = object.property(found_.property("description"));
    const std::string prose = own != nullptr && source_.string_in(*own) != 0
                                  ? source_.view.text(source_.string_in(*own))
                                  : "";
    if (row.empty() || row.front() == zmachine::string_fingerprint(prose)) return;
    const std::string id = names_.fresh_id(names_.object(room) + "_view");
    add_string(id, row);
    lines_of(room).push_back(fmt::format("description: \"{{{}}}\"", id));
  }

  void draft_exits(int room) {
    std::vector<std::string> exits;
    for (const PropertyRecord& property : source_.objects.find(room)->properties) {
      const auto direction = names_.borrowing.directions.find(property.number);
      if (direction == names_.borrowing.directions.end()) continue;
      const std::string& way = direction->second.name;
      const StoredExit stored = read_exit(source_, property);
      if (stored.variable) draft_condition(room, way, *stored.variable);
      if (!names_.uses_infocom_library) mark_door(stored.door);
      if (stored.routine == 0 && (stored.to == 0 || is_room(stored.to))) continue;
      const std::string to = names_.object(ways_.destination_of(room, property));
      const std::string why = stored.routine != 0 ? fmt::format("routine {:05X}", stored.routine)
                                                  : fmt::format("through object {}", stored.to);
      const std::string exit =
          names_.uses_infocom_library ? fmt::format("{{to: {}, special: true}}", to) : to;
      exits.push_back(to.empty() ? fmt::format("  # {}: ?  # {}", way, why)
                                 : fmt::format("  {}: {}  # {}", way, exit, why));
    }
    if (exits.empty()) return;
    lines_of(room).emplace_back("exits:");
    std::ranges::copy(exits, std::back_inserter(lines_of(room)));
  }

  /// A port on the standard library is only for walking about in, so there the exit stays open.
  void draft_condition(int room, const std::string& way, int variable) {
    if (!names_.uses_infocom_library || !variables_.insert(variable).second) return;
    const std::string id = names_.fresh_id(fmt::format("{}_{}_open", names_.object(room), way));
    rules_.conditions[names_.object(room) + " " + way] = id;
    const bool is_set = code_.first_value(variable + zmachine::first_global) != 0;
    rules_.variables[id] = fmt::format("{}  # G{:02X}", is_set, variable);
  }

  void mark_door(int door) {
    if (!names_.object(door).empty() && !is_room(door) && doors_.insert(door).second) {
      lines_of(door).emplace_back("traits: [door]");
    }
  }

  /// ZILF's surfaces are containers too, and the standard library's are not.
  void mark_surfaces() {
    for (const auto& [number, named] : names_.borrowing.things) {
      const ObjectRecord& thing = *source_.objects.find(number);
      if (thing.has(found_.attribute("surface")) && thing.has(found_.attribute("container"))) {
        lines_of(number).emplace_back("container: false");
      }
    }
  }

  void place_things() {
    for (const auto& [number, named] : names_.borrowing.things) {
      const auto moved = found_.moved_at_start.find(number);
      const bool has_moved = moved != found_.moved_at_start.end();
      const int parent = has_moved ? moved->second : source_.objects.find(number)->parent;
      const bool is_held = parent != 0 && parent == found_.player;
      const std::string holder = is_held ? "player" : names_.object(parent);
      const bool needs_saying = has_moved || (is_held && names_.object(parent).empty());
      if (needs_saying && number != found_.player && !holder.empty() && !is_shared(number)) {
        lines_of(number).push_back("in: " + holder);
      }
    }
  }

  /// Inform moves such a thing to each room as the player gets there.
  bool is_shared(int thing) const {
    return source_.is_inform() &&
           source_.objects.find(thing)->property(found_.property("shares")) != nullptr;
  }

  void draft_messages() {
    for (const auto& [key, row] : rows_of_messages(source_, found_)) {
      const std::string name(bare_name(key));
      if (row.empty() || (!says_more_than_library(row) && !names_.lacking.contains(name))) continue;
      add_string(key, row);
      names_.lacking.erase(name);
    }
  }

  void draft_actions() {
    for (const auto& [number, action] : names_.borrowing.grammar->actions) {
      const Address routine = code_.routine_of_action(number);
      const Row row = row_printed_by(source_, code_, routine);
      const bool is_new = names_.actions.contains(action.name);
      if (!row.empty() && (is_new || says_more_than_library(row))) {
        const std::string id = names_.fresh_id(action.name + "_says");
        add_string(id, row);
        rules_.actions[action.name] = fmt::format("{{execute: {{tell: {}}}}}", id);
      } else if (is_new) {
        rules_.actions[action.name] = "{}";
        rules_.to_do.push_back(fmt::format("the action {}: routine {:05X}", action.name, routine));
      }
    }
  }

  void list_routines() {
    std::set<std::string> lines;
    for (const auto& [address, routine] : code_.routines()) {
      std::set<std::string> actions;
      for (const zmachine::Instruction& instruction : routine.instructions) {
        for (const int action : code_.actions_tested_by(instruction)) {
          // The library has two actions for the story's one, by whether a direction was given.
          actions.insert(names_.action(action) == "head_for" ? "go" : names_.action(action));
        }
      }
      actions.erase("");
      for (const auto& [object, property] : routine.owners) {
        const std::string id = names_.object(object);
        const bool is_ours = names_.rooms.contains(id) || names_.things.contains(id);
        if (!is_ours || found_.directions.contains(property)) continue;
        lines.insert(fmt::format("{}: routine {:05X}{}{}", id, address,
                                 actions.empty() ? "" : ", for ", fmt::join(actions, " ")));
      }
    }
    std::ranges::copy(lines, std::back_inserter(rules_.to_do));
  }

  void connect_rooms() {
    std::map<int, std::vector<std::string>> moves;
    for (const int room : ways_.rooms_without_entrance()) {
      const std::string id = names_.object(room);
      const std::optional<CodedMove> move = ways_.move_to(room);
      const bool can_draft =
          move && !names_.object(move->object).empty() && !names_.action(move->action).empty();
      if (can_draft) {
        moves[move->object].push_back(fmt::format(
            "  - {{instead: {}, {}travel: {}}}  # Its conditions are still to do.",
            names_.action(move->action), is_room(move->object) ? "as: holder, " : "", id));
        continue;
      }
      const std::vector<Address> routines = ways_.routines_leading_to(room);
      rules_.to_do.push_back(fmt::format("a way into {}{}{:05X}", id,
                                         routines.empty() ? "" : ": routine ",
                                         fmt::join(routines, ", ")));
    }
    for (const auto& [object, lines] : moves) {
      lines_of(object).emplace_back("rules:");
      std::ranges::copy(lines, std::back_inserter(lines_of(object)));
    }
  }

  const SourceStory& source_;
  const Survey& found_;
  PortNames& names_;
  CodeIndex code_{source_};
  WayFinder ways_{source_, code_, found_};
  DraftRules rules_;
  std::set<int> variables_;
  std::set<int> doors_;
};

}  // namespace

DraftRules draft_rules(const SourceStory& source, const Survey& found, PortNames& names) {
  return RuleDrafter(source, found, names).draft();
}

}  // namespace twinlamp::porting
