#include "twinlamp/zmachine/machine/state.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/zmachine/formats/archive.hpp"
#include "twinlamp/zmachine/formats/quetzal.hpp"

namespace twinlamp::zmachine {
namespace {

constexpr std::string_view magic = "ZMAC";

// A snapshot comes from a file, so it is checked for all that the machine takes on trust. For
// example, a file's name must not lead out of the story's own folder.
bool is_valid(const Activity& activity) {
  const auto* request = std::get_if<FileRequest>(&activity);
  if (request == nullptr) return true;
  return request->purpose <= FileRequest::Purpose::replay &&
         request->name.find('/') == std::string::npos && !request->name.starts_with('.');
}

bool is_valid(const Story& story, const Surroundings& surroundings) {
  return std::holds_alternative<WindowedScreen>(surroundings.screen) == (story.version() == 6) &&
         std::visit([](const auto& screen) { return screen.is_valid(); }, surroundings.screen) &&
         surroundings.streams.replayed <= surroundings.streams.replay.size() &&
         is_valid(surroundings.activity) &&
         std::ranges::all_of(surroundings.interrupts, [](const Interrupt& interrupt) {
           return is_valid(interrupt.activity);
         });
}

}  // namespace

// A snapshot holds many copies of the story's memory: one for each level of undo, and the present
// one. They are written oldest first, each as its difference from the one before, which is small.
std::string encode_state(const Story& story, const MachineState& state) {
  const UndoHistory& undo = state.surroundings.undo;
  ArchiveWriter write;
  write(ArchiveWriter::version, story.identity().key(), state.surroundings, word(undo.size() + 1));
  std::vector<Byte> base(story.bytes().begin(), story.bytes().begin() + story.dynamic_size());
  const auto write_game = [&](StateOfPlay game) {
    write(compress_memory(game.memory, base), game.stack, game.address);
    base = std::move(game.memory);
  };
  undo.for_each_oldest_first(write_game);
  write_game(state.game);
  return std::string(magic) + write.take();
}

MachineState decode_state(const Story& story, std::string_view bytes) {
  if (!bytes.starts_with(magic)) throw FormatError("the snapshot is not of a story file");
  ByteReader source(bytes.substr(magic.size()), "the snapshot");
  const Word version = source.word();
  if (version == 0 || version > ArchiveWriter::version) {
    throw FormatError(fmt::format("story snapshot format {} needs a newer Twinlamp", version));
  }
  ArchiveReader read(source, version);
  std::string key;
  read(key);
  if (key != story.identity().key()) throw FormatError("the snapshot is of another story");

  MachineState state;
  Word count = 0;
  read(state.surroundings, count);
  if (count == 0 || count > UndoHistory::most_levels + 1 || !is_valid(story, state.surroundings)) {
    throw source.damaged("it describes an impossible machine");
  }
  state.game.memory.assign(story.bytes().begin(), story.bytes().begin() + story.dynamic_size());
  for (Word i = 0; i < count; ++i) {
    if (i > 0)
      state.surroundings.undo.push(state.game.memory, state.game.stack, state.game.address);
    std::string compressed;
    read(compressed, state.game.stack, state.game.address);
    state.game.memory = expand_memory(compressed, state.game.memory);
    if (!state.game.stack.is_valid()) throw source.damaged("its stack is impossible");
  }
  return state;
}

}  // namespace twinlamp::zmachine
