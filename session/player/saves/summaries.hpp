// How far a game has got, and the list of its saves, in words.
#pragma once

#include <cstdint>
#include <ctime>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "twinlamp/session/player/saves/records.hpp"
#include "twinlamp/session/text/table.hpp"

namespace twinlamp {

/// Such as "40 s", "12 min" or "3 h 05 min".
std::string describe_play_time(std::int64_t milliseconds);

/// Such as "today 9:15 pm" or "2026-03-01". Empty for 0.
std::string describe_day(std::time_t time);

/// Empty if the game keeps none.
std::string describe_score(const Progress& progress);

/// Number, name, room, score, moves and date, and with `on_server`, whether each is among those.
Table describe_saves(const std::vector<SaveSummary>& saves,
                     const std::optional<std::set<std::string>>& on_server = {});

}  // namespace twinlamp
