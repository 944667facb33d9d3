// A clue may mention another object, as `in: kitchen` does, so the objects are found in rounds:
// each round settles those whose clues can now be followed, until one settles none.
#include "twinlamp/session/cartridges/borrowing/object_finding.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/borrowing/exits.hpp"
#include "twinlamp/session/text/scanning.hpp"

namespace twinlamp::porting {
namespace {

using native::Node;
using zmachine::ObjectRecord;
using Candidates = std::vector<const ObjectRecord*>;

constexpr std::array<std::string_view, 7> clue_keys{"name", "in", "holds", "word",
                                                    "from", "to", "nth"};

/// The id of the other object that a clue mentions, or empty.
std::string_view mentioned_by(const Node& clue) {
  const std::string_view text = clue.text;
  if (clue.key == "from") return text.substr(0, text.find(' '));
  if (clue.key == "to") return text.substr(text.find(' ') + 1);
  return clue.key == "in" || clue.key == "holds" ? text : "";
}

class ObjectFinder {
 public:
  ObjectFinder(const BorrowKey& key, const SourceStory& source, StoryBorrowing& borrowing,
               native::Mistakes& mistakes)
      : key_(key), source_(source), borrowing_(borrowing), mistakes_(mistakes) {
    for (const auto& [object, depth] : source.objects.in_tree_order()) {
      all_.push_back(object);
      by_name_[object->name].push_back(object);
    }
  }

  void find() {
    std::vector<Wanted> waiting;
    for (const Node& entry : key_.rooms) waiting.push_back({&entry, &borrowing_.rooms});
    for (const Node& entry : key_.things) waiting.push_back({&entry, &borrowing_.things});
    std::erase_if(waiting, [&](const Wanted& wanted) { return !is_well_written(*wanted.entry); });
    while (std::erase_if(waiting, [&](const Wanted& wanted) { return settle(wanted); }) != 0) {
    }
    for (const Wanted& wanted : waiting) report_missing(*wanted.entry);
  }

 private:
  struct Wanted {
    const Node* entry = nullptr;
    NameTable* table = nullptr;
  };

  bool is_well_written(const Node& entry) {
    bool is_sound = true;
    for (const Node& choice : entry.each()) {
      for (const Node& clue : choice.items) {
        const bool is_known = std::ranges::count(clue_keys, clue.key) != 0;
        if (!is_known) mistakes_.unknown(clue.key_place(), "key", clue.key, clue_keys);
        is_sound = is_sound && is_known && mistakes_.expect(clue, Node::Shape::scalar);
      }
    }
    return is_sound;
  }

  const ObjectRecord* found(std::string_view id) const {
    const auto entry = found_.find(id);
    return entry != found_.end() ? entry->second : nullptr;
  }

  /// The first clue that mentions an object that is not yet found, or null.
  const Node* unfollowable(const Node& choice) const {
    const auto clue = std::ranges::find_if(choice.items, [&](const Node& each) {
      return !mentioned_by(each).empty() && found(mentioned_by(each)) == nullptr;
    });
    return clue != choice.items.end() ? &*clue : nullptr;
  }

  bool leads(const ObjectRecord& from, std::string_view direction, const ObjectRecord& to) const {
    const zmachine::PropertyRecord* exit = borrowing_.exit_of(from, direction);
    return exit != nullptr && read_exit(source_, *exit).to == to.number;
  }

  bool fits(const ObjectRecord& object, const Node& clue) const {
    const ObjectRecord* other = found(mentioned_by(clue));
    std::string_view rest = clue.text;
    const std::string_view first = take_until(rest, ' ');
    if (clue.key == "word") return answers_to(source_, borrowing_, object, clue.text);
    if (other == nullptr) return clue.key == "name" || clue.key == "nth";
    if (clue.key == "in") return object.parent == other->number;
    if (clue.key == "holds") return other->parent == object.number;
    return clue.key == "from" ? leads(*other, rest, object) : leads(object, first, *other);
  }

