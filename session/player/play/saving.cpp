#include "twinlamp/session/player/play/saving.hpp"

#include <fmt/core.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/places.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;
using Kind = Question::Kind;

/// Does it at once, or if something would be lost, once the player has agreed.
void confirm_if(Play& play, bool needed, std::string prompt, const std::function<void()>& action) {
  if (!needed) return action();
  play.ask({Kind::yes_or_no, std::move(prompt), "", [action](const std::string&) { action(); }});
}

void ask_for_file(Play& play, std::string prompt, const fs::path& suggestion,
                  const std::function<void(const fs::path&)>& then) {
  play.ask({Kind::file_name, std::move(prompt), suggestion.string(),
            [then](const std::string& typed) { then(typed_path(typed)); }});
}

void write_named_file(Play& play, const fs::path& path, const std::string& contents,
                      const std::function<void()>& then) {
  confirm_if(play, is_file(path), fmt::format("Overwrite {}?", path.string()), [=] {
    replace_file(path, contents);
    then();
  });
}

std::string suggested_name(const Play& play) {
  const std::string room = play.game().progress().room;
  const std::string stem = room.empty() ? "Save" : room;
  std::string name = stem;
  for (int copy = 2; play.folder().has_save(name); ++copy) name = fmt::format("{} {}", stem, copy);
  return name;
}

void write_save(Play& play, const std::string& name) {
  const FileWait* asked = play.game().waiting_for<FileWait>();
  SavedGame saved = play.game().save(0);
  saved.summary.name = name;
  saved.history = play.game().last_reply();
  saved.map = {};
  if (asked) saved.story_save = asked->contents;
  play.folder().write_save(saved);
  play.notify(fmt::format("Saved as \"{}\".", name));
  if (asked) play.advance(FileAnswer{true});
}

std::optional<std::string> find_save(const Play& play, const std::string& name) {
  if (play.folder().has_save(name)) return name;
  const std::vector<SaveSummary> saves = play.folder().saves();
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

void restore_named(Play& play, const std::string& name) {
  Playthrough& game = play.game();
  const SavedGame saved = play.folder().read_save(name);
  if (game.waiting_for<FileWait>() && !saved.story_save.empty()) {
    game.clock() = PlayClock(saved.summary.progress.play_ms);
    game.reseed();
    play.advance(FileAnswer{true, saved.story_save});
  } else {
    game.restore(saved);
    // A save that the cartridge made itself is still waiting to hear that it was written.
    if (game.waiting_for<FileWait>()) play.advance(FileAnswer{true});
  }
  play.notify_with_room(fmt::format("Restored \"{}\"", name));
}

/// Types the cartridge's own SAVE or RESTORE, and presses on until it asks for the file.
template <class Send>
const FileWait* reach_file_wait(const Session& session, FilePurpose purpose, Send send) {
  constexpr int most_steps = 10;
  bool typed = false;
  for (int step = 0; step < most_steps; ++step) {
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
    } else if (std::holds_alternative<Paused>(wait)) {
      send(Resume{});
    }
  }
  return nullptr;
}

/// A copy of the game, stopped where its own SAVE or RESTORE asks for the file.
std::unique_ptr<Session> fork_at(const Play& play, FilePurpose purpose) {
  std::unique_ptr<Session> fork = play.game().fork();
  if (!play.game().cartridge().saves_as_quetzal()) {
    throw BadInput("Quetzal files are for story files only.");
  }
  if (!reach_file_wait(*fork, purpose, [&](const Input& input) { fork->send(input); })) {
    throw BadInput("The story does not offer to save or restore here. Try at its usual prompt.");
  }
  return fork;
}

