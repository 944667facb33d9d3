#include "twinlamp/session/authoring/porting/string_rows.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/authoring/porting/experiment.hpp"
#include "twinlamp/zmachine/inspect/string_fingerprint.hpp"

namespace twinlamp::porting {
namespace {

using namespace zmachine;

/// Words that a reply repeats, and the piece that prints them.
struct Echo {
  std::string words;
  std::string piece;
};

/// Empty for a letter or digit, which would be the story's prose.
std::string piece_for(char character) {
  constexpr std::string_view punctuation = ".,!?\"'()[]:;-";
  if (character == ' ') return space_piece;
  if (character == '\n') return line_break_piece;
  return punctuation.find(character) != punctuation.npos ? std::string(1, character) : "";
}

std::string piece_for_string(const std::string& string) {
  return string == "." || string == "?" || string == "!" || string == "\"."
             ? string
             : string_fingerprint(string);
}

/// Cuts a reply's text into the strings that it was printed from.
Row row_of(const SourceStory& source, std::string_view text, std::span<const Address> strings,
           const Echo& echo) {
  Row row;
  while (!text.empty()) {
    const auto printed = std::ranges::find_if(strings, [&](Address address) {
      const std::string string = source.has_string(address) ? source.view.text(address) : "";
      return !string.empty() && text.starts_with(string);
    });
    std::size_t length = 1;
    if (!echo.words.empty() && text.starts_with(echo.words)) {
      row.push_back(echo.piece);
      length = echo.words.size();
    } else if (printed != strings.end()) {
      const std::string string = source.view.text(*printed);
      row.push_back(piece_for_string(string));
      length = string.size();
      strings = {printed + 1, strings.end()};
    } else {
      row.push_back(piece_for(text.front()));
      if (row.back().empty()) return {};
    }
    text.remove_prefix(length);
  }
  return row;
}

struct Probe {
  std::string key;
  std::vector<std::string> commands;  ///< The reply to the last is the message.
  Echo echo;
};

std::vector<Probe> probes_for(const SourceStory& source, const Survey& found) {
  const Sample& absent = found.samples[0];
  const Sample& thing = found.samples[2];
  const std::string take = "take " + thing.noun;
  const Echo name{thing.name, "noun"};
  std::vector<Probe> probes{
      {"pardon", {""}},
      {"word_unknown(word)", {"xqzvy"}, {"xqzvy", "word"}},
      {"word_misused(word)", {"take drop"}, {"drop", "word"}},
      {"verb_missing", {thing.noun}},
      {"sentence_unknown", {"inventory " + thing.noun}},
      {"too_many_nouns", {fmt::format("put {0} in {0} on {0}", thing.noun)}},
      {"one_absent", {"take " + absent.noun}, {absent.noun, "absent_words()"}},
      {"taken", {take}, name},
      {"already_held", {take, take}, name},
      {"dropped", {take, "drop " + thing.noun}, name},
      {"inventory_heading", {take, "inventory"}},
      {"unremarkable", {"examine " + thing.noun}, name},
      {"waiting", {"wait"}}};
  for (const auto& [property, direction] : found.directions) {
    const bool is_compass_point = direction.size() > 4 && source.word(direction) != nullptr;
    if (!is_compass_point || source.objects.find(found.first_room)->property(property)) continue;
    probes.push_back({"no_way", {direction}});
    break;
  }
  return probes;
}

}  // namespace

Row row_printed_by(const SourceStory& source, const CodeIndex& code, Address routine) {
  Row row;
  bool has_ended_line = false;
  for (const Instruction& instruction : code.instructions(routine)) {
    const std::string_view name = instruction.opcode->name;
    const Operand& operand = instruction.operands[0];
    if (has_ended_line) return name == "rtrue" ? row : Row();
    if (instruction.opcode->has(trait::has_text)) {
      row.push_back(piece_for_string(source.view.text(instruction.tail)));
      if (name == "print_ret") return row;
    } else if (name == "print_obj" && code.is_global(operand, "noun")) {
      row.emplace_back("noun");
    } else if (name == "print_obj" && code.is_global(operand, "second")) {
      row.emplace_back("second");
    } else if (name == "new_line") {
      has_ended_line = true;
    } else {
      break;
    }
  }
  return {};
}

/// The room is emptied and lit, and the player walks straight there.
Row row_describing(const SourceStory& source, const Survey& found, int room) {
  Experiment experiment(source);
  const std::string way = experiment.open_way_to(room, found);
  for (const char* trait : {"lit", "dry"})
    experiment.set_attribute(room, found.attribute(trait), true);
  for (const ObjectRecord& object : source.objects.all()) {
    if (object.parent != room || object.number == found.player) continue;
    experiment.set_attribute(object.number, found.attribute("hidden"), true);
    if (found.attribute("hidden") < 0) experiment.move(object.number, 0);
  }
  if (experiment.begin(found.rooms) == 0) return {};
  if (room != found.first_room) experiment.type(way);
  const Said said = experiment.type("look");
  const std::string heading = source.objects.find(room)->name + "\n";
  if (!said.text.starts_with(heading)) return {};
  return row_of(source, std::string_view(said.text).substr(heading.size()), said.strings, {});
}

std::vector<std::pair<std::string, Row>> rows_of_messages(const SourceStory& source,
                                                          const Survey& found) {
  std::vector<std::pair<std::string, Row>> rows;
  if (found.samples.empty()) return rows;
  for (const Probe& probe : probes_for(source, found)) {
    Experiment experiment(source);
    experiment.move(found.samples[0].object, 0);
    experiment.make_plain(found.samples[2].object, {found.attribute("portable")});
    experiment.move(found.samples[2].object, found.first_room);
    experiment.begin(found.rooms);
    Said said;
    for (const std::string& command : probe.commands) said = experiment.type(command);
    // What follows the first line is a timer's, or a list.
    const std::string_view line = std::string_view(said.text).substr(0, said.text.find('\n'));
    rows.emplace_back(probe.key, row_of(source, line, said.strings, probe.echo));
  }
  return rows;
}

}  // namespace twinlamp::porting
