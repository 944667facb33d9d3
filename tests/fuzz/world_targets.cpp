// Worlds, their conditions, what players type at them, and their saves.
#include <cstring>
#include <set>
#include <sstream>

#include <fmt/core.h>
#include <zlib.h>

#include "fuzz/targets.hpp"
#include "support/gallery.hpp"
#include "support/paths.hpp"
#include "support/test_blorbs.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/packing.hpp"
#include "twinlamp/session/cartridges/world/packed_world.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/player/saves/records.hpp"

namespace twinlamp::testing {
namespace {

void play_lines(Session& session, const std::string& lines) {
  std::istringstream stream(lines);
  for (std::string line;
       std::getline(stream, line) && std::holds_alternative<LineWait>(session.wait());) {
    require_plain_text(session.send(Line{line}).main.text);
  }
  session.status();
}

std::unique_ptr<Session> started(const Cartridge& cartridge) {
  auto session = cartridge.open({.seed = 1});
  session->start();
  return session;
}

Samples worlds() {
  std::set<std::filesystem::path> paths;
  for (const auto& entry :
       std::filesystem::directory_iterator(source_path("tests/native/features"))) {
    if (entry.path().extension() == ".yaml") paths.insert(entry);
  }
  Samples samples;
  for (const auto& path : paths) samples.push_back(read_file(path));
  return samples;
}

void feed_world(const std::string& bytes) {
  static const ScratchFolder folder;
  const auto session = started(*load_cartridge(folder.write("fuzzed.yaml", bytes)));
  play_lines(*session, "take all\nnorth\njump\nopen box. east\ninventory\nwait");
  session->restore(session->decode(session->snapshot().encode()));
}

Samples conditions() {
  return {
      "lamp is not lit and (n + 1) * 2 >= 4 or not lamp in [box, here]",
      "count(filter(here, it.weight > n % 3)) == table[2] / -1 and doing(jump)",
      "inside(lamp, box) or mentions('a b', ['b']) or first(range(1, 9), it > random(3)).parent"};
}

// Without the library, the time goes on the condition and not on compiling everything else.
void feed_condition(const std::string& bytes) {
  if (bytes.find_first_of("\n\r") != std::string::npos) return;
  feed_world(fmt::format(R"(standard: false
player: {{in: hall}}
traits: {{lit: {{}}}}
properties: {{weight: number}}
rooms: {{hall: {{}}}}
things: {{box: {{in: hall, weight: 2}}, lamp: {{in: box}}}}
actions: {{jump: {{}}}}
variables: {{n: 1}}
tables: {{table: [1, 2, 3]}}
procedures:
  begin():
    - if: >-
        {}
      say: Yes.
)",
                         bytes));
}

const Cartridge& large_world() {
  static const auto cartridge = load_cartridge(source_path("stories/lost-property"));
  return *cartridge;
}

Samples typing() {
  return {
      read_file(source_path("stories/lost-property/walkthrough.txt")).substr(0, 400),
      "take all except flask and chips then w. x it; again\nexamin ledgr\noops ledger\ntake\nlamp\n"
      "miss larkin, go east\nsay \"a. b\" to her\nset hands to 1:30\ngo to office\ndrop them"};
}

void feed_typing(const std::string& bytes) {
  static const auto session = started(large_world());
  static const Snapshot start = session->snapshot();
  session->restore(start);
  play_lines(*session, bytes);
}

/// The port is the one world that has the Infocom parser, and it needs a story from `shared`.
Samples clauses() {
  return {
      "open mailbox. take all but leaflet and mat then n\nread\nleaflt\noops leaflet\nagain\n"
      "say \"hello\" to me\ntroll, take 5\nput it in the small one\nturn lamp on"};
}

void feed_clauses(const std::string& bytes) {
  static const bool absent = skipped_without(shared_path("stories/zork1.z3"));
  if (absent) return;
  static const auto session = started(*load_cartridge(
      source_path("stories/zork1-native"), {.story = {shared_path("stories/zork1.z3")}}));
  static const Snapshot start = session->snapshot();
  session->restore(start);
  play_lines(*session, bytes);
}

Samples world_saves() {
  const auto session = started(large_world());
  play_lines(*session, typing().front());
  return {std::get<FileWait>(session->send(Line{"save"}).wait).contents};
}

void feed_world_save(const std::string& bytes) {
  const auto session = started(large_world());
  session->send(Line{"restore"});
  session->send(FileAnswer{true, bytes});
  play_lines(*session, "look\nagain\ntake all\nup\ninventory");
  session->objects();
}

Samples packs() {
  const ScratchFolder folder;
  return {pack_world(write_gallery(folder))};
}

void feed_pack(const std::string& bytes) {
  const auto cartridge = load_pack(bytes, "fuzzed.blorb");
  const auto session = started(*cartridge);
  play_lines(*session, "ring bell\nnorth");
  for (int number = 0; number < 4; ++number) {
    cartridge->picture({number});
    cartridge->sound(number);
  }
  for (const ClickableThing& thing : session->clickables().things)
    session->verbs_for(thing.number, {});
}

// A checksum turns away nearly every change to a pack's rules, so this target compresses them anew.
Samples packed_rules() {
  const std::string pack = packs().front();
  const zmachine::Blorb blorb(pack);
  const std::string_view stream = blorb.executable(pack_chunk_type).substr(8);
  std::string rules(1 << 16, '\0');
  uLongf size = rules.size();
  uncompress(reinterpret_cast<Bytef*>(rules.data()), &size,
             reinterpret_cast<const Bytef*>(stream.data()), stream.size());
  rules.resize(size);
  // After the id comes the checksum of the pictures and sounds, of which there will be none.
  return {rules.replace(4 + std::strlen("gallery"), 4, big_endian(0))};
}

void feed_packed_rules(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string stream(size, '\0');
  compress(reinterpret_cast<Bytef*>(stream.data()), &size,
           reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  const std::string data = big_endian(1) + big_endian(bytes.size()) + stream.substr(0, size);
  feed_pack(blorb({{"Exec", 0, chunk(std::string(pack_chunk_type), data)}}));
}

}  // namespace

std::vector<FuzzTarget> world_targets() {
  return {{"world", worlds, feed_world},     {"condition", conditions, feed_condition},
          {"typing", typing, feed_typing},   {"world-save", world_saves, feed_world_save},
          {"pack", packs, feed_pack},        {"packed-rules", packed_rules, feed_packed_rules},
          {"clauses", clauses, feed_clauses}};
}

}  // namespace twinlamp::testing
