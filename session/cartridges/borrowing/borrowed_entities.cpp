#include "twinlamp/session/cartridges/borrowing/borrowed_entities.hpp"

#include <algorithm>

#include "twinlamp/session/cartridges/borrowing/exits.hpp"
#include "twinlamp/session/cartridges/borrowing/object_finding.hpp"

namespace twinlamp::porting {
namespace {

using native::Node;
using zmachine::ObjectRecord;
using zmachine::PropertyRecord;

class EntityMaker {
 public:
  EntityMaker(const StoryBorrowing& borrowing, const SourceStory& source, BorrowedTexts& texts,
              BorrowedWords& words)
      : borrowing_(borrowing), source_(source), texts_(texts), words_(words) {}

  Node make() {
    Node document = Node::mapping();
    Node rooms = Node::mapping();
    for (const auto& [object, depth] : source_.objects.in_tree_order()) {
      const Named* named = borrowing_.object(object->number);
      if (named == nullptr) continue;
      Node entity = entity_of(*object, named->name);
      entity.place = named->place;
      Node& section = named->name == "player"   ? document
                      : is_room(object->number) ? rooms
                                                : things_;
      section.set(named->name, std::move(entity));
    }
    Node traits = Node::mapping();
    for (const BorrowedTrait& trait : borrowing_.traits) traits.set(trait.name, Node::mapping());
    Node directions = Node::mapping();
    for (const auto& [number, way] : borrowing_.directions)
      directions.set(way.name, Node::mapping());
    document.set("traits", std::move(traits));
    document.set("directions", std::move(directions));
    document.set("rooms", std::move(rooms));
    document.set("things", std::move(things_));
    return document;
  }

 private:
  bool is_room(int number) const { return borrowing_.rooms.contains(number); }

  /// What the world has not named, it has left out, and so it is left out wherever it is referred
  /// to.
  std::optional<Node> reference(int number) const {
    const Named* named = borrowing_.object(number);
    return named != nullptr ? std::optional(Node::plain(named->name)) : std::nullopt;
  }

  static void set_if(Node& mapping, const std::string& key, std::optional<Node> value) {
    if (value && (value->is_scalar() || !value->items.empty())) mapping.set(key, std::move(*value));
  }

  bool has_trait(const ObjectRecord& object, const BorrowedTrait& trait) const {
    return trait.word == nullptr ? object.has(trait.attribute) != trait.when_absent
                                 : answers_to(source_, borrowing_, object, *trait.word);
  }

  Node entity_of(const ObjectRecord& object, const std::string& id) {
    Node entity = Node::mapping();
    // Only a plain name gives the standard parser its words, but it cannot hold a brace.
    const bool is_plain = object.name.find_first_of("{}") == std::string::npos;
    const Node name = Node::quoted(object.name);
    entity.set("name", is_plain ? name : Node::mapping().set("verbatim", name));
    if (is_room(object.number)) {
      set_if(entity, "exits", exits_of(object));
    } else {
      set_if(entity, "in", reference(object.parent));
    }
    Node traits = Node::list();
    for (const BorrowedTrait& trait : borrowing_.traits) {
      if (has_trait(object, trait)) traits.add(Node::plain(trait.name));
    }
    set_if(entity, "traits", std::move(traits));
    for (const BorrowedProperty& property : borrowing_.properties) {
      set_if(entity, property.name, value_of(object, id, property));
    }
    return entity;
  }

