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

Survey survey_inform(const SourceStory& source);
Survey survey_infocom(const SourceStory& source);

}  // namespace twinlamp::porting
