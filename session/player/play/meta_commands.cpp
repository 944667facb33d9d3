#include "twinlamp/session/player/play/meta_commands.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "twinlamp/session/player/map/drawing.hpp"
#include "twinlamp/session/player/play/saving.hpp"
#include "twinlamp/session/player/saves/summaries.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/describing.hpp"

namespace twinlamp {
namespace {

using Operand = const std::string&;

void undo(Play& play, Operand) {
  const std::optional<std::string> undone = play.undo();
  if (!undone) return play.notify("There is nothing to undo.");
  play.notify_with_room("Undone: " + *undone);
}

void restart(Play& play, Operand) {
  play.restart();
  play.notify("A new game. /undo goes back to the old one.");
}

/// Stops the log, or starts it and then calls `started`.
void switch_log(Play& play, const Log& log, Operand name, const std::function<void()>& started) {
  const std::string word = lower_case(name);
  if (word == "off" || (name.empty() && play.logs().is_open(log))) {
    play.logs().close(log);
    return play.notify(fmt::format("The {} is off.", log.called));
  }
  const std::string file = name.empty() || word == "on"
                               ? play.storage().locate(NamedBy::twinlamp, log.usual_file)
                               : play.storage().locate(NamedBy::player, name);
  open_log(play, log, file, [&play, &log, file, started] {
    started();
    play.notify(fmt::format("The {} is being written to {}", log.called, file));
  });
}

void script(Play& play, Operand operand) {
  const bool from_start = lower_case(operand) == "all" || lower_case(operand).starts_with("all ");
  std::string name = from_start ? std::string(trimmed(operand.substr(3))) : operand;
  if (from_start && name.empty()) name = "on";
  switch_log(play, own_transcript, name, [&play, from_start] {
    const Scrollback& scrollback = play.game().scrollback();
    play.logs().write(own_transcript, (from_start ? text_so_far(scrollback) : "\n") +
                                          scrollback.prompt().prose.text);
  });
}

void record(Play& play, Operand name) {
  switch_log(play, own_recording, name, [&play] { play.recorder().begin(); });
}

void status(Play& play, Operand) {
  const Progress progress = play.game().progress();
  const std::optional<ClockTime> time = play.game().session().status().time;
  play.notify(fmt::format("{}{}{}Moves: {}. Play time: {}.",
                          progress.room.empty() ? "" : progress.room + ". ",
                          progress.score ? fmt::format("Score: {}. ", *progress.score) : "",
                          time ? fmt::format("Time: {}. ", describe(*time)) : "", progress.moves,
                          describe_play_time(progress.play_ms)));
}

void list_saves(Play& play, Operand) {
  const std::vector<SaveSummary> saves = play.storage().saves();
  if (saves.empty()) return play.notify("There are no saves yet.");
  play.cue(Page{"Saves", lines_of(describe_saves(saves, play.saves_on_server()))});
}

void show_map(Play& play, Operand) {
  const MapRoom here = current_room(play.game().session());
  if (here.name.empty()) return play.notify("This cartridge does not say where you are.");
  RoomMap map = play.game().map();
  const std::size_t index = map.visit(here);
  // What is left of the screen inside a page's frame.
  const auto [columns, rows] = play.game().size();
  const ScreenSize room{columns - 4, rows >= ScreenSize{}.rows ? 23 : rows - 2};
  play.cue(Page{"Map", draw_around(map, index, room), true});
}

void show_quests(Play& play, Operand) {
  Page page{"Quests and achievements"};
  const auto add = [&](bool done, const std::string& title, const std::string& detail) {
    page.lines.push_back(
        fmt::format("  [{}] {}{}{}", done ? 'x' : ' ', title, detail.empty() ? "" : ": ", detail));
  };
  const std::vector<Quest> quests = play.game().session().quests();
  page.lines.emplace_back(quests.empty() ? "No quest has begun." : "Quests");
  for (const Quest& quest : quests) add(quest.done, quest.title, quest.detail);

  const std::vector<Achievement> achievements = play.game().cartridge().achievements();
  if (!achievements.empty()) page.lines.insert(page.lines.end(), {"", "Achievements"});
  for (const auto& [id, title, detail, secret] : achievements) {
    const bool earned = play.honours().achievements.contains(id);
    secret && !earned ? add(false, "A secret", "") : add(earned, title, detail);
  }
  if (const int deaths = play.honours().deaths; deaths > 0) {
    page.lines.insert(page.lines.end(), {"", fmt::format("Deaths: {}", deaths)});
  }
  play.cue(std::move(page));
}

void trace(Play& play, Operand) {
  Playthrough& game = play.game();
  const bool wanted = !game.explains();
  game.explain(wanted);
  if (wanted && !game.explains()) return play.notify("A story file has no rules to trace.");
  play.notify(wanted ? "Tracing is on." : "Tracing is off.");
}

template <class Kind>
void pass_on(Play& play, Operand) {
  play.cue(Kind{});
}

void theme(Play& play, Operand name) { play.cue(ChangeTheme{lower_case(name)}); }

void find_text(Play& play, Operand wanted) { play.cue(FindText{wanted}); }

void options(Play& play, Operand operand) {
  std::string_view value = operand;
  const std::string name = lower_case(take_until(value, ' '));
  play.cue(ChangeOptions{name, std::string(trimmed(value))});
}

struct MetaCommand {
  std::string_view name;
  std::string_view operand;
  std::string_view help;
  void (*run)(Play&, Operand);
  bool needs_slash = true;
};

constexpr std::array meta_commands{
    MetaCommand{"undo", "", "take back the last turn", undo, false},
    MetaCommand{"save", "[NAME]", "keep the game under a name", save_game, false},
    MetaCommand{"restore", "[NAME]", "go back to a named save", restore_game, false},
    MetaCommand{"saves", "", "list the named saves", list_saves},
    MetaCommand{"delete", "NAME", "delete a named save", delete_save},
    MetaCommand{"export", "[FILE]", "write a save to a file; a story's is Quetzal", export_game},
    MetaCommand{"import", "[FILE]", "restore from a file", import_game},
    MetaCommand{"restart", "", "start a new game", restart, false},
    MetaCommand{"script", "[all] [FILE]", "start or stop a transcript; all adds the past", script,
                false},
    MetaCommand{"record", "[FILE]", "start or stop a record that replays the game", record},
    MetaCommand{"status", "", "give the room, score, moves and play time", status},
    MetaCommand{"map", "", "draw the rooms visited around this one", show_map},
    MetaCommand{"quests", "", "show quests, achievements and deaths", show_quests},
    MetaCommand{"trace", "", "tell which of a world's rules fire, and why not", trace},
    MetaCommand{"theme", "[NAME]", "change the colours", theme, false},
    MetaCommand{"find", "[TEXT]", "search what has been shown", find_text},
    MetaCommand{"mute", "", "turn sound off, or on again", pass_on<ToggleMute>},
    MetaCommand{"options", "[NAME VALUE]", "show or change the options", options},
    MetaCommand{"eject", "", "go to the menu of cartridges", pass_on<Eject>, false},
    MetaCommand{"help", "", "show this page", pass_on<ShowHelp>, false},
    MetaCommand{"quit", "", "leave; the game resumes next time", pass_on<Quit>, false},
};

struct Words {
  std::string first;  ///< In lower case, and without any slash.
  std::string rest;
  bool slashed = false;
};

Words split(std::string_view line) {
  line = trimmed(line);
  const bool slashed = line.starts_with('/');
  if (slashed) line.remove_prefix(1);
  const std::size_t end = std::min(line.find(' '), line.size());
  return {lower_case(line.substr(0, end)), std::string(trimmed(line.substr(end))), slashed};
}

const MetaCommand* named(std::string_view name) {
  const auto found = std::ranges::find(meta_commands, name, &MetaCommand::name);
  return found == meta_commands.end() ? nullptr : &*found;
}

}  // namespace

std::optional<MetaCall> find_meta_command(std::string_view line, const Cartridge* listener) {
  const Words words = split(line);
  const MetaCommand* command = named(words.first == "q" && !listener ? "quit" : words.first);
  if (!words.slashed) {
    const bool meant = command && !command->needs_slash &&
                       (words.rest.empty() || !command->operand.empty()) &&
                       !(listener && listener->knows(words.first));
    if (!meant) return std::nullopt;
  }
  if (command) {
    return MetaCall{[=](Play& play) { command->run(play, words.rest); },
                    command->name == "eject" || command->name == "quit"};
  }
  return MetaCall{[=](Play& play) {
    play.notify(fmt::format("There is no command /{}. /help lists them.", words.first));
  }};
}

bool is_meta_command(std::string_view line) {
  const Words words = split(line);
  return words.slashed && named(words.first) != nullptr;
}

bool is_about_the_program(std::string_view verb) {
  constexpr std::string_view others =
      "q die load again g oops o unscript noscript transcript recording replay verify version "
      "verbose brief superbrief super long short normal notify";
  const MetaCommand* command = named(verb);
  return (command && !command->needs_slash) || std::ranges::count(words_in(others), verb) != 0;
}

std::string expand_abbreviation(const std::string& line, const Cartridge& cartridge,
                                const std::string& last_command) {
  const Words words = split(line);
  const std::string meaning = words.first == "x"   ? "examine"
                              : words.first == "z" ? "wait"
                              : words.first == "g" ? "again"
                                                   : "";
  if (meaning.empty() || cartridge.knows(words.first)) return line;
  if (cartridge.knows(meaning)) return words.rest.empty() ? meaning : meaning + ' ' + words.rest;
  return meaning == "again" && words.rest.empty() && !last_command.empty() ? last_command : line;
}

std::string text_so_far(const Scrollback& scrollback) {
  std::string text;
  for (std::size_t number = scrollback.first(); number < scrollback.last(); ++number) {
    const auto& [prose, typed_from, notice, new_page, picture] = scrollback[number];
    const bool meta = typed_from < prose.text.size() && prose.text[typed_from] == '/';
    const bool after_notice = number > scrollback.first() && scrollback[number - 1].notice;
    if (!notice && !meta && !(after_notice && prose.text.empty())) text += prose.text + '\n';
  }
  return text;
}

std::vector<std::string> meta_completions(std::string_view prefix) {
  std::vector<std::string> names;
  for (const MetaCommand& command : meta_commands) {
    std::string name = fmt::format("/{}", command.name);
    if (name.starts_with(prefix)) names.push_back(std::move(name));
  }
  return names;
}

Table describe_meta_commands() {
  Table table;
  for (const MetaCommand& command : meta_commands) {
    table.push_back(
        {fmt::format("/{} {}", command.name, command.operand), std::string(command.help)});
  }
  return table;
}

}  // namespace twinlamp
