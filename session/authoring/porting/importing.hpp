// The start of a port: a world that borrows a story's rooms and things, and plays them by the
// standard library's rules.
#pragma once

#include <filesystem>
#include <string>

namespace twinlamp {

/// The text of its world file, which holds names and numbers and none of the story's prose. Throws
/// `BadInput` if the file is no story, or if no rooms can be found in it.
std::string draft_port(const std::filesystem::path& story);

}  // namespace twinlamp
