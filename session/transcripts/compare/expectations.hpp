// A file of differences that are known and accepted, each with its reason:
//
//     turn 0: the banners name different releases
//     seed 7, turn 12: the cat leaves by the other door
//     > xyzzy: the port leaves the joke out
//     /gr[ae]y/: the port spells it the British way
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "twinlamp/session/transcripts/compare/difference.hpp"

namespace twinlamp {

/// Whichever of its parts are given must all fit a difference.
struct Expectation {
  std::optional<std::uint32_t> seed;
  std::optional<std::size_t> turn;
  std::optional<std::string> command;  ///< In lower case.
  std::optional<Pattern> pattern;      ///< To be found in either reply.
  std::string place;                   ///< Its file and line.
  std::string text;                    ///< That line.

  bool fits(const Difference& difference, std::uint32_t played_seed) const;
};

using Expectations = std::vector<Expectation>;

/// `name` is what errors call the text. Throws `BadInput`.
Expectations parse_expectations(std::string text, const std::string& name);
Expectations load_expectations(const std::filesystem::path& path);

/// Whether any fits the difference. The index of each that does is added to `met`.
bool is_expected(const Expectations& expectations, const Difference& difference, std::uint32_t seed,
                 std::set<std::size_t>& met);

}  // namespace twinlamp
