#include "twinlamp/frontends/playing/slot.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/player/saves/save_folder.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"
#include "twinlamp/session/player/shelf/story_placer.hpp"

namespace twinlamp::frontends {

Slot::Slot(const std::filesystem::path& path, const PlayRequest& request)
    : path_(path), loading_(request.loading) {
  const Shelf shelf;
  const std::shared_ptr<const Cartridge> cartridge = load_cartridge(path_, loading_);
  PlayOptions options = request.options;
  if (request.pictures == PictureMode::none && cartridge->is_illustrated()) {
    options.graphics = false;
  }
  const auto [card, problem] =
      shelf.place(path_, *cartridge, options.trial ? Listing::as_before : Listing::listed);
  card_ = card;
  builds_[cartridge->build()] = cartridge;
  // A save that names no build is of the first, which this is unless the shelf has an earlier one.
  if (card_.builds.empty()) builds_[""] = cartridge;
  options.find_build = [this](const std::string& digest) { return find_build(digest); };
  play_ = std::make_unique<Play>(
      cartridge, std::make_shared<SaveFolder>(card_.folder, cartridge->label().title),
      std::move(options));
  if (request.options.trial) watch_ = std::make_unique<FileWatch>(path);
  if (!problem.empty()) play_->notify("It could not be put on the shelf: " + problem);
  tell_of_other_build(*cartridge);
}

std::shared_ptr<const Cartridge> Slot::find_build(const std::string& digest) {
  std::shared_ptr<const Cartridge>& build = builds_[digest];
  if (!build) build = load_build(card_, digest);
  return build;
}

void Slot::tell_of_other_build(const Cartridge& chosen) {
  const auto position = [&](const Cartridge& story) {
    return std::ranges::find(card_.builds, story.build(), &StoryBuild::digest);
  };
  const Cartridge& in_play = play_->game().cartridge();
  if (in_play.build() == chosen.build()) return;
  play_->notify(fmt::format(
      "This game goes on with the build of the story that it began with. /restart starts {}.",
      position(chosen) > position(in_play) ? "the newer build"
                                           : "the earlier build that you chose"));
}

bool Slot::reload() {
  return play_->reload([this] {
    std::shared_ptr<const Cartridge> cartridge = load_cartridge(path_, loading_);
    card_ = Shelf().note_edit(card_, path_, *cartridge).card;
    builds_ = {{cartridge->build(), cartridge}};
    return cartridge;
  });
}

}  // namespace twinlamp::frontends
