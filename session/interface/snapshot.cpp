// The stored form of a snapshot: under its seal, a line for the dice and then the runtime's own
// bytes.
#include "twinlamp/session/interface/snapshot.hpp"

#include <sstream>

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/interface/session.hpp"
#include "twinlamp/session/text/scanning.hpp"

namespace twinlamp {
namespace {

constexpr Seal seal{"twinlamp-snapshot", 1};

}  // namespace

std::string Snapshot::encode() const {
  const Dice::State& held = dice.state();
  const std::string body =
      fmt::format("{} {} {} {} {:d}\n", held.bits, held.cycle, held.count, held.seed, held.seeded) +
      state->encode();
  return seal.around(body);
}

Snapshot Session::decode(std::string_view bytes) const {
  bytes = seal.open(bytes);
  std::istringstream line{std::string(take_until(bytes, '\n'))};
  Dice::State held;
  if (!(line >> held.bits >> held.cycle >> held.count >> held.seed >> held.seeded)) {
    throw BadInput("it is damaged");
  }
  return {Dice(held), decode_state(bytes)};
}

}  // namespace twinlamp
