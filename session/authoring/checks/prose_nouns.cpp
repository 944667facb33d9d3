// Lists the nouns of a room's prose that name nothing. With no dictionary, it goes by the small
// words: in "an iron post stands by the sea", "an" and "the" each start a phrase, "stands" and "by"
// end one, and a phrase's noun is its last word. So it may miss a noun, or list a word that is
// none.
#include <algorithm>
#include <cctype>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "twinlamp/native/parser/scene.hpp"
#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/native/world/tokens.hpp"
#include "twinlamp/session/authoring/checks/findings.hpp"
#include "twinlamp/session/authoring/own_world.hpp"

namespace twinlamp {
namespace {

using namespace native;

// In each list, a word has a space on either side.
struct SmallWords {
  std::string_view before_nouns;
  std::string_view others;       // What follows one of these is not taken for a noun.
  std::string_view verbs;        // Each may also have an "s".
  std::string_view vague_nouns;  // Nobody would examine these.
  bool noun_first = false;
};

constexpr SmallWords english{
    .before_nouns =
        " a an the some several many few each every another its his her their your one two three "
        "four five six of with in on at by from into onto over under above below behind beside "
        "between beneath among across along against around round through towards toward past near ",
    .others =
        " is are was were be been being has have had can could will would may might must do does "
        "did not no nothing nobody somebody something anything anybody everything everybody it "
        "you he she they we i them him that which who whose where when while than as like so too "
        "very more most less quite rather only just still also here there now then and or but if "
        "though to for up down out off away back about all both either neither this these those "
        "far almost once never always itself asleep awake alive worn held broken shut last "
        "great wide ",
    .verbs =
        " stand lie lead run climb go sit hang rise fall stretch fill cover hold take keep make "
        "look seem come wind open face drop slope lean rest say point mark block shine glow grow "
        "flow wait turn continue descend loom drift creep blow burn ",
    .vague_nouns =
        " way side end middle corner edge top bottom place rest most part lot direction distance "
        "smell sound air sort kind thing other left right time moment north south east west "
        "northeast northwest southeast southwest room floor ground wall ceiling world night day "
        "fact size order sight glance act reason mind front quality "};

constexpr SmallWords spanish{
    .before_nouns = " el la los las un una unos unas al del ",
    .others = " que de a en y o no se mas gran otro otra ",
    .vague_nouns = " norte sur este oeste lado centro extremo fondo suelo ",
    .noun_first = true};

bool is_among(std::string_view list, std::string_view word) {
  const auto has = [&](std::string_view form) {
    return list.find(fmt::format(" {} ", form)) != list.npos;
  };
  return has(word) ||
         (word.size() > 3 && word.ends_with('s') && has(word.substr(0, word.size() - 1)));
}

class NounFinder {
 public:
  explicit NounFinder(const SmallWords& small) : small_(small) {}

  std::vector<std::string> nouns_in(std::string prose) && {
    std::ranges::replace_if(
        prose, [](char mark) { return std::string_view(":\"\n*").find(mark) != std::string::npos; },
        ',');
    for (const Token& token : tokenise(prose)) {
      if (token.kind == Token::Kind::word) {
        read(folded(token.typed));
      } else {
        end_phrase(token.kind == Token::Kind::stop && !small_.noun_first);
      }
    }
    end_phrase(false);
    return std::move(nouns_);
  }

 private:
  void read(const std::string& word) {
    // In "like a pepper pot", there is no pot.
    const bool is_comparison = std::exchange(compares_, word == "like" || word == "than");
    if (is_among(small_.before_nouns, word)) return end_phrase(!is_comparison);
    if (is_among(small_.others, word) || is_verb(word)) return end_phrase(false);
    if (is_in_phrase_) phrase_.push_back(word);
  }

  bool is_verb(std::string_view word) const {
    if (phrase_.empty() || small_.noun_first) return false;
    const bool follows_plural = phrase_.back().ends_with('s') && !phrase_.back().ends_with("ss") &&
                                !phrase_.back().ends_with("ous") && !phrase_.back().ends_with("'s");
    return follows_plural || is_among(small_.verbs, word) || word == "goes" ||
           (word.size() > 4 &&
            (word.ends_with("ed") || word.ends_with("ing") || word.ends_with("ly")));
  }

