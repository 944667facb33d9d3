#include "twinlamp/session/cartridges/story/story_cartridge.hpp"

#include <cctype>
#include <mutex>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "twinlamp/session/cartridges/story/fingerprint.hpp"
#include "twinlamp/session/cartridges/story/pictures.hpp"
#include "twinlamp/session/cartridges/story/story_files.hpp"
#include "twinlamp/session/cartridges/story/story_session.hpp"
#include "twinlamp/session/cartridges/story/story_text.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/zmachine/story/catalogue.hpp"
#include "twinlamp/zmachine/text/dictionary.hpp"

namespace twinlamp {
namespace {

/// The Treaty of Babel has a story state its IFID in its Blorb's record, or as "UUID://...//".
std::string ifid_of(const zmachine::Story& story, const pugi::xml_document& record) {
  std::string ifid(
      trimmed(record.first_element_by_path("ifindex/story/identification").child_value("ifid")));
  constexpr std::string_view mark = "UUID://";
  const std::string_view memory(reinterpret_cast<const char*>(story.bytes().data()),
                                story.dynamic_size());
  if (const std::size_t start = memory.find(mark); ifid.empty() && start != memory.npos) {
    const std::string_view rest = memory.substr(start + mark.size(), 65);
    if (const std::size_t end = rest.find("//"); end != rest.npos) ifid = rest.substr(0, end);
  }
  for (char& letter : ifid) letter = static_cast<char>(std::toupper(letter & 0xFF));
  return printable(ifid);
}

CartridgeLabel describe(const StoryFiles& files, const std::filesystem::path& path) {
  CartridgeLabel label{.identity = files.story.identity().key(),
                       .title = printable(path.stem().string()),
                       .kind = fmt::format("Z-machine v{}", files.story.version())};
  if (const auto* known = zmachine::find_in_catalogue(files.story.identity())) {
    label.title = known->game.title;
    label.author = known->game.author;
    label.headline = known->game.subtitle;
  }
  pugi::xml_document record;
  record.load_buffer(files.resources->metadata().data(), files.resources->metadata().size());
  const pugi::xml_node about = record.first_element_by_path("ifindex/story/bibliographic");
  for (auto [name, field] : {std::pair("title", &label.title),
                             {"author", &label.author},
                             {"headline", &label.headline}}) {
    const std::string_view text = trimmed(about.child_value(name));
    if (!text.empty()) *field = printable(text);
  }
  // An iFiction description has <br/> between its paragraphs, and its line breaks mean nothing.
  for (const pugi::xml_node part : about.child("description")) {
    if (part.type() == pugi::node_element) label.blurb += "\n\n";
    for (const std::string_view line : lines_in(part.value())) {
      if (trimmed(line).empty()) continue;
      if (!label.blurb.empty() && label.blurb.back() != '\n') label.blurb += ' ';
      label.blurb += printable(trimmed(line));
    }
  }
  label.ifid = ifid_of(files.story, record);
  return label;
}

class StoryCartridge final : public Cartridge {
 public:
  StoryCartridge(const std::filesystem::path& path, StoryFiles files)
      : files_(std::make_shared<const StoryFiles>(std::move(files))),
        label_(describe(*files_, path)) {}

  const CartridgeLabel& label() const override { return label_; }

  std::string build() const override {
    std::call_once(hashed_, [this] { build_ = sha256_of(files_->story); });
    return build_;
  }

  std::unique_ptr<Session> open(const SessionOptions& options) const override {
    std::call_once(prepared_, [this] { running_ = std::make_shared<RunningStory>(files_); });
    return open_story(running_, options);
  }

  bool knows(std::string_view word) const override {
    return zmachine::Dictionary(view().memory()).find(view().encode(word)) != 0;
  }

  Vocabulary vocabulary() const override { return vocabulary_of(view()); }
  std::vector<Passage> passages() const override { return passages_of(view()); }

  bool saves_as_quetzal() const override { return true; }

  std::optional<ScreenSize> illustrated_size() const override {
    if (files_->story.version() != 6) return std::nullopt;
    return screen_for_pictures(*files_->resources);
  }

  std::optional<Image> picture(const PictureId& id) const override {
    return decode_picture(*files_->resources, id);
  }

  std::optional<PictureFile> picture_file(const PictureId& id) const override {
    return file_of_picture(*files_->resources, id.number);
  }

  std::optional<PictureId> cover() const override {
    const std::optional<int> number = files_->resources->cover();
    return number ? std::optional(PictureId{*number}) : std::nullopt;
  }

  bool has_sounds() const override { return files_->resources->has_sounds(); }

  std::optional<SoundFile> sound(int number) const override {
    const zmachine::BlorbSound* found = files_->resources->sound(number);
    if (found == nullptr) return std::nullopt;
    return SoundFile{static_cast<SoundFile::Format>(found->format), found->file,
                     printable(found->description.substr(0, longest_caption))};
  }

 private:
  static constexpr std::size_t longest_caption = 1000;

  const zmachine::StoryView& view() const {
    std::call_once(viewed_, [this] { view_.emplace(files_->story); });
    return *view_;
  }

  std::shared_ptr<const StoryFiles> files_;
  CartridgeLabel label_;
  // Playing a script needs neither of these, and they take longer than loading does.
  mutable std::once_flag viewed_;
  mutable std::optional<zmachine::StoryView> view_;
  mutable std::once_flag prepared_;
  mutable std::shared_ptr<RunningStory> running_;
  mutable std::once_flag hashed_;
  mutable std::string build_;
};

}  // namespace

std::shared_ptr<const Cartridge> load_story(const std::filesystem::path& path,
                                            const std::optional<std::filesystem::path>& blorb) {
  return std::make_shared<const StoryCartridge>(
      path, blorb ? read_story_with_blorb(path, *blorb) : read_story_files(path));
}

std::shared_ptr<const Cartridge> load_story(const std::filesystem::path& path,
                                            ResourceFinder& finder) {
  return std::make_shared<const StoryCartridge>(path, read_story_files(path, finder));
}

std::shared_ptr<const Cartridge> story_cartridge(zmachine::Story story) {
  return std::make_shared<const StoryCartridge>(
      "story", StoryFiles{std::move(story), std::make_unique<const zmachine::Blorb>()});
}

}  // namespace twinlamp
