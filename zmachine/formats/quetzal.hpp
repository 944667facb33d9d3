// Quetzal, the saved game that every interpreter reads.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/zmachine/processor/state_of_play.hpp"
#include "twinlamp/zmachine/story/story.hpp"

namespace twinlamp::zmachine {

std::string write_quetzal(const Story& story, const StateOfPlay& state);

/// Throws `FormatError` unless the whole file is a sound save of this story.
StateOfPlay read_quetzal(const Story& story, std::string_view file);

/// Quetzal's compression: the exclusive-or with `base`, which is as long, with runs of zeros
/// shortened.
std::string compress_memory(std::span<const Byte> memory, std::span<const Byte> base);
std::vector<Byte> expand_memory(std::string_view compressed, std::span<const Byte> base);

}  // namespace twinlamp::zmachine
