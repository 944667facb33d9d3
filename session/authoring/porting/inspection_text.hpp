// Lays out for people what an inspection has gathered as JSON.
#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

namespace twinlamp {

/// `index` is the part's place in `story_parts`.
std::string part_as_text(std::size_t index, const nlohmann::ordered_json& part);

}  // namespace twinlamp
