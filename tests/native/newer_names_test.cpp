// The library as it is now, under a world of the first edition that has taken every newer name.
#include <set>
#include <string>

#include <catch2/catch.hpp>
#include <fmt/format.h>

#include "native/small_world.hpp"
#include "twinlamp/native/library/editions.hpp"
#include "twinlamp/native/library/library.hpp"
#include "twinlamp/native/play/builtins.hpp"

namespace twinlamp::testing {
namespace {

using native::NameSort;
using native::Node;
using native::Op;
using native::Sort;
using NameSet = std::set<std::string>;

class NewerNames {
 public:
  explicit NewerNames(const std::string& language) {
    native::Definition library;
    native::add_library(library, language);
    root_ = library.merge();
  }

  NameSet of(NameSort sort, std::initializer_list<std::string_view> sections) const {
    NameSet names;
    const auto add = [&](std::string_view key) {
      const std::string name(key.substr(0, key.find('(')));
      if (is_newer_than(native::first_edition, sort, name)) names.insert(name);
    };
    for (const std::string_view section : sections) {
      const Node* entries = root_.find(section);
      if (entries == nullptr) continue;
      for (const Node& entry : entries->items) add(entries->is_list() ? entry.text : entry.key);
    }
    if (sort != NameSort::routine) return names;
    for (const native::Builtin& builtin : native::builtins()) add(builtin.signature);
    return names;
  }

 private:
  Node root_;
};

struct TakenNames {
  NameSet variables;
  NameSet routines;
  NameSet actions;
  NameSet events;
  NameSet properties;
};

// The name of the world's own thing that this one piece of code refers to, if any.
std::string taken_name_in(const native::World& world, const native::Code& code,
                          const TakenNames& taken) {
  const auto among = [](const NameSet& names, const std::string& name) {
    return names.contains(name) ? name : "";
  };
  const int index = code.operand.index();
  if (code.op == Op::variable || code.op == Op::set_variable) {
    return among(taken.variables, world.variables[index - world.first_variable()].name);
  }
  if (code.op == Op::property)
    return among(taken.properties, world[static_cast<native::Word>(index)]);
  if (code.operand.is(Sort::routine)) return among(taken.routines, world.routines[index].name);
  if (code.operand.is(Sort::action)) return among(taken.actions, world.actions[index].name);
  return "";
}

TEST_CASE("the library uses nothing of a world that has taken all of its newer names") {
  const std::string language = GENERATE("en", "es");
  const NewerNames newer(language);
  const TakenNames taken{
      newer.of(NameSort::value,
               {"variables", "flags", "tables", "regions", "directions", "things"}),
      newer.of(NameSort::routine, {"procedures", "texts"}), newer.of(NameSort::action, {"actions"}),
      newer.of(NameSort::event, {"events"}),
      newer.of(NameSort::property, {"properties", "traits", "kinds"})};
  REQUIRE(taken.routines.contains("italic"));

  native::Definition definition;
  definition.add_yaml(
      fmt::format("player: {{in: hall, tags: [{}]}}\nrooms: {{hall: }}\nuses: [{}]",
                  fmt::join(taken.properties, ", "), fmt::join(native::optional_libraries(), ", ")),
      "w.yaml");
  for (const auto& [section, names] : {std::pair("variables", taken.variables),
                                       {"procedures", taken.routines},
                                       {"actions", taken.actions},
                                       {"events", taken.events}}) {
    for (const std::string& name : names) definition.define(section, name, {});
  }
  const auto world = native::compile(std::move(definition), {.language = language});

  NameSet used;
  for (const native::Code& code : world->code) used.insert(taken_name_in(*world, code, taken));
  for (const native::Routine& routine : world->routines)
    used.insert(taken_name_in(*world, routine.body, taken));
  CHECK(used == NameSet{""});
  const auto session = started(*world_cartridge(world));
  for (const char* line : {"i", "z", "n", "qqq"}) {
    CHECK(session->send(Line{line}).find<RuleFailed>() == nullptr);
  }
}

}  // namespace
}  // namespace twinlamp::testing
