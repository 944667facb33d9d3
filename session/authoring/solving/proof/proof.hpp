// Proves that a world cannot be won, from its start or from some position.
//
// A search can never show that, since it cannot type every number and every text, or meet every
// fall of the dice. So the proof does not play. For each place where the player could be, it keeps
// the set of values that each cell could hold there. It runs every command that the grammar allows
// on those sets, with "any number" and "any word" for what is typed, and adds whatever could come
// of it, until the sets stop growing. If no rule that wins could run by then, none ever can.
//
// For example, with the key locked behind its own door, `key.parent` only ever holds the far room.
// So `find` never gives the key, `door.locked` only ever holds true, and the far room is never a
// place. The sets forget which values go together, so some worlds that cannot be won have no proof:
// one coin seems able to pay for two things. They never leave a value out, so no proof is false.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "twinlamp/native/state/state.hpp"

namespace twinlamp::proof {

class Proof {
 public:
  /// From `position`, or if that is null from before the world begins, with any dice. It takes what
  /// it uses off `steps`, and gives up when they run out. The world must outlive this.
  Proof(const native::World& world, const native::Changes* position, std::uint64_t& steps);
  ~Proof();

  bool holds() const { return obstacle_.empty(); }
  /// Completes the sentence "There is no proof, because ...".
  const std::string& obstacle() const { return obstacle_; }

  /// Checks the proof against a position that real play reached from the same start. If the proof
  /// did not allow for it, the engine has gained something that the proof does not know, and the
  /// proof is withdrawn.
  void check_against(const native::Changes& position);

 private:
  class Possibilities;

  std::unique_ptr<Possibilities> possibilities_;
  std::string obstacle_;
};

}  // namespace twinlamp::proof
