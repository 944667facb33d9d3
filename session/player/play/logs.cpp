#include "twinlamp/session/player/play/logs.hpp"

#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/transcripts/directives.hpp"
#include "twinlamp/session/transcripts/game_files.hpp"

namespace twinlamp {

const Log own_transcript{"transcript", "transcript.txt", "transcript", starts_as_a_transcript};
const Log own_recording{"recording", "commands.txt", "record of commands",
                        [](std::string_view text) { return text.starts_with(record_heading); }};
const Log story_transcript{"story-transcript", "story-transcript.txt", "transcript",
                           starts_as_a_transcript};
// A bare list of commands cannot be told from any other text.
const Log story_recording{"story-recording", "story-commands.txt", "record of commands",
                          [](std::string_view) { return false; }};

const LogFile* Logs::find(const Log& log) const {
  const auto found = files_.find(log.name);
  return found == files_.end() ? nullptr : &found->second;
}

std::size_t Logs::size(const Log& log) const {
  return is_open(log) ? find(log)->size.value_or(0) : 0;
}

bool Logs::is_as_written(const Log& log) const {
  return is_open(log) && find(log)->size == storage_.file_size(find(log)->name);
}

bool Logs::needs_consent(const Log& log, const std::string& file) const {
  for (const auto& [name, open] : files_) {
    if (open.name != file) continue;
    if (name == log.name) return false;
    throw BadInput(fmt::format("{}: another transcript or record is being written there", file));
  }
  return storage_.file_size(file) != 0 &&
         file != storage_.locate(NamedBy::twinlamp, log.usual_file) &&
         !log.recognises(storage_.read_file(file));
}

void Logs::open(const Log& log, const std::string& file) {
  storage_.append_to_file(file, "");
  files_[std::string(log.name)] = {file, storage_.file_size(file)};
}

void Logs::resume(LogFiles files) {
  for (const Log* log : {&own_transcript, &own_recording, &story_transcript, &story_recording}) {
    const auto stored = files.find(log->name);
    if (stored == files.end()) continue;
    const auto& [file, size] = stored->second;
    try {
      const bool changed = size && size != storage_.file_size(file);
      if (changed && needs_consent(*log, file)) throw BadInput(file + " has been changed");
      open(*log, file);
    } catch (const BadInput& error) {
      failures_.push_back(fmt::format("{}. The {} is off.", error.what(), log->called));
    }
  }
}

template <class Change>
void Logs::change(const Log& log, Change change) {
  const auto found = files_.find(log.name);
  if (found == files_.end()) return;
  try {
    change(found->second);
  } catch (const BadInput& error) {
    close(log);
    failures_.push_back(fmt::format("{}. Nothing more is written there.", error.what()));
  }
}

void Logs::write(const Log& log, std::string_view text) {
  if (text.empty()) return;
  change(log, [&](LogFile& file) {
    storage_.append_to_file(file.name, text);
    file.size = size(log) + text.size();
  });
}

void Logs::shorten(const Log& log, std::size_t size) {
  change(log, [&](LogFile& file) {
    storage_.shorten_file(file.name, size);
    file.size = size;
  });
}

std::vector<std::string> Logs::take_failures() { return std::exchange(failures_, {}); }

}  // namespace twinlamp
