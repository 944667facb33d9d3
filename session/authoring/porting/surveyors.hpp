// What the surveys of the two families of story share.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "twinlamp/session/authoring/porting/survey.hpp"

namespace twinlamp::porting {

using Pair = std::pair<const char*, const char*>;

/// The library's directions, with Inform's property for each.
inline constexpr std::array<Pair, 12> compass{{{"north", "n_to"},
                                               {"south", "s_to"},
                                               {"east", "e_to"},
                                               {"west", "w_to"},
                                               {"northeast", "ne_to"},
                                               {"northwest", "nw_to"},
                                               {"southeast", "se_to"},
                                               {"southwest", "sw_to"},
                                               {"up", "u_to"},
                                               {"down", "d_to"},
                                               {"in", "in_to"},
                                               {"out", "out_to"}}};

bool has_exit(const zmachine::ObjectRecord& object, const Survey& found);

/// Inform joins an attribute's aliases with slashes.
std::optional<int> number_named(const std::map<int, std::string>& names, std::string_view wanted);

/// The number with the most votes, if any has more than none.
std::optional<int> commonest(const std::map<int, int>& votes);

/// Whether it could be a size, a capacity or a score.
inline bool is_small_number(const zmachine::PropertyRecord& property) {
  constexpr int largest = 2000;
  return property.data.size() == 2 && property.values().front() > 0 &&
         property.values().front() <= largest;
}

Survey survey_inform(const SourceStory& source);
Survey survey_infocom(const SourceStory& source);
/// Adds to that, once the first room is known.
void survey_by_experiment(const SourceStory& source, Survey& found);

}  // namespace twinlamp::porting
