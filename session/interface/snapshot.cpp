// The stored form of a snapshot: a line of text that holds the format's version, a checksum and
// the dice, and then the runtime's own bytes.
#include "twinlamp/session/interface/snapshot.hpp"

#include <sstream>

#include <fmt/core.h>
#include <zlib.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/session.hpp"

namespace twinlamp {
namespace {

constexpr std::string_view magic = "twinlamp-snapshot";
constexpr int format_version = 1;

unsigned long checksum(std::string_view bytes) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::istringstream take_line(std::string_view& bytes) {
  constexpr std::size_t longest = 100;
  const std::size_t end = bytes.substr(0, longest).find('\n');
  if (end == std::string_view::npos) throw BadInput("it is not a Twinlamp snapshot");
  std::istringstream line{std::string(bytes.substr(0, end))};
  bytes.remove_prefix(end + 1);
  return line;
}

}  // namespace

std::string Snapshot::encode() const {
  const Dice::State& held = dice.state();
  const std::string body =
      fmt::format("{} {} {} {} {:d}\n", held.bits, held.cycle, held.count, held.seed, held.seeded) +
      state->encode();
  return fmt::format("{} {} {}\n", magic, format_version, checksum(body)) + body;
}

Snapshot Session::decode(std::string_view bytes) const {
  std::string name;
  int version = 0;
  unsigned long sum = 0;
  if (!(take_line(bytes) >> name >> version >> sum) || name != magic) {
    throw BadInput("it is not a Twinlamp snapshot");
  }
  if (version != format_version) {
    throw BadInput(fmt::format("snapshot format {} needs a newer Twinlamp", version));
  }
  Dice::State held;
  if (sum != checksum(bytes) ||
      !(take_line(bytes) >> held.bits >> held.cycle >> held.count >> held.seed >> held.seeded)) {
    throw BadInput("the snapshot is damaged");
  }
  return {Dice(held), decode_state(bytes)};
}

}  // namespace twinlamp
