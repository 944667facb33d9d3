// Stories, Blorbs, saved games and a story's snapshots.
#include <array>
#include <set>
#include <stdexcept>

#include "fuzz/targets.hpp"
#include "support/paths.hpp"
#include "support/test_blorbs.hpp"
#include "twinlamp/session/authoring/porting/importing.hpp"
#include "twinlamp/session/authoring/porting/inspection.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/story/pictures.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "zcode/random_story.hpp"
#include "zcode/side_by_side.hpp"

namespace twinlamp::testing {
namespace {

const SessionOptions options{
    .seed = 1, .screen = {40, 12}, .step_budget = 5000, .graphics = true, .strict = true};

/// An input that suits the wait, of a different kind on each turn.
Input answer(const Wait& wait, int turn, std::string& file) {
  if (const auto* request = std::get_if<FileWait>(&wait)) {
    if (!request->contents.empty()) file = request->contents;
    return FileAnswer{true, file};
  }
  if (std::holds_alternative<Paused>(wait)) return Resume{};
  if (turn % 5 == 2) return Timeout{"ta"};
  if (turn % 5 == 3) return SoundFinished{};
  const KeyPress key{turn % 2 == 0 ? Key::click : Key::enter, {3, 1}};
  return std::holds_alternative<KeyWait>(wait) ? Input(key) : Line{"take é, lamp", key};
}

void play_a_little(Session& session, int turns = 8) {
  std::string file = "look\n[0]\n";
  for (int turn = 0; turn < turns; ++turn) {
    const Wait& wait = session.wait();
    if (is_over(wait)) break;
    require_plain_text(session.send(answer(wait, turn, file)).main.text);
    if (turn == 4) session.resize({33, 9});
  }
  session.screen();
  session.status();
}

std::filesystem::path file_of(const std::string& bytes) {
  static const ScratchFolder folder;
  return folder.write("story.z5", bytes);
}

std::shared_ptr<const Cartridge> load_bytes(const std::string& bytes) {
  return load_cartridge(file_of(bytes));
}

Samples test_programs() {
  std::set<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::directory_iterator(build_path("tests/zmachine"))) {
    const std::string extension = entry.path().extension();
    if (extension == ".z3" || extension == ".z5" || extension == ".z6") paths.insert(entry);
  }
  Samples samples;
  for (const auto& path : paths) samples.push_back(read_file(path));
  return samples;
}

void feed_story(const std::string& bytes) {
  const auto cartridge = load_bytes(bytes);
  cartridge->knows("lamp");
  cartridge->vocabulary();
  cartridge->passages();
  const auto session = cartridge->open(options);
  play_a_little(*session);
  session->objects();
  const std::string stored = session->snapshot().encode();
  try {
    session->restore(session->decode(stored));
  } catch (const BadInput& refusal) {
    throw std::logic_error(refusal.what());
  }
}

Samples small_programs() {
  Samples samples = test_programs();
  for (unsigned seed = 0; seed < 40; ++seed) samples.push_back(random_story(seed));
  return samples;
}

void feed_compiler(const std::string& bytes) {
  using zmachine::Execution;
  try {
    const zmachine::Story story(bytes);
    for (const Execution execution : {Execution::compile_everything, Execution::compile_early}) {
      const std::string difference =
          play_side_by_side(story, {execution, {"take lamp", "x"}, 1500, 4}).difference;
      if (!difference.empty()) throw std::logic_error("compiled code differs in its " + difference);
    }
  } catch (const zmachine::FormatError& refusal) {
    throw BadInput(refusal.what());
  }
}

Samples whole_games() { return {read_file(tutorial_story()), test_programs().front()}; }

void feed_inspection(const std::string& bytes) {
  std::vector<std::string_view> parts;
  for (const StoryPart& part : story_parts) parts.push_back(part.name);
  require_plain_text(inspect_story(file_of(bytes), parts, InspectionForm::text));
  require_plain_text(draft_port(file_of(bytes)));
}

Samples blorbs() { return {blorb_of_pictures(), blorb_holding(test_programs().front())}; }

void feed_blorb(const std::string& bytes) {
  try {
    const zmachine::Blorb blorb(bytes);
    for (int number = 0; number < 4; ++number) {
      if (const zmachine::Picture* picture = blorb.picture(number))
        blorb.scaled_size(*picture, {640, 400});
      decode_picture(blorb, {number, {1}});
    }
    blorb.story();
  } catch (const zmachine::FormatError&) {
    return;
  }
  load_bytes(bytes);
}

std::unique_ptr<Session> tutorial_after(const std::string& command) {
  static const auto cartridge = load_cartridge(tutorial_story());
  SessionOptions patient = options;
  patient.step_budget = 50'000;
  auto session = cartridge->open(patient);
  const auto settle = [&](const Input& input) {
    for (session->send(input); std::holds_alternative<Paused>(session->wait());)
      session->send(Resume{});
  };
  settle(Resume{});
  settle(Line{command});
  return session;
}

Samples saves() { return {std::get<FileWait>(tutorial_after("save")->wait()).contents}; }

void feed_save(const std::string& bytes) {
  static const auto session = tutorial_after("restore");
  static const Snapshot asking = session->snapshot();
  session->restore(asking);
  session->send(FileAnswer{true, bytes});
  play_a_little(*session, 1);
}

/// Gives any bytes a right checksum, so that they reach the runtime's own decoder.
struct RawState final : RuntimeState {
  std::string encode() const override { return bytes; }
  std::string bytes;
};

/// A sample's first byte says which of these it is a snapshot of.
std::shared_ptr<const Cartridge> snapshot_subject(std::size_t choice) {
  static const std::array subjects{
      load_cartridge(build_path("tests/zmachine/timer-reads.z5")),
      load_cartridge(build_path("tests/zmachine/newline-interrupt.z6")),
      load_cartridge(build_path("tests/zmachine/undo-has-many-levels.z5"))};
  return subjects[choice % subjects.size()];
}

Samples snapshots() {
  Samples samples;
  for (int i = 0; i < 12; ++i) {
    const auto session = snapshot_subject(i % 3)->open(options);
    play_a_little(*session, i / 3 + 1);
    samples.push_back(static_cast<char>(i % 3) + session->snapshot().state->encode());
  }
  return samples;
}

void feed_snapshot(const std::string& bytes) {
  if (bytes.empty()) return;
  const auto raw = std::make_shared<RawState>();
  raw->bytes = bytes.substr(1);
  const auto session = snapshot_subject(bytes.front())->open(options);
  session->restore(session->decode(Snapshot{Dice(1), raw}.encode()));
  play_a_little(*session);
}

}  // namespace

std::vector<FuzzTarget> story_targets() {
  return {{"story", test_programs, feed_story},
          {"compiler", small_programs, feed_compiler},
          {"inspect", whole_games, feed_inspection},
          {"blorb", blorbs, feed_blorb},
          {"quetzal", saves, feed_save},
          {"snapshot", snapshots, feed_snapshot}};
}

}  // namespace twinlamp::testing
