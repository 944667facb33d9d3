// Works out rows for a port's table of strings, such as `~k3x9qa noun .`, from what the story's
// code prints and from what it says in experiments.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "twinlamp/session/authoring/porting/code_index.hpp"
#include "twinlamp/session/authoring/porting/survey.hpp"

namespace twinlamp::porting {

/// Its pieces. Empty for one that could not be worked out.
using Row = std::vector<std::string>;

/// A row has no other way to print these, so a port that uses them defines them as texts.
inline constexpr const char* space_piece = "a_space";
inline constexpr const char* line_break_piece = "line_break";

/// For a routine that does nothing but print one line.
Row row_printed_by(const SourceStory& source, const CodeIndex& code, zmachine::Address routine);

/// For a room that the story's code describes, as it does so at the start.
Row row_describing(const SourceStory& source, const Survey& found, int room);

/// The story's commonest messages, each with the Infocom library's key for it.
std::vector<std::pair<std::string, Row>> rows_of_messages(const SourceStory& source,
                                                          const Survey& found);

}  // namespace twinlamp::porting