  Candidates candidates_for(const Node& choice) const {
    if (const auto number = choice.number()) {
      const ObjectRecord* object = source_.objects.find(*number);
      return object != nullptr ? Candidates{object} : Candidates();
    }
    const Node* name = choice.is_scalar() ? &choice : choice.find("name");
    const auto named = name != nullptr ? by_name_.find(name->text) : by_name_.end();
    if ((name != nullptr && named == by_name_.end()) || unfollowable(choice) != nullptr) return {};
    Candidates fitting = name != nullptr ? named->second : all_;
    for (const Node& clue : choice.items) {
      std::erase_if(fitting, [&](const ObjectRecord* object) { return !fits(*object, clue); });
    }
    const Node* nth = choice.find("nth");
    if (nth == nullptr) return fitting;
    const int position = nth->number().value_or(0);
    return position >= 1 && position <= std::ssize(fitting) ? Candidates{fitting[position - 1]}
                                                            : Candidates();
  }

  bool settle(const Wanted& wanted) {
    const Node& entry = *wanted.entry;
    for (const Node& choice : entry.each()) {
      const Candidates fitting = candidates_for(choice);
      if (fitting.size() != 1) continue;
      const int number = fitting.front()->number;
      if (const Named* other = borrowing_.object(number)) {
        mistakes_.add(entry.key_place(), fmt::format("object {} is already called \"{}\", at {}",
                                                     number, other->name, to_string(other->place)));
      }
      wanted.table->emplace(number, Named{entry.key, entry.key_place()});
      found_[entry.key] = fitting.front();
      return true;
    }
    return false;
  }

  void report_missing(const Node& entry) {
    if (key_.lacks.contains(entry.key)) return;
    const Node& choice = entry.each().empty() ? entry : entry.each().front();
    const std::size_t count = candidates_for(choice).size();
    std::string cause = fmt::format("the story lacks the object \"{}\"", entry.key);
    if (const auto number = choice.number()) {
      cause = fmt::format("the story has no object {}; its last is {}", *number, all_.size());
    } else if (const Node* clue = unfollowable(choice)) {
      cause = fmt::format("\"{}\" cannot be found until \"{}\" is", entry.key, mentioned_by(*clue));
    } else if (count > 1) {
      cause =
          fmt::format("{} objects fit \"{}\"; tell them apart by in, holds, word, from, to or nth",
                      count, entry.key);
    }
    mistakes_.add(entry.key_place(), std::move(cause));
  }

  const BorrowKey& key_;
  const SourceStory& source_;
  StoryBorrowing& borrowing_;
  native::Mistakes& mistakes_;
  Candidates all_;  ///< In the order of the tree.
  std::unordered_map<std::string_view, Candidates> by_name_;
  std::unordered_map<std::string_view, const ObjectRecord*> found_;
};

}  // namespace

void find_objects(const BorrowKey& key, const SourceStory& source, StoryBorrowing& borrowing,
                  native::Mistakes& mistakes) {
  ObjectFinder(key, source, borrowing, mistakes).find();
}

bool answers_to(const SourceStory& source, const StoryBorrowing& borrowing,
                const ObjectRecord& object, std::string_view typed) {
  const zmachine::WordRecord* word = source.word(typed);
  if (word == nullptr) return false;
  return std::ranges::any_of(borrowing.properties, [&](const BorrowedProperty& borrowed) {
    const zmachine::PropertyRecord* property = object.property(borrowed.number);
    if (property == nullptr) return false;
    if (borrowed.reading == Reading::nouns) {
      return std::ranges::count(property->values(), word->address) != 0;
    }
    return borrowed.reading == Reading::adjectives &&
           std::ranges::count(source.numbers_in(*property), word->adjective.value_or(-1)) != 0;
  });
}

}  // namespace twinlamp::porting
