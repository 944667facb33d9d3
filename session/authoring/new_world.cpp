#include "twinlamp/session/authoring/new_world.hpp"

#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "twinlamp/native/library/editions.hpp"
#include "twinlamp/session/authoring/schema.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view starter = R"(intro: You are home at last, and the door is locked.

player:
  in: porch

variables:
  max_score: 10

rooms:
  porch:
    name: Porch
    description: Rain drips from the gutter onto a doormat. The front door is north.
    exits:
      north: {to: hall, door: front_door}
  hall:
    name: Hall
    description: It is warm, and smells of toast. The porch is south.
    exits:
      south: {to: porch, door: front_door}

things:
  doormat:
    nouns: [mat]
    in: porch
    traits: [scenery]
    description: There is a small lump in it.
    under: key
  key:
    name: spare key
    in: porch
    traits: [hidden]
    points: 5
  front_door:
    traits: [door, locked, scenery]
    key: key

characters:
  cat:
    in: hall
    description: She has been waiting to be stroked since breakfast.
    rules:
      - instead: [touch, rub]
        award: 5
        win: The cat forgives you.
)";

constexpr std::string_view winning_commands =
    "look under mat\ntake key\nunlock door with key\nnorth\ntouch cat\n";

/// The name in lower case, with a hyphen for each run of what an id cannot hold.
std::string id_for(std::string_view name) {
  constexpr std::size_t longest = 60;
  std::string id;
  for (const char byte : lower_case(name).substr(0, longest)) {
    if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '_') {
      id += byte;
    } else if (static_cast<unsigned char>(byte) >= 0x80) {
      id += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    } else if (!id.ends_with('-')) {
      id += '-';
    }
  }
  return id.substr(0, longest);
}

std::string in_single_quotes(std::string_view text) {
  std::string quoted = "'";
  for (const char byte : printable(text)) quoted.append(byte == '\'' ? 2 : 1, byte);
  return quoted + "'";
}

}  // namespace

std::string new_ifid() {
  std::random_device random;
  const auto digits = [&] { return random() & 0xFFFFU; };
  // RFC 9562 marks a random UUID with a 4, and with the bits 10 at the start of the next group.
  return fmt::format("{:04X}{:04X}-{:04X}-4{:03X}-{:04X}-{:04X}{:04X}{:04X}", digits(), digits(),
                     digits(), digits() >> 4, 0x8000U | (digits() >> 2), digits(), digits(),
                     digits());
}

void create_world(const fs::path& folder) {
  make_folder(folder);
  if (!std::ranges::all_of(paths_in(folder), is_hidden)) {
    throw BadInput(fmt::format("{}: the folder has files in it already", folder.string()));
  }
  const std::string name = fs::canonical(folder).filename().string();
  replace_file(folder / "world.schema.json", world_schema());
  replace_file(folder / "world.yaml",
               fmt::format("# yaml-language-server: $schema=world.schema.json\n"
                           "edition: {}\nid: {}\nifid: {}\ntitle: {}\n{}",
                           native::latest_edition, id_for(name), new_ifid(), in_single_quotes(name),
                           starter));
  const twinlamp::Script script = parse_script(std::string(winning_commands));
  replace_file(folder / "win.transcript",
               "** seed: 1\n" + play_transcript(*load_cartridge(folder), script));
}

}  // namespace twinlamp
