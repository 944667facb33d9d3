// Which sounds `Play` asks its speaker for, and when. Nothing here makes a noise or takes time.
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "../memory_storage.hpp"
#include "support/process.hpp"
#include "tones.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/player/play/play.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

/// Writes down what it is told, as "play 3 v8 x2; " and "stop effect; ".
struct NotingSpeaker final : Speaker {
  std::string notes;
  std::vector<Silence> silences;
  bool works = true;

  void prepare() override {}
  bool play(const Sound& sound, const SoundFile& /*file*/) override {
    if (works) notes += fmt::format("play {} v{} x{}; ", sound.number, sound.volume, sound.repeats);
    return works;
  }
  std::string problem() const override { return "It is broken."; }
  void stop(SoundChannel channel) override {
    notes += channel == SoundChannel::music ? "stop music; " : "stop effect; ";
  }
  std::vector<Silence> take_silences() override { return std::exchange(silences, {}); }
};

struct Listener {
  ScratchFolder folder;
  std::shared_ptr<MemoryStorage> storage = std::make_shared<MemoryStorage>();
  std::shared_ptr<NotingSpeaker> speaker = std::make_shared<NotingSpeaker>();
  std::optional<Play> play;

  /// Each of these gives what the speaker was told.
  std::string start(int version = 5) {
    play.emplace(load_cartridge(write_tones(folder, version)), storage,
                 PlayOptions{.speaker = speaker});
    return settle();
  }
  std::string type(const std::string& line) {
    play->enter({line});
    return settle();
  }
  std::string end(SoundChannel channel = SoundChannel::effect) {
    speaker->silences.push_back({channel});
    return settle();
  }
  std::string settle() {
    do {
      while (play->busy()) play->work();
    } while (play->attend_to_sounds(""));
    return std::exchange(speaker->notes, "");
  }

  std::string text() const {
    const Scrollback& scrollback = play->game().scrollback();
    std::string all;
    for (const Paragraph& paragraph : scrollback.tail(100)) all += paragraph.prose.text + '\n';
    return all;
  }
};

TEST_CASE_METHOD(Listener, "an effect replaces an effect, and music replaces music") {
  start();
  CHECK(type("p58*") == "play 5 v8 x255; ");
  CHECK(type("p342") == "play 3 v4 x2; ");
  CHECK(type("p481") == "stop effect; play 4 v8 x1; ");
  CHECK(type("p581p621") == "stop music; play 6 v2 x1; ");
  CHECK(type("s300").empty());
  CHECK(type("p981").empty());  // There is no such sound.
  CHECK(type("s400") == "stop effect; ");
  CHECK(type("s000") == "stop music; ");
}

TEST_CASE_METHOD(Listener, "the effects of one turn play in a row, until a later turn's come") {
  start();
  CHECK(type("p38*p483p32*") == "play 3 v8 x1; ");
  CHECK(type("").empty());
  CHECK(end() == "play 4 v8 x1; ");
  CHECK(end() == "play 3 v2 x255; ");
  CHECK(type("p381p481") == "stop effect; play 3 v8 x1; ");
  CHECK(type("p351") == "stop effect; play 3 v5 x1; ");
  CHECK(end().empty());
}

TEST_CASE_METHOD(Listener, "the Loop chunk repeats a sound in version 3 alone") {
  const int version = GENERATE(3, 5);
  start(version);
  CHECK(type("p481") == (version == 3 ? "play 4 v8 x255; " : "play 4 v8 x1; "));
  CHECK(type("p381") == "stop effect; play 3 v8 x1; ");
}

TEST_CASE_METHOD(Listener, "a finishing routine runs when its own sound ends, and never sooner") {
  start();
  type("/record a.txt");
  type("w581p381");
  type("");
  end(SoundChannel::effect);
  CHECK_THAT(text(), !Contains("ended"));
  end(SoundChannel::music);
  type("w381");
  type("p481");
  end();
  const std::string story = ">\nTurn 2.\n>It has ended.\nw381\nTurn 3.\n>p481\nTurn 4.\n>";
  CHECK_THAT(text(), Contains(story));

  const Outcome replay = run_twinlamp(
      {"run", write_tones(folder), "--script", folder.write("a.txt", storage->files.at("a.txt"))});
  CHECK_THAT(replay.output,
             Contains("Turn 2.\n>[0]\nIt has ended.\n") && Contains("p481\nTurn 4."));
}

TEST_CASE_METHOD(Listener, "after undo, a restore or a new start, what was repeating then plays") {
  start();
  type("p58*p48*");
  type("/save here");
  type("p381");
  CHECK(type("/undo") == "stop effect; play 4 v8 x255; ");
  CHECK(type("s000") == "stop effect; stop music; ");
  CHECK(type("/restore here") == "play 4 v8 x255; play 5 v8 x255; ");
  type("p381");
  type("p381");
  CHECK(type("/undo") == "stop effect; ");
  CHECK(start() == "play 5 v8 x255; ");
  CHECK(type("/restart") == "stop music; ");
}

TEST_CASE_METHOD(Listener, "a story's own undo stops its effect, and its restart stops all") {
  start();
  type("p58*");
  type("p48*");
  CHECK(type("u") == "stop effect; ");
  CHECK(type("r") == "stop music; ");
}

TEST_CASE_METHOD(Listener, "while sound is muted, only described sounds get captions") {
  start();
  type("p58*");
  play->soundtrack().set_muted(true);
  CHECK(settle() == "stop music; ");
  CHECK(type("p481p381").empty());
  CHECK_THAT(text(), Contains("Sound: a bell") && !Contains("plays"));
  play->soundtrack().set_muted(false);
  CHECK(settle() == "play 5 v8 x255; ");
}

TEST_CASE_METHOD(Listener, "a sound that cannot be heard has one caption, and lasts for a turn") {
  speaker->works = false;
  start();
  type("p48*");
  type("p42*");
  type("w581");
  CHECK_THAT(text(), !Contains("ended"));
  type("p881");
  CHECK(text() ==
        ">p48*\nTurn 1.\nIt is broken.\nA sound plays, and goes on.\n\n>p42*\nTurn 2.\n"
        ">w581\nTurn 3.\nMusic plays.\n\n>p881\nTurn 4.\nA sound plays.\n\n>It has ended.\n\n");
}

}  // namespace
}  // namespace twinlamp::testing
