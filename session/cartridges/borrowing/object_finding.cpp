// A clue may mention another object, as `in: kitchen` does, so the objects are found in rounds:
// each round settles those whose clues can now be followed, until one settles none.
#include "twinlamp/session/cartridges/borrowing/object_finding.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/borrowing/exits.hpp"
#include "twinlamp/session/text/scanning.hpp"

namespace twinlamp::porting {
namespace {

using native::Node;
using zmachine::ObjectRecord;

constexpr std::array<std::string_view, 7> clue_keys{"name", "in", "holds", "word",
                                                    "from", "to", "nth"};

/// The id of the other object that a clue mentions, or empty.
std::string_view mentioned_by(const Node& clue) {
  const std::string_view text = clue.text;
  if (clue.key == "from") return text.substr(0, text.find(' '));
  if (clue.key == "to") return text.substr(text.find(' ') + 1);
  return clue.key == "in" || clue.key == "holds" ? text : "";
}

/// Whether the object fits a clue to its place. `other` is the object that the clue mentions, if
/// any.
bool fits_clue(const SourceStory& source, const StoryBorrowing& borrowing,
               const ObjectRecord& object, const Node& clue, const ObjectRecord* other) {
  if (other == nullptr) return false;
  if (clue.key == "in") return object.parent == other->number;
  if (clue.key == "holds") return other->parent == object.number;
  const auto leads = [&](const ObjectRecord& from, std::string_view direction, int to) {
    const zmachine::PropertyRecord* exit = borrowing.exit_of(from, direction);
    return exit != nullptr && read_exit(source, *exit).to == to;
  };
  std::string_view rest = clue.text;
  const std::string_view first = take_until(rest, ' ');
  return clue.key == "from" ? leads(*other, rest, object.number)
                            : leads(object, first, other->number);
}

class ObjectFinder {
 public:
  ObjectFinder(const BorrowKey& key, const SourceStory& source, StoryBorrowing& borrowing,
               native::Mistakes& mistakes)
      : key_(key), source_(source), borrowing_(borrowing), mistakes_(mistakes) {}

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

  /// The first clue that mentions an object that is not yet found, or null.
  const Node* unfollowable(const Node& choice) const {
    const auto clue = std::ranges::find_if(choice.items, [&](const Node& each) {
      return !mentioned_by(each).empty() && borrowing_.object_called(mentioned_by(each)) == 0;
    });
    return clue != choice.items.end() ? &*clue : nullptr;
  }

  bool settle(const Wanted& wanted) {
    const Node& entry = *wanted.entry;
    for (const Node& choice : entry.each()) {
      const ObjectIndex::Objects fitting = index_.fitting(choice, borrowing_);
      if (fitting.size() != 1) continue;
      const int number = fitting.front()->number;
      if (const Named* other = borrowing_.object(number)) {
        mistakes_.add(entry.key_place(), fmt::format("object {} is already called \"{}\", at {}",
                                                     number, other->name, to_string(other->place)));
      }
      wanted.table->emplace(number, Named{entry.key, entry.key_place()});
      return true;
    }
    return false;
  }

  void report_missing(const Node& entry) {
    if (key_.lacks.contains(entry.key)) return;
    const Node& choice = entry.each().empty() ? entry : entry.each().front();
    const std::size_t count = index_.fitting(choice, borrowing_).size();
    std::string cause = fmt::format("the story lacks the object \"{}\"", entry.key);
    if (const auto number = choice.number()) {
      cause = fmt::format("the story has no object {}; its last is {}", *number,
                          source_.objects.all().size());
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
  ObjectIndex index_{source_};
};

}  // namespace

ObjectIndex::ObjectIndex(const SourceStory& source) : source_(source) {
  for (const auto& [object, depth] : source.objects.in_tree_order()) {
    all_.push_back(object);
    by_name_[object->name].push_back(object);
  }
}

ObjectIndex::Objects ObjectIndex::fitting(const Node& clues,
                                          const StoryBorrowing& borrowing) const {
  if (const auto number = clues.number()) {
    const ObjectRecord* object = source_.objects.find(*number);
    return object != nullptr ? Objects{object} : Objects();
  }
  const Node* name = clues.is_scalar() ? &clues : clues.find("name");
  if (name != nullptr && !by_name_.contains(name->text)) return {};
  Objects left = name != nullptr ? by_name_.at(name->text) : all_;
  for (const Node& clue : clues.items) {
    if (clue.key == "name" || clue.key == "nth") continue;
    if (clue.key == "word") {
      const zmachine::WordRecord* word = source_.word(clue.text);
      std::erase_if(left, [&](const ObjectRecord* object) {
        return word == nullptr || !answers_to(source_, borrowing, *object, *word);
      });
      continue;
    }
    const ObjectRecord* other = source_.objects.find(borrowing.object_called(mentioned_by(clue)));
    std::erase_if(left, [&](const ObjectRecord* object) {
      return !fits_clue(source_, borrowing, *object, clue, other);
    });
  }
  const Node* nth = clues.find("nth");
  if (nth == nullptr) return left;
  const int position = nth->number().value_or(0);
  return position >= 1 && position <= std::ssize(left) ? Objects{left[position - 1]} : Objects();
}

void find_objects(const BorrowKey& key, const SourceStory& source, StoryBorrowing& borrowing,
                  native::Mistakes& mistakes) {
  ObjectFinder(key, source, borrowing, mistakes).find();
}

bool answers_to(const SourceStory& source, const StoryBorrowing& borrowing,
                const ObjectRecord& object, const zmachine::WordRecord& word) {
  return std::ranges::any_of(borrowing.properties, [&](const BorrowedProperty& borrowed) {
    const zmachine::PropertyRecord* property = object.property(borrowed.number);
    if (property == nullptr) return false;
    if (borrowed.reading == Reading::nouns) {
      return std::ranges::count(property->values(), word.address) != 0;
    }
    return borrowed.reading == Reading::adjectives &&
           std::ranges::count(source.numbers_in(*property), word.adjective.value_or(-1)) != 0;
  });
}

}  // namespace twinlamp::porting
