// What can be clicked in a world.
#include <algorithm>
#include <set>

#include <catch2/catch.hpp>

#include "gallery_game.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::testing {
namespace {

using Strings = std::vector<std::string>;

Strings labels_of(const std::vector<Choice>& choices) {
  Strings labels;
  for (const Choice& choice : choices) labels.push_back(choice.label);
  return labels;
}

std::vector<Choice> menu_of(const Session& session, std::string_view name,
                            const WordTest& has_read = {}) {
  const std::vector<ClickableThing> things = session.clickables().things;
  const auto thing = std::ranges::find(things, name, &ClickableThing::name);
  REQUIRE(thing != things.end());
  return session.verbs_for(thing->number, has_read);
}

Choice line_of(const std::vector<Choice>& menu, std::string_view label) {
  const auto found = std::ranges::find(menu, label, &Choice::label);
  REQUIRE(found != menu.end());
  return *found;
}

void add_commands(const std::vector<Choice>& menu, std::set<std::string>& commands) {
  for (const Choice& choice : menu) {
    if (!choice.command.empty() && !choice.unfinished) commands.insert(choice.command);
    add_commands(choice.choices, commands);
  }
}

TEST_CASE("the prose links the things in sight and the exits that are open") {
  const GalleryGame game;
  const Clickables clickables = game.session->clickables();
  CHECK(labels_of(clickables.exits) == Strings{"north", "down"});
  CHECK(labels_of(clickables.commands) == Strings{"look", "inventory", "wait"});
  const std::string prose =
      "The Oak Chest, oak, a dial and the bell's brass key are north or west.";
  Strings linked;
  for (const Link& link : clickables.links_in(prose)) {
    linked.push_back(prose.substr(link.offset, link.length) + ':' + link.command);
  }
  CHECK(linked == Strings{"Oak Chest:", "bell:", "brass key:", "north:north"});
}

TEST_CASE("a thing's menu has the verbs that suit it now, and the rest under more") {
  const GalleryGame game;
  CHECK(labels_of(menu_of(*game.session, "oak chest")) == Strings{"examine", "open", "more…"});
  CHECK(labels_of(menu_of(*game.session, "brass bell")) ==
        Strings{"examine", "take", "ring", "rub", "more…"});
  const std::vector<Choice> more = menu_of(*game.session, "oak chest").back().choices;
  CHECK(line_of(more, "look under").command == "look under oak chest");
  // "key" alone would fit the brass one too.
  CHECK(line_of(menu_of(*game.session, "key"), "put in…").choices.at(0).command ==
        "put iron key in oak chest");
  game.type("open chest");
  CHECK(labels_of(menu_of(*game.session, "oak chest")) == Strings{"examine", "close", "more…"});
  game.type("north");
  CHECK(line_of(menu_of(*game.session, "dial"), "set to…").unfinished);
  CHECK(line_of(menu_of(*game.session, "dial"), "set dial to 7").command == "set dial to 7");
}

TEST_CASE("a menu's lines and a question's answers can be clicked, but no unheard-of topic") {
  const GalleryGame game;
  game.type("north. talk to curator");
  const Clickables talking = game.session->clickables();
  CHECK(labels_of(talking.answers) == Strings{"Ask the way", "Say goodbye"});
  CHECK(talking.links_in("  2. Say goodbye").at(0).command == "2");
  const auto asking = [&](std::string_view known) {
    const WordTest has_read = [&](std::string_view word) { return word == known; };
    return labels_of(line_of(menu_of(*game.session, "curator", has_read), "ask about…").choices);
  };
  CHECK(asking("").empty());
  CHECK(asking("attic") == Strings{"attic", "…"});
  game.type("quit");
  CHECK(labels_of(game.session->clickables().answers) == Strings{"yes", "no"});
  CHECK(game.session->clickables().things.empty());
}

TEST_CASE("two parts of one name are told apart by their wholes") {
  const auto session =
      load_cartridge(source_path("tests/native/features/parts-and-pockets.yaml"))->open();
  session->start();
  const std::string command = menu_of(*session, "dial of safe").at(0).command;
  CHECK_THAT(session->send(Line{command}).main.text, Catch::StartsWith("It shows numbers."));
}

TEST_CASE("menus are in the language of the game") {
  const GalleryGame game("es");
  CHECK(labels_of(game.session->clickables().exits) == Strings{"norte", "abajo"});
  const std::vector<Choice> menu = menu_of(*game.session, "baúl");
  CHECK(menu.at(1).command == "abrir baúl");
  CHECK(menu.back().label == "más…");
}

TEST_CASE("the parser understands every command that can be clicked, and looking changes nothing") {
  const GalleryGame game(GENERATE("", "es"));
  const Snapshot start = game.session->snapshot();
  const Clickables clickables = game.session->clickables();
  std::set<std::string> commands;
  add_commands(clickables.exits, commands);
  add_commands(clickables.commands, commands);
  for (const ClickableThing& thing : clickables.things)
    add_commands(game.session->verbs_for(thing.number, {}), commands);
  CHECK(game.session->snapshot().encode() == start.encode());
  CHECK(commands.size() > 100);
  for (const std::string& command : commands) {
    game.session->restore(start);
    CAPTURE(command);
    CHECK_FALSE(game.type(command).find<Missed>());
  }
}

TEST_CASE("lost-property can be won by clicks alone, and each room has its picture") {
  const auto cartridge = load_cartridge(source_path("stories/lost-property"));
  const auto session = cartridge->open({.seed = 1});
  std::string read = session->start().main.text;
  const WordTest has_read = [&](std::string_view word) { return read.find(word) != read.npos; };
  bool won = false;
  const std::string script = read_file(source_path("tests/session/media/lost-property.clicks"));
  for (const std::string_view line : lines_in(trimmed(script))) {
    const Clickables clickables = session->clickables();
    std::set<std::string> commands;
    for (const auto* group : {&clickables.exits, &clickables.answers, &clickables.commands})
      add_commands(*group, commands);
    // A line is a command, after the name of the thing whose menu has it, if any, and a bar.
    const std::size_t bar = line.find('|');
    if (bar != line.npos) add_commands(menu_of(*session, line.substr(0, bar), has_read), commands);
    const std::string command(line.substr(bar + 1));
    CAPTURE(command);
    REQUIRE(commands.contains(command));
    const Reply& reply = session->send(Line{command});
    read += reply.main.text;
    won = reply.find<Ending>() && reply.find<Ending>()->id == "under_the_clock";
    CHECK(session->screen().illustration);
  }
  CHECK(won);
}

}  // namespace
}  // namespace twinlamp::testing