  std::optional<Node> value_of(const ObjectRecord& object, const std::string& id,
                               const BorrowedProperty& wanted) {
    if (wanted.reading == Reading::sibling) return reference(object.sibling);
    if (wanted.reading == Reading::found_in) return found_in(object, wanted.number);
    const PropertyRecord* property = object.property(wanted.number);
    if (property == nullptr) return default_of(wanted);
    const zmachine::Word first = property->values().front();
    switch (wanted.reading) {
      case Reading::number: return Node::plain(std::to_string(zmachine::as_signed(first)));
      case Reading::thing: return reference(first);
      case Reading::things: return references(*property);
      case Reading::nouns: return words_.nouns(id, property->values());
      case Reading::adjectives: return words_.adjectives(id, *property);
      case Reading::mentions: return is_room(object.number) ? mentions(*property) : Node::list();
      default: {
        const zmachine::Address address = source_.story.string_address(first);
        return source_.has_string(address) ? std::optional(texts_.text_at(address)) : std::nullopt;
      }
    }
  }

  std::optional<Node> default_of(const BorrowedProperty& wanted) const {
    if (wanted.reading != Reading::number || wanted.number < 1 ||
        wanted.number > source_.objects.property_count()) {
      return std::nullopt;
    }
    const int value = zmachine::as_signed(source_.objects.default_value(wanted.number));
    return value != 0 ? std::optional(Node::plain(std::to_string(value))) : std::nullopt;
  }

  Node references(const PropertyRecord& property) const {
    Node list = Node::list();
    for (const int number : source_.numbers_in(property)) {
      if (auto named = reference(number)) list.add(std::move(*named));
    }
    return list;
  }

  /// The things that list this room in that property of theirs.
  Node found_in(const ObjectRecord& room, int number) const {
    Node list = Node::list();
    if (!is_room(room.number)) return list;
    for (const auto& [thing, named] : borrowing_.things) {
      const PropertyRecord* places = source_.objects.find(thing)->property(number);
      if (places != nullptr && std::ranges::count(source_.numbers_in(*places), room.number) != 0) {
        list.add(Node::plain(named.name));
      }
    }
    return list;
  }

  /// Infocom gives a room words that name no object, each with a routine. Each word becomes a
  /// thing.
  Node mentions(const PropertyRecord& property) {
    Node list = Node::list();
    const std::vector<zmachine::Word> values = property.values();
    for (std::size_t i = 0; i < values.size(); i += 2) {
      const zmachine::WordRecord* word = source_.words.at(values[i]);
      if (word == nullptr) continue;
      const std::string id = "mentioned_" + as_id(word->text);
      list.add(Node::plain(id));
      if (things_.find(id) != nullptr) continue;
      Node thing = Node::mapping();
      thing.set("name", Node::quoted(word->text));
      set_if(thing, "nouns", words_.nouns(id, {values[i]}));
      things_.set(id, std::move(thing));
    }
    return list;
  }

  Node exits_of(const ObjectRecord& room) {
    Node exits = Node::mapping();
    for (const PropertyRecord& property : room.properties) {
      const auto direction = borrowing_.directions.find(property.number);
      if (direction == borrowing_.directions.end()) continue;
      const StoredExit stored = read_exit(source_, property);
      const auto condition = borrowing_.conditions.find(stored.variable.value_or(-1));
      Node exit = Node::mapping();
      if (is_room(stored.to)) set_if(exit, "to", reference(stored.to));
      set_if(exit, "door", reference(stored.door));
      if (condition != borrowing_.conditions.end()) {
        exit.set("when", Node::plain(condition->second.name));
        exit.items.back().place = condition->second.place;
      }
      // An exit whose condition the world has yet to give stands open.
      const bool may_block = !stored.variable || condition != borrowing_.conditions.end();
      if (stored.blocked != 0 && may_block) exit.set("blocked", texts_.text_at(stored.blocked));
      set_if(exits, direction->second.name, std::move(exit));
    }
    return exits;
  }

  const StoryBorrowing& borrowing_;
  const SourceStory& source_;
  BorrowedTexts& texts_;
  BorrowedWords& words_;
  Node things_ = Node::mapping();
};

}  // namespace

Node borrow_entities(const StoryBorrowing& borrowing, const SourceStory& source,
                     BorrowedTexts& texts, BorrowedWords& words) {
  return EntityMaker(borrowing, source, texts, words).make();
}

}  // namespace twinlamp::porting
