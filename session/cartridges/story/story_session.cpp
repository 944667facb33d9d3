#include "twinlamp/session/cartridges/story/story_session.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "twinlamp/session/cartridges/story/pictures.hpp"
#include "twinlamp/session/cartridges/story/story_replies.hpp"
#include "twinlamp/session/cartridges/story/story_screen.hpp"
#include "twinlamp/session/cartridges/story/story_status.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp {
namespace {

namespace z = zmachine;

z::Dimensions to_dimensions(ScreenSize size) {
  const auto clamp = [](int count) { return static_cast<z::Byte>(std::clamp(count, 1, 255)); };
  return {clamp(size.columns), clamp(size.rows)};
}

z::Colour to_machine_colour(const Colour& colour, z::Colour otherwise) {
  if (!colour) return otherwise;
  return z::word(colour->blue / 8 << 10 | colour->green / 8 << 5 | colour->red / 8);
}

z::Settings to_settings(const z::Blorb& resources, const SessionOptions& options) {
  return {.screen = to_dimensions(options.screen),
          .graphics = options.graphics,
          .strict = options.strict,
          .trace = options.trace,
          .interactive = options.interactive,
          .interpreter_number = options.interpreter_number,
          .foreground = to_machine_colour(options.text_colour, z::colour::white),
          .background = to_machine_colour(options.page_colour, z::colour::black),
          .sampler = sampler_for(resources)};
}

/// The numbers of the attributes that the object has.
std::vector<std::string> flags_of(const z::ObjectTable& table, z::Word object) {
  std::uint64_t bits = 0;
  for (z::Word attribute = 0; attribute < table.attribute_count(); ++attribute) {
    bits |= std::uint64_t{table.attribute(object, attribute)} << attribute;
  }
  std::vector<std::string> flags;
  flags.reserve(std::popcount(bits));
  for (; bits != 0; bits &= bits - 1) flags.push_back(std::to_string(std::countr_zero(bits)));
  return flags;
}

std::vector<int> properties_of(const z::ObjectTable& table, z::Word object) {
  std::vector<int> numbers;
  // A damaged list may have no end.
  for (z::Property property = table.first_property(object);
       property.number != 0 && property.end() <= UINT16_MAX &&
       numbers.size() < table.property_count();
       property = table.next_property(property)) {
    numbers.push_back(property.number);
  }
  return numbers;
}

GameObject object_of(const z::Machine& machine, z::Word number) {
  const z::ObjectTable& table = machine.processor.objects();
  return {.number = number,
          .parent = table.link(number, z::Link::parent),
          .name = name_of(machine, number),
          .flags = flags_of(table, number),
          .child = table.link(number, z::Link::child),
          .sibling = table.link(number, z::Link::sibling)};
}

struct StoryState final : RuntimeState {
  StoryState(std::shared_ptr<const StoryFiles> of, z::MachineState state)
      : files(std::move(of)), machine(std::move(state)) {}

  std::string encode() const override { return z::encode_state(files->story, machine); }

  std::shared_ptr<const StoryFiles> files;
  z::MachineState machine;
};

class StorySession final : public Session, private z::RandomSource {
 public:
  StorySession(std::shared_ptr<RunningStory> story, const SessionOptions& chosen)
      : Session(chosen),
        story_(std::move(story)),
        // A count of references of its own, so that threads do not contend for the cartridge's.
        files_(std::make_shared<std::shared_ptr<const StoryFiles>>(story_->files),
               story_->files.get()),
        machine_(story_->program, *files_->resources, *this,
                 to_settings(*files_->resources, chosen)) {}

  const z::Machine& machine() const { return machine_; }

  Status status() const override { return status_of(machine_); }
  Screen screen() const override { return screen_of(machine_); }
  void resize(ScreenSize size) override { machine_.resize(to_dimensions(size)); }

  std::vector<Sound> sounds() const override {
    std::vector<Sound> all;
    for (const SoundChannel channel : sound_channels) {
      const z::Surroundings& now = machine_.surroundings;
      const z::PlayingSound& sound = channel == SoundChannel::music ? now.music : now.sound;
      if (sound.number == 0) continue;
      all.push_back({Sound::Action::start, sound.number,
                     std::min<int>(sound.volume, Sound::loudest), sound.repeats, channel,
                     sound.finishing_routine != 0});
    }
    return all;
  }

