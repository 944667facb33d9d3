// The bytes of a story's memory that are its world: each object's parent, attributes and
// properties, and the variables that the parser does not write.
#pragma once

#include <memory>
#include <vector>

#include "twinlamp/session/cartridges/models/story_parts.hpp"
#include "twinlamp/zmachine/machine/machine.hpp"

namespace twinlamp::models {

class StoryCells {
 public:
  /// The parts must outlive this. The routines that the machine is in are taken for the parser.
  StoryCells(const StoryParts& story, const zmachine::Machine& machine);

  std::unique_ptr<const Baseline> baseline(const zmachine::Machine& machine) const;

  /// The attributes that are only working space, as bits of `Sighting::traits`.
  std::uint64_t working_attributes() const { return working_attributes_; }

 private:
  class Copy;

  /// What one byte of memory belongs to.
  struct Meaning {
    enum class Size : std::uint8_t { bits, byte, word };
    zmachine::Word start = 0;
    Size size = Size::byte;
    bool is_fact = false;
  };

  void watch(zmachine::Address address, Meaning::Size size, bool is_fact);
  void ignore(zmachine::Address address, zmachine::Address size);
  void ignore_informs_library(const std::vector<const RoutineSummary*>& running);
  void watch_objects();
  void watch_variables(const zmachine::Machine& machine);
  /// Tells a question, such as the one after a death, from the usual prompt.
  std::int64_t prompt_of(const zmachine::Machine& machine) const;

  const StoryParts& story_;
  std::uint64_t working_attributes_;
  std::vector<zmachine::Byte> masks_;  ///< By address: the bits that count.
  std::vector<Meaning> meanings_;
  std::vector<zmachine::Address> blocks_;  ///< Those of memory that have any such bits.
};

}  // namespace twinlamp::models