  void end_phrase(bool starts_another) {
    if (!phrase_.empty()) {
      const std::string& noun = small_.noun_first ? phrase_.front() : phrase_.back();
      const bool is_word = noun.size() > 2 &&
                           std::isdigit(static_cast<unsigned char>(noun[0])) == 0 &&
                           noun.find('\'') == std::string::npos && !noun.ends_with("ly");
      if (is_word && !is_among(small_.vague_nouns, noun) && std::ranges::count(nouns_, noun) == 0)
        nouns_.push_back(noun);
    }
    phrase_.clear();
    is_in_phrase_ = starts_another;
  }

  const SmallWords& small_;
  std::vector<std::string> nouns_;
  std::vector<std::string> phrase_;
  bool compares_ = false;
  bool is_in_phrase_ = !small_.noun_first;
};

EntityId starting_room(const World& world, EntityId entity) {
  for (Value parent = entity; parent;
       parent = world.initial[index_of(world.cell(entity, column::parent))]) {
    entity = static_cast<EntityId>(parent.index());
  }
  return entity;
}

// The room, its region, and the scenery, doors and rooms that it shares or leads to.
std::set<EntityId> places_seen_from(const World& world, EntityId room) {
  const EntityId region = initial_value(world, room, "region").entity();
  Usage usage(world);
  usage.add(initial_value(world, room, "exits"));
  for (const EntityId sharer : {room, region}) usage.add(initial_value(world, sharer, "shares"));
  std::set<EntityId> places = std::move(usage.entities);
  places.insert({room, world.entity_named("everywhere")});
  return places;
}

std::vector<std::string> unnamed_nouns_of(const World& world, EntityId room, std::string prose,
                                          const SmallWords& small) {
  const std::set<EntityId> seen = places_seen_from(world, room);
  const auto could_be_here = [&](EntityId entity) {
    const EntityId place = starting_room(world, entity);
    const bool stays = initial_value(world, entity, "room") ||
                       (initial_value(world, entity, "scenery") && place != entity);
    return !stays || seen.contains(entity) || place == room ||
           (seen.contains(place) && !initial_value(world, place, "room"));
  };
  std::vector<std::string> nouns = NounFinder(small).nouns_in(std::move(prose));
  std::erase_if(nouns, [&](const std::string& noun) {
    const auto found = world.grammar.meanings.find(world.words.find(noun));
    return found != world.grammar.meanings.end() &&
           (found->second.has(Use::direction) || found->second.has(Use::number) ||
            std::ranges::any_of(found->second.bearers, could_be_here));
  });
  return nouns;
}

}  // namespace

std::vector<Finding> unnamed_nouns(const std::filesystem::path& path, const LoadOptions& options) {
  const auto loaded = load_own_world(path, options);
  const World& world = *loaded;
  if (!uses_library(world)) return {};
  const auto the = world.grammar.meanings.find(world.words.find("the"));
  const bool is_english = the != world.grammar.meanings.end() && the->second.has(Use::noise);

  std::vector<std::string> prose(world.entities.size());
  for (const EntityId entity : entities_of(world)) {
    std::string& of_room = prose[index_of(starting_room(world, entity))];
    for (const char* property : {"description", "initial", "presence"}) {
      if (std::string_view(property) == "description" && !initial_value(world, entity, "room"))
        continue;
      of_room += prose_of(world, initial_value(world, entity, property)) + '.';
    }
  }
  Findings findings;
  for (const EntityId room : entities_of(world)) {
    if (!initial_value(world, room, "room")) continue;
    const auto nouns =
        unnamed_nouns_of(world, room, prose[index_of(room)], is_english ? english : spanish);
    if (nouns.empty()) continue;
    findings.add(world[room].place, fmt::format(R"(in "{}", nothing answers to {})", world[room].id,
                                                fmt::join(nouns, ", ")));
  }
  return std::move(findings).in_order();
}

}  // namespace twinlamp
