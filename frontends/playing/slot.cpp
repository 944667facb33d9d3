#include "twinlamp/frontends/playing/slot.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/saves/save_folder.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"
#include "twinlamp/session/player/shelf/story_placer.hpp"

namespace twinlamp::frontends {

Slot::Slot(const std::filesystem::path& path, const PlayRequest& request)
    : path_(path), loading_(request.loading) {
  const Shelf shelf;
  std::shared_ptr<const Cartridge> cartridge = load_cartridge(path_, loading_);
  PlayOptions options = request.options;
  const auto [card, problem] =
      shelf.place(path_, *cartridge, options.trial ? Listing::as_before : Listing::listed);
  card_ = card;
  std::string options_problem;
  try {
    chosen_ = read_options(card_);
    loading_.blorb = blorb_to_load(card_, chosen_);
    if (loading_.blorb) cartridge = load_cartridge(path_, loading_);
  } catch (const BadInput& error) {
    loading_.blorb.reset();
    options_problem = error.what();
  }
  options.interpreter_number = chosen_.interpreter;
  options.speaker = speaker_;
  if (request.pictures == PictureMode::none && cartridge->is_illustrated()) {
    options.graphics = false;
  }
  builds_[cartridge->build()] = cartridge;
  // A save that names no build is of the first, which this is unless the shelf has an earlier one.
  if (card_.builds.empty()) builds_[""] = cartridge;
  options.find_build = [this](const std::string& digest) { return find_build(digest); };
  if (!options.trial) sync_ = SlotSync::open(card_);
  if (sync_) options.saves_on_server = [this] { return sync_->saves_on_server(); };
  const auto folder = std::make_shared<SaveFolder>(card_.folder, card_.title());
  play_ = std::make_unique<Play>(cartridge, folder, std::move(options));
  if (request.options.trial) watch_ = std::make_unique<FileWatch>(path);
  if (!problem.empty()) play_->notify("It could not be put on the shelf: " + problem);
  if (!options_problem.empty()) play_->notify("An option is not in use: " + options_problem);
  tell_of_other_build(*cartridge);
  if (sync_) sync_->begin(*play_, *folder);
}

void Slot::change_option(const std::string& name, const std::string& value) {
  try {
    change_options(card_, {{name, value}});
    for (const OptionRow& row : describe_options(card_)) {
      if (row.name == name) play_->notify(fmt::format("{}: {}. {}", name, row.value, row.help));
    }
  } catch (const BadInput& error) {
    play_->notify(error.what());
  }
}

bool Slot::take_up_options() {
  try {
    const CartridgeOptions before = std::exchange(chosen_, read_options(card_));
    return chosen_.interpreter != before.interpreter || chosen_.blorb != before.blorb;
  } catch (const BadInput&) {
    return false;  // The player was told when the cartridge was loaded.
  }
}

std::shared_ptr<const Cartridge> Slot::find_build(const std::string& digest) {
  std::shared_ptr<const Cartridge>& build = builds_[digest];
  if (!build) build = load_build(card_, digest, loading_.blorb);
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
