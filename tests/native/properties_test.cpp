// What holds of every world, tried with random commands from points along the walkthroughs.
#include <random>

#include <catch2/catch.hpp>

#include "native/small_world.hpp"
#include "support/paths.hpp"
#include "twinlamp/session/cartridges/world_loading.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp::testing {
namespace {

class RandomPlayer {
 public:
  RandomPlayer(const Cartridge& world, Script walkthrough, unsigned seed)
      : vocabulary_(world.vocabulary()), walkthrough_(std::move(walkthrough)), random_(seed) {}

  // Starts some way along the walkthrough, and names the things that are near.
  std::vector<std::string> lines(Session& session, int count) {
    std::vector<std::string> lines;
    const std::size_t lead = random_() % walkthrough_.size();
    for (std::size_t i = 0; i < lead + count && !std::holds_alternative<Ended>(session.wait());
         ++i) {
      if (i >= lead && i % 8 == 0) note_near(session);
      lines.push_back(i < lead ? walkthrough_[i].text : command());
      send(session, lines.back());
    }
    return lines;
  }

  static const Reply& send(Session& session, const std::string& line) {
    const Reply& reply = session.send(Line{line});
    return std::holds_alternative<FileWait>(reply.wait) ? session.send(FileAnswer{}) : reply;
  }

 private:
  const std::string& pick(const std::vector<std::string>& words) {
    return words[random_() % words.size()];
  }

  void note_near(const Session& session) {
    const std::vector<GameObject> objects = session.objects();
    near_ = {"it", "all", "me"};
    for (const GameObject& object : objects) {
      if (object.parent == objects[0].number || object.parent == objects[0].parent) {
        near_.push_back(object.name);
      }
    }
  }

  std::string command() {
    const std::string verb = pick(vocabulary_.verbs);
    const std::string thing = pick(random_() % 5 ? near_ : vocabulary_.nouns);
    switch (random_() % 10) {
      case 0: return pick(vocabulary_.directions);
      case 1: return verb;
      case 2: return thing;
      case 3:
        return pick({"again", "oops " + thing, verb + " xyzzy", "1", "", thing + ", " + verb});
      case 4: return "put " + thing + " in " + pick(near_);
      case 5: {
        const std::string preposition = pick(vocabulary_.prepositions);
        return verb + " " + thing + " " + preposition + " " + pick(near_);
      }
      default: return verb + " " + thing;
    }
  }

  Vocabulary vocabulary_;
  Script walkthrough_;
  std::mt19937 random_;
  std::vector<std::string> near_{"all"};
};

// The parser's own notes are left out: a question must be remembered if it is to be answered.
std::string without_notes(const Snapshot& snapshot) {
  const std::string state = snapshot.state->encode();
  return state.substr(0, state.rfind("memory: "));
}

bool is_tree(const std::vector<GameObject>& objects) {
  return std::ranges::all_of(objects, [&](const GameObject& object) {
    std::size_t depth = 0;
    for (int at = object.parent; at != 0 && depth <= objects.size(); at = objects[at - 1].parent)
      ++depth;
    return depth < objects.size();
  });
}

TEST_CASE("random play keeps the engine's promises") {
  const std::string folder = GENERATE("stories/tutorial/", "stories/lost-property/");
  const auto world = world_cartridge(load_world(source_path(folder)));
  int misses = 0;
  for (unsigned seed = 1; seed <= 4; ++seed) {
    RandomPlayer player(*world, load_script(source_path(folder + "walkthrough.txt")), seed);
    const auto first = started(*world, seed);
    const std::vector<std::string> lines = player.lines(*first, 120);

    const auto session = started(*world, seed);
    const auto restored = world->open();
    for (const std::string& line : lines) {
      CAPTURE(folder, seed, line);
      const Snapshot before = session->snapshot();
      restored->restore(restored->decode(before.encode()));
      const Reply& reply = RandomPlayer::send(*session, line);
      REQUIRE_THAT(reply.main.text, !Catch::Contains("The turn is undone"));
      REQUIRE(RandomPlayer::send(*restored, line).main == reply.main);

      const bool asks = reply.main.text.starts_with("Which do you mean") ||
                        reply.main.text.starts_with("What do you want");
      if (asks || (!reply.events.empty() && std::holds_alternative<Missed>(reply.events[0]))) {
        ++misses;
        REQUIRE(without_notes(session->snapshot()) == without_notes(before));
        REQUIRE(session->snapshot().dice == before.dice);
      }
    }
    CHECK(session->snapshot().encode() == first->snapshot().encode());
    CHECK(restored->objects() == session->objects());
    CHECK(is_tree(session->objects()));
  }
  CHECK(misses > 50);
}

TEST_CASE("no moves can make the tree anything but a tree") {
  const auto world = small_world(R"(
player: {in: a}
rooms: {a: }
things: {b: {in: a}, c: {in: b}, d: {in: b}, e: {in: d}, f: , g: {in: a}}
tables: {all: [b, c, d, e, f, g]}
rules:
  - {instead: jump, one_of: [{move: "all[random(6)] to (all + a)[random(7)]"},
                             {move_first: "all[random(6)] to all[random(7)]"}]}
  - instead: sing
    say: "{count(all, it.parent and it not in children(it.parent))} lost, {sum(all + a, count(children(it))) - count(all + player, it.parent)} extra"
)");
  const auto session = started(*world);
  for (int turn = 0; turn < 300; ++turn) {
    reply_to(*session, "jump");
    REQUIRE_THAT(reply_to(*session, "sing"), Catch::StartsWith("0 lost, 0 extra"));
    REQUIRE(is_tree(session->objects()));
  }
}

}  // namespace
}  // namespace twinlamp::testing
