#include "twinlamp/session/cartridges/world/world_cartridge.hpp"

#include "twinlamp/native/play/reader.hpp"
#include "twinlamp/session/cartridges/world/world_session.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

class WorldCartridge : public Cartridge {
 public:
  WorldCartridge(std::shared_ptr<const native::World> world, native::Observer* watcher)
      : world_(std::move(world)),
        watcher_(watcher),
        label_{world_->id, printable(world_->title), printable(world_->author), world_kind,
               world_->ifid} {}

  const CartridgeLabel& label() const override { return label_; }

  std::unique_ptr<Session> open(const SessionOptions& options) const override {
    auto session = std::make_unique<WorldSession>(world_, options);
    if (watcher_ != nullptr) session->watch(*watcher_);
    return session;
  }

  bool knows(std::string_view word) const override { return world_->reader->knows(word); }

  Vocabulary vocabulary() const override {
    auto [verbs, nouns, directions, prepositions] = world_->reader->vocabulary();
    return {std::move(verbs), std::move(nouns), std::move(directions), std::move(prepositions)};
  }

  // The stock messages are left out, since most worlds can never print many of them.
  std::vector<Passage> passages() const override {
    std::vector<Passage> passages;
    for (const native::Passage& passage : world_->passages) {
      if (!passage.stock) passages.push_back({PassageId{passage.id}, passage.text});
    }
    return passages;
  }

  std::vector<Achievement> achievements() const override {
    return WorldSession(world_, {.seed = 0}).achievements();
  }

 private:
  std::shared_ptr<const native::World> world_;
  native::Observer* watcher_;
  CartridgeLabel label_;
};

}  // namespace

std::shared_ptr<const Cartridge> world_cartridge(std::shared_ptr<const native::World> world,
                                                 native::Observer* watcher) {
  return std::make_shared<WorldCartridge>(std::move(world), watcher);
}

}  // namespace twinlamp
