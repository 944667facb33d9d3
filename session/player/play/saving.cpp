#include "twinlamp/session/player/play/saving.hpp"

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using Kind = Question::Kind;

constexpr std::string_view twinlamp_extension = ".save";

/// Does it at once, or if something would be lost, once the player has agreed.
void confirm_if(Play& play, bool needed, std::string prompt, const std::function<void()>& action) {
  if (!needed) return action();
  play.ask({Kind::yes_or_no, std::move(prompt), "", [action](const std::string&) { action(); }});
}

using FileUser = std::function<void(const std::string& file)>;

void ask_for_file(Play& play, std::string prompt, std::string suggestion, const FileUser& then) {
  play.ask({Kind::file_name, std::move(prompt), std::move(suggestion),
            [&play, then](const std::string& typed) {
              then(play.storage().locate(NamedBy::player, typed));
            }});
}

void write_with_consent(Play& play, const std::string& file, const std::string& contents,
                        const std::function<void()>& then) {
  const bool holds_something = play.storage().file_size(file) != 0;
  confirm_if(play, holds_something, fmt::format("Overwrite {}?", file), [=, &play] {
    play.storage().write_file(file, contents);
    then();
  });
}

/// Such as "zork-i.qzl".
std::string suggested_export(const Cartridge& cartridge) {
  constexpr std::size_t longest = 40;
  std::string name;
  const std::string title = lower_case(cartridge.label().title);
  for (const std::string_view word : words_in(title)) {
    if (name.size() + word.size() > longest) break;
    name += fmt::format("{}{}", name.empty() ? "" : "-", word);
  }
  if (name.empty()) name = "game";
  return name.append(cartridge.saves_as_quetzal() ? ".qzl" : twinlamp_extension);
}

std::string suggested_name(const Play& play) {
  const std::string room = play.game().progress().room;
  const std::string stem = room.empty() ? "Save" : room;
  std::string name = stem;
  for (int copy = 2; play.storage().has_save(name); ++copy) name = fmt::format("{} {}", stem, copy);
  return name;
}

SavedGame named_save(const Playthrough& game, const std::string& name) {
  SavedGame saved = game.save(0);
  saved.summary.name = name;
  saved.history = game.last_reply();
  saved.map = {};
  return saved;
}

void write_save(Play& play, const std::string& name) {
  const FileWait* asked = play.game().waiting_for<FileWait>();
  SavedGame saved = named_save(play.game(), name);
  if (asked) saved.story_save = asked->contents;
  play.storage().write_save(saved);
  play.notify(fmt::format("Saved as \"{}\".", name));
  if (asked) play.answer_file({true}, name);
}

std::optional<std::string> find_save(const Play& play, const std::string& name) {
  if (play.storage().has_save(name)) return name;
  const std::vector<SaveSummary> saves = play.storage().saves();
  for (std::size_t i = 0; i < saves.size(); ++i) {
    if (lower_case(saves[i].name) == lower_case(name) || std::to_string(i + 1) == name) {
      return saves[i].name;
    }
  }
  return std::nullopt;
}

BadInput no_such_save(const std::string& name) {
  return BadInput(fmt::format("There is no save called \"{}\".", name));
}

void restore_saved(Play& play, const SavedGame& saved, const std::string& name) {
  Playthrough& game = play.game();
  if (game.waiting_for<FileWait>() && !saved.story_save.empty() && game.is_playing(saved.build)) {
    game.clock() = PlayClock(saved.summary.progress.play_ms);
    game.reseed();
    play.answer_file({true, saved.story_save}, name);
  } else {
    play.restore(saved);
    // A save that the cartridge made itself is still waiting to hear that it was written.
    if (game.waiting_for<FileWait>()) play.answer_file({true}, name);
  }
  play.notify_with_room(fmt::format("Restored \"{}\"", name));
}

