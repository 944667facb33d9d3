// What becomes of a file that the story asked for.
#pragma once

#include <optional>
#include <string_view>

#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp::zmachine {

/// `contents` is empty if the file could not be had.
void finish_file_request(Machine& machine, const FileRequest& request,
                         std::optional<std::string_view> contents);

/// Tells the `save` or `restore` at that address how it went, by a result or by a branch.
void report_to_story(Machine& machine, Address instruction, Word result);

}  // namespace twinlamp::zmachine
