#include "twinlamp/zmachine/formats/quetzal.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include <fmt/core.h>

#include "twinlamp/zmachine/formats/bytes.hpp"
#include "twinlamp/zmachine/formats/iff.hpp"

namespace twinlamp::zmachine {
namespace {

constexpr std::string_view saved_game_name = "the saved game";
constexpr Byte discards_result = 0x10;
constexpr std::size_t longest_run = 256;

std::span<const Byte> original_memory(const Story& story) {
  return story.bytes().first(story.dynamic_size());
}

/// How many bytes from `at` are the same. Most of memory is, so it is compared in blocks.
std::size_t unchanged_run(std::span<const Byte> memory, std::span<const Byte> base,
                          std::size_t at) {
  constexpr std::size_t block = 32;
  std::size_t end = at;
  while (end + block <= memory.size() && std::memcmp(&memory[end], &base[end], block) == 0) {
    end += block;
  }
  while (end < memory.size() && memory[end] == base[end]) ++end;
  return end - at;
}

/// A version 6 story starts by calling a routine, so its saves leave out the top level's frame.
std::size_t frames_left_out(const Story& story) { return story.version() == 6 ? 1 : 0; }

std::string write_frames(const Story& story, const SavedStack& stack) {
  std::string bytes;
  auto word = stack.words.begin();
  for (std::size_t i = frames_left_out(story); i < stack.frames.size(); ++i) {
    const SavedFrame& frame = stack.frames[i];
    const bool discards = i > 0 && (!frame.result || frame.return_address == frame.to_machine);
    append_number(bytes, frame.return_address, 3);
    append_number(bytes, frame.local_count | (discards ? discards_result : 0), 1);
    append_number(bytes, frame.result.value_or(0), 1);
    append_number(bytes, (1U << frame.argument_count) - 1, 1);
    append_number(bytes, frame.word_count, 2);
    for (int n = 0; n < frame.local_count; ++n) append_number(bytes, frame.locals[n], 2);
    for (int n = 0; n < frame.word_count; ++n) append_number(bytes, *word++, 2);
  }
  return bytes;
}

SavedStack read_frames(const Story& story, std::string_view bytes) {
  ByteReader reader(bytes, saved_game_name);
  SavedStack stack{std::vector<SavedFrame>(frames_left_out(story))};
  while (!reader.done() && stack.frames.size() <= most_frames) {
    SavedFrame frame{.return_address = reader.number(3)};
    const Byte flags = reader.byte();
    const Byte result = reader.byte();
    if ((flags & discards_result) == 0) frame.result = result;
    frame.local_count = flags & 0x0F;
    frame.argument_count = static_cast<Byte>(std::countr_one(reader.byte()));
    frame.word_count = reader.word();
    for (int n = 0; n < frame.local_count; ++n) frame.locals[n] = reader.word();
    for (int n = 0; n < frame.word_count; ++n) stack.words.push_back(reader.word());
    // The outermost frame never returns, and interpreters put what they like in its address.
    if (stack.frames.size() == frames_left_out(story)) frame.return_address = frame.to_machine;
    if (frame.return_address >= story.bytes().size()) {
      throw reader.damaged("a routine returns to outside the story");
    }
    stack.frames.push_back(frame);
  }
  if (bytes.empty() || !stack.is_valid()) throw reader.damaged("its stack is impossible");
  return stack;
}

Address read_header(const Story& story, std::string_view bytes) {
  ByteReader reader(bytes, saved_game_name);
  const StoryIdentity identity{reader.word(), std::string(reader.bytes(6)), reader.word()};
  const StoryIdentity& ours = story.identity();
  // For a story that states no checksum, some interpreters work one out.
  if (identity.release != ours.release || identity.serial != ours.serial ||
      (identity.checksum != ours.checksum && ours.checksum != 0)) {
    throw FormatError(fmt::format("it was saved by another story ({}), not by this one ({})",
                                  identity.describe(), ours.describe()));
  }
  const Address address = reader.number(3);
  if (address < header::size || address >= story.bytes().size()) {
    throw reader.damaged("it resumes outside the story");
  }
  return address;
}

}  // namespace

std::string compress_memory(std::span<const Byte> memory, std::span<const Byte> base) {
  std::string bytes;
  for (std::size_t at = 0;; ++at) {
    std::size_t run = unchanged_run(memory, base, at);
    at += run;
    if (at == memory.size()) return bytes;
    for (; run > 0; run -= std::min(run, longest_run)) {
      append_number(bytes, std::min(run, longest_run) - 1, 2);
    }
    bytes += static_cast<char>(memory[at] ^ base[at]);
  }
}

std::vector<Byte> expand_memory(std::string_view compressed, std::span<const Byte> base) {
  std::vector<Byte> memory(base.begin(), base.end());
  ByteReader reader(compressed, saved_game_name);
  for (std::size_t at = 0; !reader.done(); ++at) {
    const Byte difference = reader.byte();
    if (difference == 0) at += reader.byte();
    if (at >= memory.size()) throw reader.damaged("it holds more memory than the story has");
    memory[at] ^= difference;
  }
  return memory;
}

std::string write_quetzal(const Story& story, const StateOfPlay& state) {
  std::string header;
  append_number(header, story.identity().release, 2);
  header += story.identity().serial;
  append_number(header, story.identity().checksum, 2);
  append_number(header, state.address, 3);
  return write_form("IFZS", {{"IFhd", header},
                             {"CMem", compress_memory(state.memory, original_memory(story))},
                             {"Stks", write_frames(story, state.stack)}});
}

StateOfPlay read_quetzal(const Story& story, std::string_view file) {
  if (!is_form(file, "IFZS")) throw FormatError("it is not a saved game in Quetzal format");
  const std::vector<Chunk> chunks = read_form(file, saved_game_name);
  const auto needed = [&](std::string_view type) {
    if (const auto data = find_chunk(chunks, type)) return *data;
    throw FormatError(fmt::format("{} is damaged: it has no {} chunk", saved_game_name, type));
  };
  StateOfPlay state;
  state.address = read_header(story, needed("IFhd"));
  if (const auto whole = find_chunk(chunks, "UMem")) {
    if (whole->size() != story.dynamic_size()) {
      throw FormatError(
          fmt::format("{} is damaged: its memory is the wrong size", saved_game_name));
    }
    state.memory.assign(whole->begin(), whole->end());
  } else {
    state.memory = expand_memory(needed("CMem"), original_memory(story));
  }
  state.stack = read_frames(story, needed("Stks"));
  return state;
}

}  // namespace twinlamp::zmachine
