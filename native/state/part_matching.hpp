// Works out which of an edited world's unnamed parts are the ones that a save was made with.
//
// Say that a world had one once-only rule, which has fired, and its author adds another above it:
//
//   saved:  0 {when: here == cave, award: 5}     now:  0 {when: bell in player, say: Dong.}
//                                                      1 {when: here == cave, award: 5}
//
// Saved rule 0 is now rule 1, and so it is rule 1 that does not fire again. A save lists the whole
// group, fired or not, so that the state of a rule that was removed never passes to its neighbour.
#pragma once

#include <span>
#include <vector>

#include "twinlamp/native/world/unnamed_parts.hpp"

namespace twinlamp::native {

/// For each saved part of a group, the present part that it has become, or null if it is gone. No
/// present part is given twice.
std::vector<const UnnamedPart*> match_parts(std::span<const Fingerprint> saved,
                                            std::span<const UnnamedPart> present);

}  // namespace twinlamp::native
