// A game of a native world, behind the Session interface.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "twinlamp/native/play/game.hpp"
#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp {

/// The text alternative of a picture or sound, as one line.
std::string alt_text(const native::MediaFile& file);

class WorldSession : public Session, private native::Dice, private native::Observer {
 public:
  WorldSession(std::shared_ptr<const native::World> world, const SessionOptions& options);

  Status status() const override;
  Screen screen() const override;
  std::vector<GameObject> objects() const override;
  ScoreAndMoves score_and_moves() const override;
  std::optional<GameObject> object(int number) const override;
  int player_object() const override;
  std::string room_id() const override;
  std::vector<Sound> sounds() const override;
  std::string player_id() const override;
  std::vector<Quest> quests() const override;
  Clickables clickables() const override;
  std::vector<Choice> verbs_for(int thing, const WordTest& has_read) const override;
  std::vector<Achievement> achievements() const;
  bool explain(bool explaining) override;

  /// Lets an author's tool watch the rules too.
  void watch(native::Observer& watcher);

  // For reading a game's state.
  const native::World& world() const { return *world_; }
  native::Game& game() const { return game_; }

 private:
  void advance(const Input& input, Reply& reply) override;
  std::shared_ptr<const RuntimeState> capture_state() const override;
  Wait restore_state(const RuntimeState& state) override;
  std::shared_ptr<const RuntimeState> decode_state(std::string_view bytes) const override;

  void answer(const FileAnswer& answer);
  void report_notices();
  void report_picture(const native::Notice& notice);
  void report_music(int before, Reply& reply);
  /// The number of the music that should be playing, or 0.
  int music() const;
  /// The number among `files` of the one that a procedure of the library's gives, or 0.
  int chosen_by(native::RoutineId procedure, const std::vector<native::MediaFile>& files) const;
  void tell_watcher(const Reply& reply);
  Wait pay_for_steps();
  Wait current_wait() const;
  void attach_observer();

  int draw(int range) override;
  void fix(std::uint32_t number) override;
  void commit() override;
  void roll_back() override;
  void reset() override;

  void performing(native::ActionId action, native::Value actor, native::Value noun,
                  native::Value second) override;
  void considered(native::RuleId rule, native::Verdict verdict) override;
  void ran(native::RoutineId routine) override;
  void printed(const native::Passage& passage) override;

  std::shared_ptr<const native::World> world_;
  /// Asking for the status runs rules, whose work is then undone.
  mutable native::Game game_;
  Reply* reply_in_hand_ = nullptr;  ///< Only while the game advances.
  twinlamp::Dice committed_dice_;
  std::size_t committed_draws_ = 0;
  std::uint64_t steps_owed_ = 0;
  bool explaining_ = false;
  native::Observer* watcher_ = nullptr;
  /// Each routine that has run in this reply, and the player's room at the time. The watcher is
  /// told of them only if no rule fails.
  std::vector<std::pair<native::RoutineId, native::EntityId>> routines_run_;
  std::optional<Illustration> shown_;    ///< The last in this reply, if the player is still there.
  native::RoutineId music_procedure_{};  ///< None if the world has no sounds.
  mutable std::optional<int> music_;     ///< What `music` gave, until the game next changes.
  std::string fault_ = "a rule failed at the start";
};

}  // namespace twinlamp
