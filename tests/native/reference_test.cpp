#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "native/small_world.hpp"
#include "support/paths.hpp"
#include "twinlamp/native/compiler/keys.hpp"
#include "twinlamp/native/play/builtins.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

// Whatever the examples mention and do not define.
constexpr std::string_view setting = R"(
player: {in: hall}
flags: [warned, rope_cut, rung, muddy, allowed, hired]
variables: {spills: 0}
rooms: {hall: , garden: , vault: , loft: , cellar: , cave: , cell: , yard: , kitchen: }
things:
  {lamp: {properties: {fuel: 9}}, bell: , iron_door: , ladder: , cat: , gate: , pie: , oven: , egg: , toad: }
)";

TEST_CASE("each example in the reference loads and starts") {
  const std::string page = read_file(source_path(
      GENERATE("docs/world-format.md", "docs/world-library.md", "docs/optional-libraries.md")));
  constexpr std::string_view opening = "```yaml\n";
  int count = 0;
  for (std::size_t at = page.find(opening); at != page.npos; at = page.find(opening, at), ++count) {
    at += opening.size();
    const std::string example = page.substr(at, page.find("```", at) - at);
    CAPTURE(example);
    native::Definition definition;
    definition.add_yaml(setting, "setting", native::Layer::borrowed);
    definition.add_yaml(example, "example");
    const auto session = started(*world_cartridge(native::compile(std::move(definition))));
    CHECK_THAT(reply_to(*session, "wait"), Catch::StartsWith("A moment goes by."));
  }
  CHECK(count >= 5);
}

TEST_CASE("the reference names every key and built-in function") {
  using namespace native;
  const std::string page = read_file(source_path("docs/world-format.md"));
  const auto check = [&](std::string_view name) {
    const auto has = [&](const char* pattern) {
      return page.find(fmt::format(fmt::runtime(pattern), name)) != page.npos;
    };
    CAPTURE(name);
    CHECK((has("`{}`") || has("`{}(") || has("{}:")));
  };
  for (const Keys keys : {Keys(world_keys), Keys(entity_keys), Keys(rule_keys), Keys(action_keys),
                          Keys(step_keys), Keys(text_keys), Keys(word_keys)}) {
    for (const native::Key& key : keys) check(key.name);
  }
  for (const WordList& list : word_lists) check(list.name);
  for (const Builtin& builtin : builtins())
    check(builtin.signature.substr(0, builtin.signature.find('(')));
}

}  // namespace
}  // namespace twinlamp::testing
