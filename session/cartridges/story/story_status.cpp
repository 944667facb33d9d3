#include "twinlamp/session/cartridges/story/story_status.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string_view>
#include <variant>
#include <vector>

#include "twinlamp/session/cartridges/story/status_line.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/zmachine/objects/player_finder.hpp"
#include "twinlamp/zmachine/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace z = zmachine;

/// A taller upper window may be a menu, a form or a quotation.
constexpr std::size_t most_status_rows = 3;

struct TopOfScreen {
  std::string text;  ///< The first two rows that have any, one after the other.
  std::size_t first_row_size = 0;
  std::size_t window_rows = 0;

  std::string_view first_row() const { return std::string_view(text).substr(0, first_row_size); }
};

TopOfScreen top_of_screen(const std::vector<z::Cell>& cells, std::size_t columns) {
  TopOfScreen top{.window_rows = cells.size() / columns};
  top.text.reserve(2 * columns + 4);
  for (std::size_t row = 0; row < std::min(top.window_rows, most_status_rows); ++row) {
    for (std::size_t i = row * columns; i < (row + 1) * columns; ++i) {
      const char16_t character = cells[i].flowing ? u' ' : std::max(cells[i].character, u' ');
      character < 0x80 ? top.text.push_back(static_cast<char>(character))
                       : z::append_utf8(top.text, character);
    }
    if (top.first_row_size != 0) break;
    if (trimmed(top.text).empty()) top.text.clear();
    top.first_row_size = top.text.size();
    if (!top.text.empty()) top.text += "  ";
  }
  return top;
}

TopOfScreen top_of_screen(const z::Machine& machine) {
  return std::visit(
      [](const auto& model) { return top_of_screen(model.cells(), model.size().columns); },
      machine.surroundings.screen);
}

z::FoundRoom find_room(const z::Machine& machine, std::string_view status_text) {
  return z::find_players_room(machine.memory, machine.processor.objects(), machine.strings,
                              status_text);
}

z::Word global(const z::Machine& machine, int index) {
  return machine.memory.word(machine.memory.global_address(index));
}

bool shows_time(const z::Machine& machine) {
  return machine.story.version() == 3 &&
         (machine.memory.byte(z::header::flags1) & z::header::time_game) != 0;
}

/// False for a label such as "Mode:", for a gauge or a border, and for the "(identifier)" that
/// Inform gives to an object with no name.
bool could_name_a_room(std::string_view text) {
  // In UTF-8, these bytes begin the arrows, the lines of boxes and the blocks.
  constexpr std::array<std::string_view, 4> drawing{"\xE2\x86", "\xE2\x94", "\xE2\x95", "\xE2\x96"};
  const auto has = [text](std::string_view part) { return text.find(part) != text.npos; };
  const auto is_letter = [](z::Byte byte) { return byte >= 0x80 || std::isalpha(byte) != 0; };
  return std::ranges::any_of(text, is_letter) && !text.starts_with('(') && !text.ends_with(':') &&
         !has(": ") && std::ranges::none_of(drawing, has);
}

/// Chooses between the object's name and the words at the left of the status line. The words are
/// better where the story works the name out, as it does in the dark; but they may be anything.
std::string room_name(const z::Machine& machine, const TopOfScreen& top, const Status& shown) {
  const z::FoundRoom room = find_room(machine, top.text);
  std::string name = name_of(machine, room.object);
  if (!could_name_a_room(name)) name.clear();
  if (!name.empty()) name[0] = static_cast<char>(std::toupper(static_cast<z::Byte>(name[0])));
  if (room.is_shown || !could_name_a_room(shown.room)) return name;

  if (!name.empty()) {
    const bool is_usual_layout =
        shown.score && shown.moves && top.first_row().find('/') == std::string_view::npos;
    return is_usual_layout || lower_case(shown.room).starts_with("dark") ? shown.room : name;
  }
  const bool has_figures = shown.score || shown.moves || shown.time;
  const bool is_at_left = top.text.find_first_not_of(' ') <= 2;
  const std::size_t most_rows = room.object != 0 ? most_status_rows : 1;
  return has_figures || (is_at_left && top.window_rows <= most_rows) ? shown.room : "";
}

}  // namespace

std::string name_of(const z::Machine& machine, z::Word object) {
  const z::ObjectTable& objects = machine.processor.objects();
  if (!objects.contains(object)) return {};
  return printable(machine.strings.counted_string_at(objects.property_table(object)).utf8);
}

z::Word room_of(const z::Machine& machine) {
  if (machine.story.version() > 3) return find_room(machine, top_of_screen(machine).text).object;
  // In the dark, Inform's first global holds the darkness, and not the room.
  const z::Word found = machine.story.is_by_inform6() ? find_room(machine, "").object : 0;
  const z::Word room = found != 0 ? found : global(machine, 0);
  return machine.processor.objects().contains(room) ? room : 0;
}

z::Word player_of(const z::Machine& machine) {
  if (machine.story.version() > 3) return find_room(machine, top_of_screen(machine).text).player;
  return find_room(machine, name_of(machine, global(machine, 0))).player;
}

ScoreAndMoves score_and_moves_of(const z::Machine& machine) {
  if (machine.story.version() > 3) {
    const Status shown = read_status_line(top_of_screen(machine).first_row());
    return {shown.score, shown.moves};
  }
  if (shows_time(machine)) return {};
  return {z::as_signed(global(machine, 1)), global(machine, 2)};
}

Status status_of(const z::Machine& machine) {
  if (machine.story.version() > 3) {
    const TopOfScreen top = top_of_screen(machine);
    Status status = read_status_line(top.first_row());
    status.room = room_name(machine, top, status);
    return status;
  }
  const auto [score, moves] = score_and_moves_of(machine);
  Status status{name_of(machine, global(machine, 0)), score, moves};
  if (shows_time(machine)) status.time = {global(machine, 1), global(machine, 2)};
  return status;
}

}  // namespace twinlamp
