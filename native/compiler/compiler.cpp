#include "twinlamp/native/compiler/compiler.hpp"

#include <fmt/core.h>

#include "twinlamp/native/compiler/compilation.hpp"
#include "twinlamp/native/library/library.hpp"
#include "twinlamp/native/library/uses.hpp"
#include "twinlamp/native/parser/parser.hpp"
#include "twinlamp/native/scripts/scripts.hpp"

namespace twinlamp::native {
namespace {

// The Treaty of Babel, which defines IFIDs, allows 8 to 63 capitals, digits and hyphens.
std::string checked_ifid(Compilation& compilation, std::string ifid) {
  const Node* node = compilation.root.find_given("ifid");
  for (char& letter : ifid) {
    if (letter >= 'a' && letter <= 'z') letter += 'A' - 'a';
  }
  if (node && (ifid.size() < 8 || ifid.size() > 63 ||
               ifid.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-") != ifid.npos)) {
    compilation.mistakes.add(
        node->place, "an IFID is 8 to 63 letters, digits and hyphens, such as `uuidgen` prints");
  }
  return ifid;
}

int release_of(Compilation& compilation) {
  const Node* node = compilation.root.find_given("release");
  const int release = node ? node->number().value_or(0) : 0;
  if (node && release < 1) compilation.mistakes.add(node->place, "expected a whole number, from 1");
  return release;
}

void read_heading(Compilation& compilation) {
  for (const Node& entry : compilation.entries(&compilation.root)) {
    if (!has_key(world_keys, entry.key) &&
        !std::ranges::count(sections, entry.key, &Section::name)) {
      compilation.mistakes.unknown(entry.key_place(), "key", entry.key, world_keys, sections);
    }
  }
  const auto text = [&](std::string_view key, const std::string& otherwise) {
    const Node* node = compilation.root.find_given(key);
    if (!node || !compilation.mistakes.expect(*node, Node::Shape::scalar)) return otherwise;
    const bool is_prose = key == "title" || key == "headline" || key == "blurb";
    return is_prose ? compilation.translated("", *node) : node->text;
  };
  World& world = compilation.world;
  world.id = text("id", compilation.options.default_id);
  world.ifid = checked_ifid(compilation, text("ifid", ""));
  world.title = text("title", world.id);
  world.author = text("author", "");
  world.headline = text("headline", "");
  world.blurb = text("blurb", "");
  world.blurb.erase(world.blurb.find_last_not_of('\n') + 1);
  world.release = release_of(compilation);
  compilation.flag(compilation.root.find("standard"));

  const Node* id = compilation.root.find_given("id");
  constexpr std::size_t longest_id = 100;
  if (id &&
      (world.id.empty() || world.id.size() > longest_id ||
       world.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != world.id.npos)) {
    compilation.mistakes.add(id->place, "a world's id is lower-case letters, digits, - and _");
  }
}

void find_hooks(World& world) {
  Hooks& hooks = world.hooks;
  hooks.begin = world.procedure_named("begin");
  hooks.prompt = world.procedure_named("prompt");
  hooks.intercept = world.procedure_named("intercept");
  hooks.obey = world.procedure_named("obey");
  hooks.find = world.procedure_named("find");
  hooks.guess = world.procedure_named("guess");
  hooks.saved = world.procedure_named("saved");
  hooks.restored = world.procedure_named("restored");
  hooks.transcript_chosen = world.procedure_named("transcript_chosen");
  hooks.status_room = world.procedure_named("status_room");
  hooks.agreement = world.procedure_named("agreement");
  hooks.score = world.variable_named("score");
  hooks.moves = world.variable_named("moves");
  hooks.time = world.variable_named("time");
  hooks.transcribing = world.variable_named("transcribing");
  hooks.region = world.property_named("region");
  hooks.direction = world.property_named("direction");
  hooks.exits = world.property_named("exits");
  if (world.has_standard_library) hooks.portion_of = world.stock_property("portion_of");
}

}  // namespace

std::shared_ptr<const World> compile(Definition definition, const CompileOptions& options) {
  add_used_libraries(definition, options.language);
  const Node* standard = definition.find("standard");
  const bool is_standard = !standard || standard->flag() != false;
  if (is_standard) {
    add_library(definition, options.language);
    if (definition.find("narration")) add_narration_library(definition, options.language);
  }
  definition.throw_if_unreadable();
  const StockNames stock_names(definition);
  const Node root = definition.merge();

  auto world = std::make_shared<World>();
  world->has_standard_library = is_standard;
  Compilation compilation(*world, root, definition.mistakes(), options, stock_names);
  read_heading(compilation);
  declare_media(compilation);
  declare_properties(compilation);
  declare_names(compilation);
  find_hooks(*world);
  build_globals(compilation);
  build_small_words(compilation);
  build_actions(compilation);
  build_entities(compilation);
  build_grammar(compilation);
  compile_drafts(compilation);
  check_validation(compilation);
  definition.mistakes().throw_if_any();
  index_unnamed_parts(*world);

  world->reader = options.make_reader ? options.make_reader(*world) : make_parser(*world);
  world->make_script_runner = make_lua_runner;
  return world;
}

}  // namespace twinlamp::native
