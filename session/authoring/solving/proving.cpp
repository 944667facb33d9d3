#include "twinlamp/session/authoring/solving/proving.hpp"

#include "twinlamp/session/authoring/solving/proof/proof.hpp"

namespace twinlamp::solving {

std::optional<std::string> obstacle_to_proof(const native::World& world,
                                             const native::Changes* position, const Search& search,
                                             std::uint64_t& steps) {
  constexpr std::size_t most_checked = 500;
  proof::Proof proof(world, position, steps);
  std::size_t checked = 0;
  for (const Node& node : search.graph()) {
    if (!node.spot || node.spot->position.awaiting != native::Awaiting::line) continue;
    if (++checked > most_checked) break;
    proof.check_against(node.spot->position.changes);
  }
  return proof.holds() ? std::nullopt : std::optional(proof.obstacle());
}

}  // namespace twinlamp::solving
