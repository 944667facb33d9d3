#include "twinlamp/session/cartridges/world/world_cartridge.hpp"

#include <mutex>

#include "twinlamp/native/play/reader.hpp"
#include "twinlamp/session/cartridges/story/pictures.hpp"
#include "twinlamp/session/cartridges/world/world_media.hpp"
#include "twinlamp/session/cartridges/world/world_session.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

class WorldCartridge : public Cartridge {
 public:
  WorldCartridge(std::shared_ptr<const native::World> world, native::Observer* watcher,
                 MediaLoader load_media)
      : world_(std::move(world)),
        watcher_(watcher),
        label_{world_->id,   printable(world_->title),    printable(world_->author),     world_kind,
               world_->ifid, printable(world_->headline), printable_lines(world_->blurb)},
        load_media_(std::move(load_media)) {}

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

  std::optional<Image> picture(const PictureId& id) const override {
    return decode_picture(media(), id);
  }

  std::optional<PictureFile> picture_file(const PictureId& id) const override {
    return file_of_picture(media(), id.number);
  }

  std::optional<PictureId> cover() const override {
    return world_->cover ? std::optional(PictureId{cover_number(*world_)}) : std::nullopt;
  }

  bool has_illustrations() const override { return !world_->pictures.empty(); }

  std::optional<PictureId> illustration(std::string_view name) const override {
    const int number = number_among(world_->pictures, name);
    return number == 0 ? std::nullopt : std::optional(PictureId{number});
  }

  bool has_sounds() const override { return !world_->sounds.empty(); }

  // A sound whose file cannot be used still has its caption.
  std::optional<SoundFile> sound(int number) const override {
    if (number < 1 || number > std::ssize(world_->sounds)) return std::nullopt;
    SoundFile file{.description = alt_text(world_->sounds[number - 1])};
    if (const zmachine::BlorbSound* found = media().sound(number)) {
      file.format = static_cast<SoundFile::Format>(found->format);
      file.bytes = found->file;
    }
    return file;
  }

 private:
  const zmachine::Blorb& media() const {
    std::call_once(media_loaded_, [this] {
      media_ = load_media_ ? load_media_() : std::make_shared<const zmachine::Blorb>();
    });
    return *media_;
  }

  std::shared_ptr<const native::World> world_;
  native::Observer* watcher_;
  CartridgeLabel label_;
  MediaLoader load_media_;
  mutable std::once_flag media_loaded_;
  mutable std::shared_ptr<const zmachine::Blorb> media_;
};

}  // namespace

std::shared_ptr<const Cartridge> world_cartridge(std::shared_ptr<const native::World> world,
                                                 native::Observer* watcher,
                                                 MediaLoader load_media) {
  return std::make_shared<WorldCartridge>(std::move(world), watcher, std::move(load_media));
}

}  // namespace twinlamp
