#include "twinlamp/session/player/shelf/free_stories.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/files/paths.hpp"

namespace twinlamp {
namespace {

constexpr FreeStory free_stories[] = {
    {"Zork I", "historicalsource/zork1/97b7b3d68c075dd9af7da499c3e9690ada3471fd/COMPILED/zork1.z3",
     "37084966477dff679282de42974b2077156b1bd68fad92a65d4ea94d8eb64d79"},
    {"Zork II", "historicalsource/zork2/3da9661098809788a99cef00f00c865c6c204f96/COMPILED/zork2.z3",
     "3ae7d5558943e9721f3e4b273c8a7faec1a03a604e1ae4ee1cde472c21cb24ac"},
    {"Zork III",
     "historicalsource/zork3/3ec9ed412b5f3cafe65d83c727d07db1fe4a86a8/COMPILED/zork3.z3",
     "b637a242865d059890184164ce8dec28554cc80901dcbf26c740b2d1ed0d4eb8"},
};

}  // namespace

std::string FreeStory::address() const {
  std::string server = environment("TWINLAMP_ZORK_MIRROR");
  if (server.empty()) server = "https://raw.githubusercontent.com";
  return fmt::format("{}{}{}", server, server.ends_with('/') ? "" : "/", path);
}

std::vector<FreeStory> free_stories_missing_from(const std::vector<ShelfEntry>& entries) {
  std::vector<FreeStory> missing;
  for (const FreeStory& story : free_stories) {
    const auto holds_it = [&](const ShelfEntry& entry) {
      return entry.problem.empty() && entry.card.has_build(story.sha256);
    };
    if (std::ranges::none_of(entries, holds_it)) missing.push_back(story);
  }
  return missing;
}

std::string describe_free_stories(std::span<const FreeStory> stories) {
  std::string text;
  for (const FreeStory& story : stories) {
    const std::string_view numeral = story.title.substr(story.title.rfind(' '));
    if (!text.empty()) text += &story == &stories.back() ? " and" : ",";
    text += text.empty() ? story.title : numeral;
  }
  return text;
}

}  // namespace twinlamp
