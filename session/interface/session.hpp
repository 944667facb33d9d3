// One game in progress, on either runtime. A session runs until it needs something and returns a
// reply. It opens no file, prints nothing and cannot affect any other session.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/interface/clickables.hpp"
#include "twinlamp/session/interface/dice.hpp"
#include "twinlamp/session/interface/input.hpp"
#include "twinlamp/session/interface/reply.hpp"
#include "twinlamp/session/interface/screen.hpp"
#include "twinlamp/session/interface/snapshot.hpp"

namespace twinlamp {

struct SessionOptions {
  std::optional<std::uint32_t> seed;  ///< Empty for fresh entropy.
  ScreenSize screen;
  std::uint64_t step_budget = 200'000'000;  ///< Steps that one `send` may take before it pauses.
  bool graphics = false;                    ///< The frontend has a mouse and draws whole screens.
  bool strict = false;                      ///< Report `Slip` events.
  bool trace = false;                       ///< Fill `Reply::draws` and `Reply::passages`.
  /// A person is playing. A story then gets what suits it best, where a script gets what makes its
  /// transcript agree with other interpreters'. The frontend says when each sound ends.
  bool interactive = false;
  /// Which of Infocom's computers a story is told that it runs on, from 1 to 11
  /// (docs/z-machine.md). Empty for the one that suits the story.
  std::optional<std::uint8_t> interpreter_number;
  /// The frontend's colours for plain text, which a story may ask for. Empty for white on black.
  Colour text_colour;
  Colour page_colour;
  /// Every save that it will be given is known to be this cartridge's. A world then opens one that
  /// was made when it had another id.
  bool own_saves = false;
};

/// One node of a game's object tree.
struct GameObject {
  int number = 0;  ///< From 1.
  int parent = 0;  ///< 0 for none.
  std::string name;
  std::vector<std::string> flags;  ///< Those that are set: a story's are attribute numbers.
  int child = 0;                   ///< The first thing in it, or 0.
  int sibling = 0;                 ///< The next thing in its parent, or 0.
  std::vector<int> properties;     ///< A story's, by number. Only `Session::object` gives them.
  bool operator==(const GameObject&) const = default;
};

/// The part of a `Status` that is quick to work out.
struct ScoreAndMoves {
  std::optional<int> score;
  std::optional<int> moves;
};

/// Something that the player has been set to do.
struct Quest {
  std::string title;
  std::string detail;
  bool done = false;
};

class Session {
 public:
  virtual ~Session() = default;
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Runs a fresh session to its first wait.
  const Reply& start() { return send(Resume{}); }

  /// Answers the current wait and runs to the next. The reply stands until the next `send` or
  /// `restore`. Throws `BadInput`, changing nothing, if the input is not of the kind awaited.
  const Reply& send(const Input& input);

  const Wait& wait() const { return reply_.wait; }

  Snapshot snapshot() const { return {dice_, capture_state()}; }

  /// Throws `BadInput`, changing nothing, if the snapshot is another cartridge's.
  void restore(const Snapshot& snapshot);

  /// Reads what `Snapshot::encode` wrote. Throws `BadInput` if it is damaged or another
  /// cartridge's.
  Snapshot decode(std::string_view bytes) const;

  Dice& dice() { return dice_; }

  // These are worked out when asked for, so that a program that wants only text pays for no more.
  virtual Status status() const = 0;
  virtual Screen screen() const = 0;
  virtual std::vector<GameObject> objects() const = 0;
  virtual ScoreAndMoves score_and_moves() const = 0;
  /// Empty if there is none of that number.
  virtual std::optional<GameObject> object(int number) const = 0;
  /// The number of the player's object, or 0. A story does not say, so there it is a guess.
  virtual int player_object() const = 0;
  /// Tells the player's room from others of the same name. Empty if the game does not say.
  virtual std::string room_id() const { return {}; }
  /// Changes when the player becomes someone else. Empty if the game does not say.
  virtual std::string player_id() const { return {}; }
  /// The last sound started in each channel, unless it has been stopped. A frontend that restores a
  /// snapshot plays those that repeat for ever.
  virtual std::vector<Sound> sounds() const { return {}; }
  /// Those that have begun.
  virtual std::vector<Quest> quests() const { return {}; }
  /// Empty unless a line is awaited, and the game can tell what is in sight.
  virtual Clickables clickables() const { return {}; }
  /// The menu for one of those things. It has only the topics of talk that pass `has_read`.
  virtual std::vector<Choice> verbs_for(int /*thing*/, const WordTest& /*has_read*/) const {
    return {};
  }

  // A story's global variables, counted from 0. A world has names for its own, and so has none.
  virtual int global_count() const { return 0; }
  virtual int global(int /*index*/) const { return 0; }
  virtual void set_global(int /*index*/, int /*value*/) {}

  /// Whether to fill `Reply::explanation`. Gives false if the cartridge has no rules to tell of.
  virtual bool explain(bool /*on*/) { return false; }
  virtual void resize(ScreenSize /*size*/) {}

 protected:
  explicit Session(const SessionOptions& options) : options_(options), dice_(options.seed) {}

  const SessionOptions& options() const { return options_; }

  /// A runtime's draw, from 1 to `range`.
  int draw(int range);

  /// Runs with an input that suits the wait. `reply` is empty but for that wait, which it replaces.
  virtual void advance(const Input& input, Reply& reply) = 0;
  virtual std::shared_ptr<const RuntimeState> capture_state() const = 0;
  /// Returns what the restored game waits for.
  virtual Wait restore_state(const RuntimeState& state) = 0;
  virtual std::shared_ptr<const RuntimeState> decode_state(std::string_view bytes) const = 0;

 private:
  void clear_reply();

  SessionOptions options_;
  Dice dice_;
  Reply reply_;
};

}  // namespace twinlamp
