#include "twinlamp/session/cartridges/borrowing/source_story.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/story/fingerprint.hpp"
#include "twinlamp/session/cartridges/story/story_files.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/zmachine/story/catalogue.hpp"

namespace twinlamp::porting {
namespace {

namespace fs = std::filesystem;
using zmachine::Story;

std::string describe(const WantedStory& wanted) {
  const std::string title = wanted.title.empty() ? "a story" : wanted.title;
  if (wanted.serial.empty()) return fmt::format("{} with the SHA-256 {}", title, wanted.sha256);
  return fmt::format("{}, release {}, serial {}", title, wanted.release, wanted.serial);
}

std::string describe(const fs::path& path, const Story& story,
                     const std::vector<WantedStory>& releases) {
  const zmachine::StoryIdentity& identity = story.identity();
  const auto is_claimed = [&](const WantedStory& wanted) {
    return identity.release == wanted.release && identity.serial == wanted.serial;
  };
  if (std::ranges::any_of(releases, is_claimed)) {
    return fmt::format("{} says that it is that release, but has been altered", path.string());
  }
  const auto* known = zmachine::find_in_catalogue(identity);
  return fmt::format("{} is {}{}", path.string(),
                     known ? std::string(known->game.title) + ", " : "", identity.describe());
}

std::vector<fs::path> candidates(const WantedStory& wanted, const StorySources& sources) {
  std::vector<fs::path> paths;
  if (sources.beside) paths.push_back(*sources.beside);
  if (!wanted.file.empty() && wanted.place.file) {
    paths.push_back(fs::path(*wanted.place.file).parent_path() / wanted.file);
  }
  if (sources.search) {
    std::ranges::copy(sources.search(wanted.title, wanted.serial), std::back_inserter(paths));
  }
  return paths;
}

std::optional<Story> story_at(const fs::path& path) {
  try {
    return read_story_files(path).story;
  } catch (const BadInput&) {
    return std::nullopt;  // It may be a world or a transcript, or gone. Nobody said that it was a
                          // story.
  }
}

}  // namespace

bool SourceStory::has_string(zmachine::Address address) const {
  return std::ranges::binary_search(code.strings, address, {}, &zmachine::StringRecord::address);
}

zmachine::Address SourceStory::string_in(const zmachine::PropertyRecord& property) const {
  const zmachine::Address address = story.string_address(property.values().front());
  return property.data.size() == 2 && has_string(address) ? address : 0;
}

zmachine::Address SourceStory::routine_in(const zmachine::PropertyRecord& property) const {
  const zmachine::Address address = story.routine_address(property.values().front());
  const bool is_routine =
      std::ranges::binary_search(code.routines, address, {}, &zmachine::RoutineRecord::address);
  return property.data.size() == 2 && is_routine ? address : 0;
}

std::vector<zmachine::Word> SourceStory::numbers_in(
    const zmachine::PropertyRecord& property) const {
  if (story.version() > 3 || is_inform()) return property.values();
  return {property.data.begin(), property.data.end()};
}

const zmachine::WordRecord* SourceStory::word(std::string_view typed) const {
  const auto found =
      std::ranges::find(words.all(), view.encode(typed), &zmachine::WordRecord::encoded);
  return found != words.all().end() ? &*found : nullptr;
}

const zmachine::GrammarLine* SourceStory::grammar_line(std::string_view sentence) const {
  const zmachine::WordRecord* verb_word = word(take_until(sentence, ' '));
  const auto takes_the_rest = [&](const zmachine::GrammarLine& line) {
    std::string_view rest = sentence;
    for (const zmachine::GrammarToken& token : line.tokens) {
      const std::string_view typed = take_until(rest, ' ');
      if (token.words.empty() != (typed == "_")) return false;
      if (token.words.empty()) continue;
      const zmachine::WordRecord* given = word(typed);
      if (given == nullptr || given->preposition != token.words.front()->preposition) return false;
    }
    return rest.empty();
  };
  for (const zmachine::VerbRecord& verb : grammar) {
    if (verb_word == nullptr || verb.number != verb_word->verb) continue;
    const auto line = std::ranges::find_if(verb.lines, takes_the_rest);
    if (line != verb.lines.end()) return &*line;
  }
  return nullptr;
}

std::shared_ptr<const SourceStory> find_source_story(const std::vector<WantedStory>& releases,
                                                     const StorySources& sources) {
  std::string wrong_one;
  std::string needed;
  for (const WantedStory& wanted : releases) {
    for (const fs::path& path :
         sources.given ? std::vector{*sources.given} : candidates(wanted, sources)) {
      std::optional<Story> story = sources.given ? read_story_files(path).story : story_at(path);
      if (!story) continue;
      if (std::ranges::count(releases, sha256_of(*story), &WantedStory::sha256) != 0) {
        return std::make_shared<const SourceStory>(std::move(*story));
      }
      if (wrong_one.empty()) wrong_one = "; " + describe(path, *story, releases);
    }
    needed += (needed.empty() ? "" : ", or of ") + describe(wanted);
  }
  const WantedStory& main = releases.front();
  throw BadInput(printable(fmt::format(
      "{}: this port needs your own copy of {}{}. {}{}Add it with \"twinlamp add FILE\", or give "
      "it with --story FILE.",
      main.place.file ? *main.place.file : "world", needed, wrong_one, main.source,
      main.source.empty() ? "" : " ")));
}

}  // namespace twinlamp::porting
