// Takes the fingerprints by which a save finds a world's unnamed parts again after an edit. Saves
// store them, so a change to how one is worked out needs a new version of the save format.
#pragma once

#include <cstdint>
#include <string_view>

#include "twinlamp/native/definition/node.hpp"
#include "twinlamp/native/world/world.hpp"

namespace twinlamp::native {

/// Where a part is written, as two hashes that do not depend on its position in a list.
struct Setting {
  /// In what has this name, such as "hall" for its rules or "hall.description".
  static Setting of(std::string_view owner_name);
  /// Further in, under a condition such as a rule's `when` or a step's `if`.
  Setting under(const Node& guard) const;
  Setting under(std::string_view key) const;

  std::uint64_t owner = 0;
  std::uint64_t condition = 0;
};

/// The node's own key is left out.
Fingerprint fingerprint_of(const Node& node, const Setting& setting);

void add_unnamed_part(World& world, const Setting& setting, UnnamedPart part);

/// The last pass. It puts the parts in order of their groups, and points each routine, record and
/// variable at its part.
void index_unnamed_parts(World& world);

}  // namespace twinlamp::native