/// Types the cartridge's own SAVE or RESTORE, and presses on until it asks for the file. It
/// resumes the session at most `pauses` times before each input.
template <class Send>
const FileWait* reach_file_wait(const Session& session, FilePurpose purpose, int pauses,
                                Send send) {
  constexpr int most_inputs = 10;
  bool typed = false;
  for (int input = 0; input < most_inputs; ++input) {
    for (int pause = 0; pause < pauses && std::holds_alternative<Paused>(session.wait()); ++pause) {
      send(Resume{});
    }
    const Wait& wait = session.wait();
    if (const auto* file = std::get_if<FileWait>(&wait)) {
      return file->purpose == purpose ? file : nullptr;
    }
    if (std::holds_alternative<LineWait>(wait)) {
      send(Line{std::exchange(typed, true)     ? "yes"
                : purpose == FilePurpose::save ? "save"
                                               : "restore"});
    } else if (std::holds_alternative<KeyWait>(wait)) {
      send(KeyPress{});
    }
  }
  return nullptr;
}

/// A copy of the game, stopped where its own SAVE or RESTORE asks for the file.
std::unique_ptr<Session> fork_at(const Play& play, FilePurpose purpose) {
  std::unique_ptr<Session> fork = play.game().fork();
  if (!reach_file_wait(*fork, purpose, 1, [&](const Input& input) { fork->send(input); })) {
    throw BadInput("The story does not offer to save or restore here. Try at its usual prompt.");
  }
  return fork;
}

void serve_table(Play& play, const FileWait& wait) {
  Storage& storage = play.storage();
  const std::string own = storage.locate(NamedBy::story, wait.name);
  const auto serve = [=, &play, &storage](const std::string& file) {
    if (wait.purpose == FilePurpose::read_table) {
      const bool absent = file == own && storage.file_size(own) == 0;
      return play.answer_file(absent ? FileAnswer{} : FileAnswer{true, storage.read_file(file)},
                              file);
    }
    const auto done = [&play, file] { play.answer_file({true}, file); };
    if (file != own) return write_with_consent(play, file, wait.contents, done);
    storage.write_file(own, wait.contents);
    done();
  };
  if (!wait.ask_player) return serve(own);
  ask_for_file(play, "File for the story's data", own, serve);
}

void serve_log(Play& play, const Log& log, std::string prompt, bool ask_player) {
  const auto open = [&play, &log](const std::string& file) {
    open_log(play, log, file, [&play, file] { play.answer_file({true}, file); });
  };
  const std::string usual = play.storage().locate(NamedBy::twinlamp, log.usual_file);
  ask_player ? ask_for_file(play, std::move(prompt), usual, open) : open(usual);
}

/// Unlike a save among the cartridge's own, one from elsewhere may be another game's.
SavedGame checked_save(const Playthrough& game, const std::string& file, std::string_view bytes) {
  try {
    SavedGame saved = decode_saved_game(bytes);
    if (game.is_playing(saved.build)) game.cartridge().open()->decode(saved.snapshot);
    return saved;
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", file, error.what()));
  }
}

void import_file(Play& play, const std::string& file) {
  const FileAnswer contents{true, play.storage().read_file(file)};
  if (is_saved_game(contents.contents)) {
    return restore_saved(play, checked_save(play.game(), file, contents.contents), file);
  }
  if (!play.game().cartridge().saves_as_quetzal()) {
    throw BadInput(fmt::format("{}: this is not a save from Twinlamp", file));
  }
  // The game is touched only once a copy of it has taken the file.
  const std::unique_ptr<Session> trial = fork_at(play, FilePurpose::restore);
  if (const auto* refused = trial->send(contents).find<FileRefused>()) {
    throw BadInput(fmt::format("{}: {}", file, refused->reason));
  }
  reach_file_wait(play.game().session(), FilePurpose::restore, 2 * Playthrough::most_pauses,
                  [&](const Input& input) { play.deliver(input); });
  play.game().reseed();
  play.answer_file(contents, file);
  play.notify_with_room(fmt::format("Imported {}", file));
}

}  // namespace

