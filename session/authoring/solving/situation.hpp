// Hashes of the parts of a position that could decide what a command does there. A command that
// came to nothing is not tried again, as a likely move, until its situation is different.
#pragma once

#include <cstdint>
#include <vector>

#include "twinlamp/session/authoring/solving/facts.hpp"
#include "twinlamp/session/cartridges/world_study/interests.hpp"

namespace twinlamp::solving {

class Situation {
 public:
  /// The state must stay at this position for as long as this is used.
  Situation(const native::World& world, const Facts& facts, const native::State& state,
            const native::Changes& changes);

  /// Of the entity's properties, apart from where it is.
  std::uint64_t of_properties(native::EntityId entity) const {
    return properties_[index_of(entity)];
  }
  /// Of the library's variables, such as who is being talked to.
  std::uint64_t of_library() const { return library_; }
  /// Of all that the rules read. 0 if there are no rules.
  std::uint64_t read_by(const Interest& interest) const;
  /// The same, but a counter is taken only as zero or not.
  std::uint64_t roughly_read_by(const Interest& interest) const;

 private:
  const native::World* world_;
  const native::State* state_;
  std::vector<std::uint64_t> properties_;  ///< By entity.
  std::vector<std::uint64_t> places_;      ///< By entity: where it is, and what came or went.
  std::vector<std::uint64_t> variables_;
  std::uint64_t library_ = 0;
  std::uint64_t whole_ = 0;
};

}  // namespace twinlamp::solving
