#include "twinlamp/frontends/terminal/terminal.hpp"

#include <map>

#include "twinlamp/frontends/terminal/game_area.hpp"
#include "twinlamp/frontends/terminal/game_screen.hpp"
#include "twinlamp/frontends/terminal/menu.hpp"
#include "twinlamp/frontends/terminal/panels.hpp"
#include "twinlamp/frontends/terminal/side_by_side.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"

namespace twinlamp::frontends {
namespace {

namespace fs = std::filesystem;

/// Goes between the menu and the cartridges. Only the one on the screen is open, and so locked:
/// the others wait in their autosaves.
class Changer {
 public:
  Changer(Desk& desk, PlayRequest request) : desk_(desk), request_(std::move(request)) {}

  void run() {
    if (request_.cartridge) insert(*request_.cartridge);
    while (slot_ || choose()) {
      const Leaving leaving = play_on_screen(desk_, *slot_, half_typed_[slot_->folder()]);
      const std::optional<fs::path> next = leaving == Leaving::flip ? flip_side()
                                           : leaving == Leaving::load_again
                                               ? std::optional(slot_->path())
                                               : std::nullopt;
      if (leaving == Leaving::flip && !next) {
        slot_->play().notify("No other cartridge has been played yet.");
      } else if (eject()) {
        if (leaving == Leaving::quit) return;
        if (next) attempt([&] { insert(*next); });
      }
    }
  }

 private:
  void insert(const fs::path& path) {
    request_.options.screen =
        game_size(desk_.console().size(), desk_.settings(), FooterChoice::automatic);
    request_.options.muted = !desk_.settings().sound;
    request_.options.text_colour = desk_.palette().plain().foreground;
    request_.options.page_colour = desk_.palette().plain().background;
    slot_.emplace(path, request_);
    std::erase_if(played_, [this](const auto& played) { return played.first == slot_->folder(); });
    played_.emplace_back(slot_->folder(), path);
  }

  /// False if the game cannot be saved and the player stays with it.
  bool eject() {
    const std::optional<std::string> failure = slot_->play().save_for_leaving();
    if (failure && !confirm(
                       desk_, [](Canvas&) {}, *failure + ". Leave all the same?"))
      return false;
    slot_.reset();
    return true;
  }

  /// The cartridge played before this one, in this sitting or an earlier.
  std::optional<fs::path> flip_side() {
    if (played_.size() > 1) return played_[played_.size() - 2].second;
    std::optional<fs::path> path;
    std::int64_t latest = 0;
    for (const ShelfEntry& entry : Shelf().entries()) {
      if (!entry.progress || entry.card.folder == slot_->folder()) continue;
      if (entry.progress->saved_ms > latest) path = entry.card.path;
      latest = std::max(latest, entry.progress->saved_ms);
    }
    return path;
  }

  /// False if the player quits from the menu.
  bool choose() {
    while (!slot_) {
      const std::vector<fs::path> paths = choose_from_menu(desk_, std::exchange(problem_, ""));
      bool quit = paths.empty();
      if (paths.size() == 1) attempt([&] { insert(paths[0]); });
      if (paths.size() == 2) {
        attempt([&] {
          const Both<Side> sides =
              load_sides({{{paths[0], paths[0]}, {paths[1], paths[1]}}}, request_.loading.story);
          quit = compare_side_by_side(desk_, sides, {}, request_.options.seed.value_or(1)).quit;
        });
      }
      if (quit) return false;
    }
    return true;
  }

  /// What goes wrong is shown over the menu.
  void attempt(const std::function<void()>& action) {
    try {
      action();
    } catch (const BadInput& error) {
      problem_ = error.what();
    }
  }

  Desk& desk_;
  PlayRequest request_;
  std::optional<Slot> slot_;
  std::vector<std::pair<fs::path, fs::path>> played_;  ///< By folder of saves, the latest last.
  std::map<fs::path, std::string> half_typed_;         ///< By folder of saves.
  std::string problem_;
};

}  // namespace

bool has_terminal() { return Console::is_available(); }

void play_in_terminal(PlayRequest request, Settings settings) {
  request.options.graphics = true;
  request.options.how_to_accept = "Tab accepts.";
  try {
    Desk desk(std::move(settings), request.pictures);
    Changer(desk, std::move(request)).run();
  } catch (const HangUp&) {
    return;  // The game was saved on the way here.
  }
}

}  // namespace twinlamp::frontends
