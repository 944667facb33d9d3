// Finding the things around the player that fit a description.
#pragma once

#include "twinlamp/native/infocom_parser/bindings.hpp"
#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::native::infocom_parser {

using Things = std::vector<Value>;

/// A part that is left out fits everything.
struct Description {
  const Entry* noun = nullptr;
  int adjective = 0;
  Word trait{};
};

class Scope {
 public:
  Scope(const Bindings& bindings, Turn& turn, const Description& wanted)
      : bindings_(bindings), turn_(turn), wanted_(wanted) {}

  /// What is in the room, if it can be seen, and then what the player has.
  Things nearby(unsigned places, bool lit);
  /// The scenery that the room shares or mentions, or failing that what is everywhere.
  Things scenery();

 private:
  /// How much of what a holder holds is looked at.
  enum class Depth {
    /// Its children, and what is on a surface or in something searchable among them.
    plain,
    /// Its children, and inside any that is open.
    thorough,
    /// As `thorough`, but not the children themselves.
    within,
  };

  /// The room of whoever is to act, who may have been ordered to walk away from the player.
  EntityId room() const;
  void search(EntityId holder, bool children, bool contents);
  void search(EntityId holder, Depth depth);
  bool has(EntityId entity, Word trait) const;
  bool is_called(EntityId entity, const Entry* noun) const;
  bool fits(EntityId entity) const;
  std::span<const Value> list_here(Word property) const;

  const Bindings& bindings_;
  Turn& turn_;
  Description wanted_;
  Things found_;
};

}  // namespace twinlamp::native::infocom_parser
