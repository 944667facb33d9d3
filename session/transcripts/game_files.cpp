#include "twinlamp/session/transcripts/game_files.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files_in_memory = 256;

bool reads(FilePurpose purpose) {
  return purpose == FilePurpose::restore || purpose == FilePurpose::read_table ||
         purpose == FilePurpose::replay;
}

std::string_view extension(FilePurpose purpose) {
  switch (purpose) {
    case FilePurpose::save:
    case FilePurpose::restore: return ".qzl";
    case FilePurpose::transcript: return ".scr";
    case FilePurpose::record:
    case FilePurpose::replay: return ".rec";
    default: return ".aux";
  }
}

// A script that forgets the name after SAVE or SCRIPT gives its next command instead, so the game
// writes only to a file that already holds the same kind of thing. A story's data and its record of
// commands can hold anything, and so go by their extension.
bool holds_something_else(const std::string& path, const FileWait& wait) {
  if (!would_be_replaced(path)) return false;
  constexpr std::size_t signature = 4;
  if (wait.purpose == FilePurpose::save) {
    return !read_file(path).starts_with(wait.contents.substr(0, signature));
  }
  if (extension_of(path) == extension(wait.purpose)) return false;
  return wait.purpose != FilePurpose::transcript || !starts_as_a_transcript(read_file(path));
}

}  // namespace

bool starts_as_a_transcript(std::string_view text) {
  constexpr std::size_t opening = 200;
  if (text.starts_with("\n>")) return true;
  text.remove_prefix(std::min(text.find_first_not_of(" \r\n"), text.size()));
  const std::string first_line = lower_case(text.substr(0, std::min(text.find('\n'), opening)));
  return !first_line.starts_with('#') && first_line.find("transcript of") != std::string::npos;
}

// The extension is always ours, so that a story cannot suggest a name such as "Makefile".
std::string GameFiles::suggestion(const FileWait& wait) const {
  const std::string stem = fs::path(wait.name).stem().string();
  return fmt::format("{}{}", stem.empty() ? stem_ : stem, extension(wait.purpose));
}

FileAnswer GameFiles::answer(const FileWait& wait, std::string_view name) {
  const std::string chosen = name.empty() ? suggestion(wait) : std::string(name);
  if (where_ == NamedFiles::in_memory || !wait.ask_player) return answer_in_memory(wait, chosen);
  return answer_on_disk(wait, chosen, name.empty());
}

FileAnswer GameFiles::answer_in_memory(const FileWait& wait, const std::string& name) {
  const auto found = memory_.find(name);
  if (reads(wait.purpose)) {
    if (found != memory_.end()) return {true, found->second};
    // A story that looks for a table of its own expects it to be missing at first.
    if (!wait.ask_player) return {};
    throw BadInput(fmt::format("{}: this game has written no such file", name));
  }
  if (found == memory_.end() && memory_.size() == most_files_in_memory) {
    throw BadInput(fmt::format("{}: past the limit of {} files", name, most_files_in_memory));
  }
  memory_[name] = wait.contents;
  return {true};
}

FileAnswer GameFiles::answer_on_disk(const FileWait& wait, const std::string& path,
                                     bool suggested) {
  if (reads(wait.purpose)) return {true, read_file(path)};
  if (is_there(path) && !written_.contains(path)) {
    if (suggested) throw BadInput(fmt::format("{}: already exists; name it to write to it", path));
    if (holds_something_else(path, wait)) {
      throw BadInput(
          wait.purpose == FilePurpose::save
              ? fmt::format("{}: not a saved game, so it is not replaced", path)
              : fmt::format("{}: holds something else, and is not named *{}, so it is left alone",
                            path, extension(wait.purpose)));
    }
  }
  if (wait.purpose == FilePurpose::transcript || wait.purpose == FilePurpose::record) {
    append_to_file(path, "");
    (wait.purpose == FilePurpose::record ? recording_path_ : transcript_path_) = path;
  } else {
    replace_file(path, wait.contents);
  }
  written_.insert(path);
  return {true};
}

void GameFiles::append(const Reply& reply) {
  const auto add = [](std::string& path, const std::string& text) {
    if (text.empty() || path.empty()) return;
    std::string held = std::exchange(path, "");
    append_to_file(held, text);
    path = std::move(held);
  };
  add(transcript_path_, reply.transcript);
  add(recording_path_, reply.recording);
}

}  // namespace twinlamp
