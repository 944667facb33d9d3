#include "twinlamp/native/compiler/narration.hpp"

#include <set>
#include <string>
#include <vector>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "native/small_world.hpp"
#include "twinlamp/native/library/library.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;
using Catch::StartsWith;

// Gives what is between each pair of braces that has no brace in it.
std::vector<std::string> placeholders_in(const native::Node& node) {
  std::vector<std::string> found;
  for (std::size_t at = 0; (at = node.text.find('{', at)) != node.text.npos; ++at) {
    found.push_back(node.text.substr(at + 1, node.text.find('}', at) - at - 1));
  }
  for (const native::Node& item : node.items) {
    for (std::string& inner : placeholders_in(item)) found.push_back(std::move(inner));
  }
  return found;
}

// An English verb's plural is the shorter form, and a Spanish one's ends in "n".
bool looks_like_verb(std::string_view language, const std::string& one, const std::string& many) {
  if (language == "es") return many.ends_with('n') && !one.ends_with('n');
  return one.ends_with('s') && !many.ends_with('s');
}

TEST_CASE("each verb of the stock messages has its row in narration/LANGUAGE/verbs.yaml") {
  const std::string language = GENERATE("en", "es");
  native::Definition table;
  table.add_yaml("narration: {tense: past}", "w.yaml");
  native::add_narration_library(table, language);
  const native::Narration narration(table.merge(), table.mistakes());
  table.mistakes().throw_if_any();

  std::set<std::string> missing;
  int verbs = 0;
  for (const native::LibraryFile& file : native::library_files()) {
    if (file.name.find(fmt::format("/{}/", language)) == file.name.npos) continue;
    for (const std::string& text : placeholders_in(native::read_yaml(file.text, "library"))) {
      if (text.starts_with('~') && !narration.in_tense(text.substr(1))) missing.insert(text);
      const std::size_t colon = text.find(':');
      const std::size_t bar = text.find('|');
      if (colon == text.npos || bar == text.npos) continue;
      const std::string one = text.substr(colon + 1, bar - colon - 1);
      const std::string many = text.substr(bar + 1, text.find('|', bar + 1) - bar - 1);
      if (!looks_like_verb(language, one, many)) continue;
      ++verbs;
      if (!narration.conjugated({one, many}, true)) missing.insert(one);
    }
  }
  CHECK(missing == std::set<std::string>());
  CHECK(verbs > 100);
}

TEST_CASE("Spanish is retold in each person and tense") {
  const auto [narration, replies] = GENERATE(table<std::string, std::string>({
      {"{}", "Coges el vaso.\nYa tienes el vaso.\nTe subes al banco.\nNo hay nada escrito ahí.\n"},
      {"{person: first}", "Cojo el vaso.\nYa tengo el vaso.\nMe subo al banco.\nNo hay nada"},
      {"{tense: past}", "Cogiste el vaso.\nYa tenías el vaso.\nTe subiste al banco.\nNo había"},
      {"{person: first, tense: past}", "Cogí el vaso.\nYa tenía el vaso.\nMe subí al banco.\n"},
      {"{person: third, tense: past}",
       "Ana cogió el vaso.\nAna ya tenía el vaso.\nAna se subió al"},
  }));
  native::Definition definition;
  definition.add_yaml(fmt::format("narration: {}\n{}", narration, R"(
player: {in: sala, name: Ana, traits: female}
rooms: {sala: }
things: {vaso: {in: sala}, banco: {in: sala, traits: [enterable, surface]}}
)"),
                      "w.yaml");
  const auto cartridge =
      world_cartridge(native::compile(std::move(definition), {.language = "es"}));
  CHECK_THAT(reply_to(*started(*cartridge), "coge vaso. coge vaso. entra en banco. lee vaso"),
             StartsWith(replies));
}

TEST_CASE("the Spanish banner has the headline and the release") {
  native::Definition definition;
  definition.add_yaml(
      "{title: T, headline: H, author: A, release: 2, player: {in: r}, rooms: {r: }}", "w.yaml");
  const auto cartridge =
      world_cartridge(native::compile(std::move(definition), {.language = "es"}));
  CHECK_THAT(cartridge->open()->start().main.text, StartsWith("T\nH\nde A\nVersión 2\n"));
}

TEST_CASE("a narration that cannot be given is refused") {
  const auto [setting, message] = GENERATE(table<std::string, std::string>({
      {"narration: past", "expected a mapping, such as {person: first, tense: past}"},
      {"narration: {person: 1}", "expected one of: first second third"},
      {"narration: {tence: past}", R"(did you mean "tense"?)"},
      {"narration: {person: third}", "the third person needs a name"},
      {"narration: {}\nconjugations: [a / b / c]", "expected a verb's forms"},
      {"narration: {tense: past}\nintro: It {~snows}.", "is not known; write {~snows/PAST}"},
  }));
  CHECK_THROWS_WITH(small_world("player: {in: hall}\nrooms: {hall: }\n" + setting),
                    Contains(message));
}

}  // namespace
}  // namespace twinlamp::testing