void save_game(Play& play, const std::string& name) {
  if (play.over()) throw BadInput("A game that is over cannot be saved.");
  if (name.empty()) {
    return play.ask({Kind::save_name, "Save as", suggested_name(play),
                     [&play](const std::string& given) { save_game(play, given); }});
  }
  confirm_if(play, play.storage().has_save(name), fmt::format("Overwrite the save \"{}\"?", name),
             [&play, name] { write_save(play, name); });
}

void restore_game(Play& play, const std::string& name) {
  if (name.empty()) {
    const std::vector<SaveSummary> saves = play.storage().saves();
    if (saves.empty() && !play.game().waiting_for<FileWait>()) {
      throw BadInput("There are no saves yet. /save makes one, and /import reads one from a file.");
    }
    return play.ask({Kind::restore_name, "Restore", saves.empty() ? "" : saves.front().name,
                     [&play](const std::string& given) { restore_game(play, given); }});
  }
  Storage& storage = play.storage();
  if (const auto found = find_save(play, name)) {
    return restore_saved(play, storage.read_save(*found), *found);
  }
  if (storage.file_size(storage.locate(NamedBy::player, name)) == 0) throw no_such_save(name);
  import_game(play, name);
}

void delete_save(Play& play, const std::string& name) {
  const std::optional<std::string> found = find_save(play, name);
  if (!found) throw no_such_save(name);
  confirm_if(play, true, fmt::format("Delete the save \"{}\"?", *found), [&play, found] {
    play.storage().delete_save(*found);
    play.notify(fmt::format("Deleted \"{}\".", *found));
  });
}

void export_game(Play& play, const std::string& path) {
  if (play.over()) throw BadInput("A game that is over cannot be saved.");
  const auto write = [&play](const std::string& file) {
    const Playthrough& game = play.game();
    const bool as_quetzal =
        game.cartridge().saves_as_quetzal() && !lower_case(file).ends_with(twinlamp_extension);
    const std::string contents =
        as_quetzal ? std::get<FileWait>(fork_at(play, FilePurpose::save)->wait()).contents
                   : encode(named_save(game, game.progress().room));
    write_with_consent(play, file, contents,
                       [&play, file] { play.notify(fmt::format("Exported to {}", file)); });
  };
  if (!path.empty()) return write(play.storage().locate(NamedBy::player, path));
  ask_for_file(play, "Export to", suggested_export(play.game().cartridge()), write);
}

void import_game(Play& play, const std::string& path) {
  if (!path.empty()) return import_file(play, play.storage().locate(NamedBy::player, path));
  ask_for_file(play, "Import from", "",
               [&play](const std::string& file) { import_file(play, file); });
}

void open_log(Play& play, const Log& log, const std::string& file,
              const std::function<void()>& then) {
  const auto open = [=, &play, &log] {
    play.logs().open(log, file);
    then();
  };
  if (!play.logs().needs_consent(log, file)) return open();
  // Other lines before a record would be played as commands.
  if (&log == &own_recording) return write_with_consent(play, file, "", open);
  confirm_if(play, true,
             fmt::format("{} holds something else. Add the {} to it?", file, log.called), open);
}

void serve_file_wait(Play& play, const FileWait& wait) {
  if (wait.ask_player) play.game().clock().stop();
  switch (wait.purpose) {
    case FilePurpose::save: return save_game(play, "");
    case FilePurpose::restore: return restore_game(play, "");
    case FilePurpose::write_table:
    case FilePurpose::read_table: return serve_table(play, wait);
    case FilePurpose::transcript:
      return serve_log(play, story_transcript, "Write the transcript to", wait.ask_player);
    case FilePurpose::record:
      return serve_log(play, story_recording, "Record commands in", wait.ask_player);
    case FilePurpose::replay:
      return ask_for_file(play, "Play the commands in",
                          play.storage().locate(NamedBy::twinlamp, story_recording.usual_file),
                          [&play](const std::string& file) {
                            play.answer_file({true, play.storage().read_file(file)}, file);
                          });
  }
}

}  // namespace twinlamp