void serve_table(Play& play, const FileWait& wait) {
  const fs::path own = play.folder().story_file(wait.name);
  const auto done = [&play] { play.advance(FileAnswer{true}); };
  const auto serve = [=, &play](const fs::path& path) {
    if (wait.purpose == FilePurpose::read_table) {
      const bool absent = path == own && !is_file(own);
      return play.advance(absent ? FileAnswer{} : FileAnswer{true, read_file(path)});
    }
    if (path != own) return write_named_file(play, path, wait.contents, done);
    replace_file(own, wait.contents);
    done();
  };
  if (!wait.ask_player) return serve(own);
  ask_for_file(play, "File for the story's data", own, serve);
}

void serve_log(Play& play, Log log, std::string prompt, bool ask_player) {
  const auto open = [&play, log](const fs::path& path) {
    play.logs().open(log, path);
    play.advance(FileAnswer{true});
  };
  const fs::path usual = play.folder().path() / log.file;
  ask_player ? ask_for_file(play, std::move(prompt), usual, open) : open(usual);
}

}  // namespace

void save_game(Play& play, const std::string& name) {
  if (play.over()) throw BadInput("A game that is over cannot be saved.");
  if (name.empty()) {
    return play.ask({Kind::save_name, "Save as", suggested_name(play),
                     [&play](const std::string& given) { save_game(play, given); }});
  }
  confirm_if(play, play.folder().has_save(name), fmt::format("Overwrite the save \"{}\"?", name),
             [&play, name] { write_save(play, name); });
}

void restore_game(Play& play, const std::string& name) {
  if (name.empty()) {
    const std::vector<SaveSummary> saves = play.folder().saves();
    if (saves.empty() && !play.game().waiting_for<FileWait>()) {
      throw BadInput("There are no saves yet. /save makes one, and /import reads a Quetzal file.");
    }
    return play.ask({Kind::restore_name, "Restore", saves.empty() ? "" : saves.front().name,
                     [&play](const std::string& given) { restore_game(play, given); }});
  }
  if (const auto found = find_save(play, name)) return restore_named(play, *found);
  if (!is_file(typed_path(name))) throw no_such_save(name);
  import_quetzal(play, name);
}

void delete_save(Play& play, const std::string& name) {
  const std::optional<std::string> found = find_save(play, name);
  if (!found) throw no_such_save(name);
  confirm_if(play, true, fmt::format("Delete the save \"{}\"?", *found), [&play, found] {
    play.folder().delete_save(*found);
    play.notify(fmt::format("Deleted \"{}\".", *found));
  });
}

void export_quetzal(Play& play, const std::string& path) {
  const std::string contents =
      std::get<FileWait>(fork_at(play, FilePurpose::save)->wait()).contents;
  const auto write = [&play, contents](const fs::path& file) {
    write_named_file(play, file, contents, [&play, file] {
      play.notify(fmt::format("Exported to {}", fs::absolute(file).string()));
    });
  };
  if (!path.empty()) return write(typed_path(path));
  ask_for_file(play, "Export to", slug(play.game().cartridge().label().title) + ".qzl", write);
}

void import_quetzal(Play& play, const std::string& path) {
  if (path.empty()) {
    return ask_for_file(play, "Import from", "",
                        [&play](const fs::path& file) { import_quetzal(play, file); });
  }
  const FileAnswer file{true, read_file(typed_path(path))};
  // The game is touched only once a copy of it has taken the file.
  const std::unique_ptr<Session> trial = fork_at(play, FilePurpose::restore);
  if (const auto* refused = trial->send(file).find<FileRefused>()) {
    throw BadInput(fmt::format("{}: {}", path, refused->reason));
  }
  Playthrough& game = play.game();
  reach_file_wait(game.session(), FilePurpose::restore,
                  [&](const Input& input) { game.send(input); });
  game.reseed();
  play.advance(file);
  play.notify_with_room(fmt::format("Imported {}", path));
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
      return ask_for_file(play, "Play the commands in", play.folder().path() / story_recording.file,
                          [&play](const fs::path& path) {
                            play.advance(FileAnswer{true, read_file(path)});
                          });
  }
}

}  // namespace twinlamp
