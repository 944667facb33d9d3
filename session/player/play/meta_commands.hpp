// The commands that are addressed to Twinlamp and not to the cartridge. With a slash they always
// work. The usual ones also work without, if the cartridge does not know the word.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/play/play.hpp"
#include "twinlamp/session/text/table.hpp"

namespace twinlamp {

struct MetaCall {
  std::function<void(Play&)> run;
  bool leaves = false;  ///< It leaves no trace, so that the game resumes just as it was.
};

/// What the line asks of Twinlamp, if anything. `listener` is the cartridge that would otherwise
/// get the line, or null if there is none.
std::optional<MetaCall> find_meta_command(std::string_view line, const Cartridge* listener);

/// Whether the line is a slash and the name of a meta command, and so not a path or a save's name.
bool is_meta_command(std::string_view line);

/// Whether the verb saves, quits or the like, in Twinlamp or in most cartridges.
bool is_about_the_program(std::string_view verb);

/// The line with a leading X, G or Z spelt out, if the cartridge does not know that letter.
std::string expand_abbreviation(const std::string& line, const Cartridge& cartridge,
                                const std::string& last_command);

/// What the cartridge has printed and been sent, without Twinlamp's own words and commands.
std::string text_so_far(const Scrollback& scrollback);

std::vector<std::string> meta_completions(std::string_view prefix);

/// Each command with what it does, under no headings.
Table describe_meta_commands();

}  // namespace twinlamp
