// Memory and the call stack as values, with no pointer to anything that the processor has decoded.
// Saved games, undo and snapshots all hold these.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "twinlamp/zmachine/code/instruction.hpp"

namespace twinlamp::zmachine {

inline constexpr std::size_t most_frames = 4096;
inline constexpr std::size_t most_stack_words = 0xFFFF;

struct SavedFrame {
  /// As a return address: the machine called this routine as an interrupt.
  static constexpr Address to_machine = 0;

  Address return_address = 0;
  std::optional<Byte> result;  ///< The caller's variable that takes the result.
  Byte argument_count = 0;
  Byte local_count = 0;
  Word word_count = 0;  ///< How many of the stack's words are this frame's.
  std::array<Word, RoutineHeader::most_locals> locals{};

  void fields(auto& visit) {
    visit(return_address, result, argument_count, local_count, word_count, locals);
  }
};

struct SavedStack {
  /// The first frame belongs to no routine, and holds what the top level pushes.
  std::vector<SavedFrame> frames{1};
  std::vector<Word> words;

  /// Whether the processor has room for it, and its parts agree.
  bool is_valid() const;
  void fields(auto& visit) { visit(frames, words); }
};

/// What a story's own save or undo keeps: the "state of play" of section 6.1.
struct StateOfPlay {
  std::vector<Byte> memory;  ///< Dynamic memory.
  SavedStack stack;
  Address address = 0;  ///< The result variable or the branch of the instruction that saved.
};

}  // namespace twinlamp::zmachine
