// What the standard library keeps only for its wording, its scoring and its clock.
#pragma once

#include <array>

namespace twinlamp {

inline constexpr std::array bookkeeping_variables{
    "moves",      "time",         "score",       "verbosity",   "notify",   "knows_it_is_dark",
    "pronoun_it", "pronoun_them", "pronoun_him", "pronoun_her", "came_from"};
inline constexpr std::array bookkeeping_properties{"points", "begun", "finished",
                                                   "earned", "went",  "went_from"};

}  // namespace twinlamp
