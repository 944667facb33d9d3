// What `twinlamp inspect` shows of a story, for people or for programs.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp {

struct StoryPart {
  std::string_view name;
  std::string_view about;
};

/// In the order shown.
inline constexpr std::array<StoryPart, 8> story_parts{{
    {"header", "the header, and the story's SHA-256"},
    {"objects", "the object tree, with attributes and properties"},
    {"dictionary", "every word, with its parts of speech"},
    {"grammar", "the sentences that each verb takes"},
    {"strings", "every string, with its address and its fingerprint"},
    {"code", "the disassembly of every routine"},
    {"globals", "the global variables, with their first values and the routines that set them"},
    {"tables", "the tables that the globals and the code point to"},
}};

enum class InspectionForm { text, json };

/// Shows the parts of those names. Throws `BadInput` if the file holds no story.
std::string inspect_story(const std::filesystem::path& path,
                          const std::vector<std::string_view>& parts, InspectionForm form);

/// Shows the routine that holds an address, which is given in hexadecimal, with its callers.
/// Throws `BadInput` if there is none.
std::string inspect_routine(const std::filesystem::path& path, std::string_view address,
                            InspectionForm form);

}  // namespace twinlamp