  std::vector<GameObject> objects() const override {
    const z::Word count = machine_.processor.objects().count();
    std::vector<GameObject> all;
    all.reserve(count);
    for (z::Word number = 1; number <= count; ++number) {
      all.push_back(object_of(machine_, number));
    }
    return all;
  }

  std::optional<GameObject> object(int number) const override {
    if (number < 1 || number > machine_.processor.objects().count()) return std::nullopt;
    GameObject found = object_of(machine_, z::word(number));
    found.properties = properties_of(machine_.processor.objects(), z::word(number));
    return found;
  }

  int player_object() const override { return player_of(machine_); }
  ScoreAndMoves score_and_moves() const override { return score_and_moves_of(machine_); }

  int global_count() const override { return 240; }
  int global(int index) const override {
    return z::as_signed(machine_.memory.word(machine_.memory.global_address(index)));
  }
  void set_global(int index, int value) override {
    const z::Address address = machine_.memory.global_address(index);
    if (address + 1 < machine_.memory.dynamic_size())
      machine_.memory.set_word(address, z::word(value));
  }

  std::string room_id() const override {
    const z::Word room = room_of(machine_);
    return room != 0 ? std::to_string(room) : "";
  }

 private:
  int draw(int range) override { return Session::draw(range); }
  void make_predictable(int seed) override { dice().make_predictable(seed); }
  void reset() override { dice().reset(); }

  void answer(const Line& line) {
    machine_.enter_line(line.text, to_terminator(machine_, line.ended_by));
  }
  void answer(const KeyPress& key) { machine_.press_key(to_keystroke(machine_, key)); }
  void answer(const Timeout& timeout) { machine_.time_out(timeout.typed); }
  void answer(const SoundFinished& sound) {
    machine_.finish_sound(sound.typed, sound.channel == SoundChannel::music);
  }
  void answer(const Resume& /*resume*/) {}
  void answer(const FileAnswer& file) {
    machine_.answer_file(file.succeeded ? std::optional<std::string_view>(file.contents)
                                        : std::nullopt);
  }

  void advance(const Input& input, Reply& reply) override {
    if (std::exchange(is_fresh_, false) && !files_->warning.empty())
      reply.events.emplace_back(FileRefused{files_->warning});
    std::visit([&](const auto& kind) { answer(kind); }, input);
    machine_.run(options().step_budget);
    move_output(machine_.output, reply);
    set_wait(machine_, reply.wait);
  }

  std::shared_ptr<const RuntimeState> capture_state() const override {
    return std::make_shared<const StoryState>(files_, machine_.capture());
  }

  Wait restore_state(const RuntimeState& state) override {
    const auto* saved = dynamic_cast<const StoryState*>(&state);
    if (saved == nullptr || saved->files->story.identity() != files_->story.identity() ||
        saved->files->story.version() != files_->story.version() ||
        saved->files->story.dynamic_size() != files_->story.dynamic_size()) {
      throw BadInput("the snapshot is of another cartridge");
    }
    is_fresh_ = false;
    machine_.restore(saved->machine);
    Wait awaited;
    set_wait(machine_, awaited);
    return awaited;
  }

  std::shared_ptr<const RuntimeState> decode_state(std::string_view bytes) const override {
    try {
      return std::make_shared<const StoryState>(files_, z::decode_state(files_->story, bytes));
    } catch (const z::FormatError& error) {
      throw BadInput(error.what());
    }
  }

  std::shared_ptr<RunningStory> story_;
  std::shared_ptr<const StoryFiles> files_;
  z::Machine machine_;
  bool is_fresh_ = true;
};

}  // namespace

std::unique_ptr<Session> open_story(std::shared_ptr<RunningStory> story,
                                    const SessionOptions& options) {
  return std::make_unique<StorySession>(std::move(story), options);
}

const z::Machine* machine_of(const Session& session) {
  const auto* story = dynamic_cast<const StorySession*>(&session);
  return story != nullptr ? &story->machine() : nullptr;
}

}  // namespace twinlamp
