#include <string>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "native/small_world.hpp"

namespace twinlamp::testing {
namespace {

// The first line of the reply to SING, with [b], [i], [bi] or [] wherever its type changes.
std::string sung(std::string_view text, std::string_view heading = "edition: 2") {
  const auto cartridge = small_world(fmt::format(R"({}
player: {{in: hall}}
rooms: {{hall: }}
things: {{egg: , ship: {{name: "*Mary Rose*", in: hall}}}}
texts:
  song: >-
    {}
rules: [{{instead: sing, tell: song}}]
)",
                                                 heading, text));
  const auto session = started(*cartridge);
  const StyledText reply = session->send(Line{"sing"}).main;
  std::string shown;
  std::size_t start = 0;
  for (const auto& [offset, style] : reply.styles) {
    if (offset == start && shown.ends_with(']')) shown.erase(shown.rfind('['));
    shown += fmt::format("{}[{}{}]", reply.text.substr(start, offset - start),
                         style.bold ? "b" : "", style.italic ? "i" : "");
    start = offset;
  }
  shown += reply.text.substr(start);
  return shown.substr(0, shown.find('\n'));
}

TEST_CASE("stars and underscores mark italic and bold as they do in Markdown") {
  const auto [written, shown] = GENERATE(table<std::string, std::string>({
      {"A *very* **big** _red_ egg.", "A [i]very[] [b]big[] [i]red[] egg."},
      {"***Both***, and **bold *and* more**.", "[bi]Both[], and [b]bold [bi]and[b] more[]."},
      {"«*¡Olé!*», un*believ*able", "«[i]¡Olé![]», un[i]believ[]able"},
      {"**{A egg}** on the {ship}", "[b]An egg[] on the [i]Mary Rose[]"},
      {"{2*3} and {2*4}, *{{so}}*", "6 and 8, [i]{so}[]"},
      {R"(\*Not\* this\_)", "*Not* this_"},
      {"2 * 3 * 4, *** The end ***, snake_case_name, ___ and *one", ""},
  }));
  CHECK(sung(written) == (shown.empty() ? written : shown));
}

TEST_CASE("a world of the first edition prints its stars") {
  CHECK(sung(R"(A *very* **big** \* _{ship}_)", "") == R"(A *very* **big** \* _*Mary Rose*_)");
}

TEST_CASE("a name in italic is typed without its stars") {
  const auto cartridge = small_world(R"(
edition: 2
player: {in: hall}
rooms: {hall: }
things: {ship: {name: _Mary Rose_, in: hall}}
)");
  CHECK_THAT(reply_to(*started(*cartridge), "take mary rose"),
             Catch::StartsWith("You take the Mary Rose."));
}

}  // namespace
}  // namespace twinlamp::testing
