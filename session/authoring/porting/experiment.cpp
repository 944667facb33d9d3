#include "twinlamp/session/authoring/porting/experiment.hpp"

#include <algorithm>

#include "twinlamp/session/cartridges/borrowing/exits.hpp"
#include "twinlamp/session/cartridges/story/story_cartridge.hpp"

namespace twinlamp::porting {

using zmachine::word;

void Experiment::move(int object, int parent) {
  if (!table_.contains(word(object))) return;
  if (!table_.contains(word(parent))) return table_.remove(word(object));
  table_.insert(word(object), word(parent));
}

void Experiment::set_attribute(int object, int attribute, bool on) {
  if (table_.contains(word(object)) && word(attribute) < table_.attribute_count()) {
    table_.set_attribute(word(object), word(attribute), on);
  }
}

void Experiment::set_property(int object, int property, int value) {
  if (!table_.contains(word(object))) return;
  const auto [data, is_byte] = table_.find_property(word(object), word(property));
  if (data == 0) return;
  if (is_byte) {
    memory_.low()[data] = static_cast<zmachine::Byte>(value);
  } else {
    zmachine::store_word(memory_.low() + data, word(value));
  }
}

void Experiment::make_plain(int object, const std::vector<int>& attributes) {
  const zmachine::ObjectRecord& record = *source_.objects.find(object);
  for (const int attribute : record.attributes) set_attribute(object, attribute, false);
  for (const int attribute : attributes) set_attribute(object, attribute, true);
  for (const zmachine::PropertyRecord& property : record.properties) {
    const bool is_word = source_.words.at(property.values().front()) != nullptr;
    if (!is_word && (source_.routine_in(property) != 0 || source_.string_in(property) != 0)) {
      set_property(object, property.number, 0);
    }
  }
  for (const zmachine::ObjectRecord& other : source_.objects.all()) {
    if (other.parent == object) move(other.number, 0);
  }
}

std::string Experiment::open_way_to(int room, const Survey& found) {
  for (const auto& property : source_.objects.find(found.first_room)->properties) {
    const auto direction = found.directions.find(property.number);
    if (direction == found.directions.end()) continue;
    const StoredExit exit = read_exit(source_, property);
    if (exit.to == 0 || exit.door != 0 || exit.variable) continue;
    set_property(found.first_room, property.number, room);
    return direction->second;
  }
  return "wait";
}

int Experiment::begin(const std::set<int>& rooms) {
  std::string file(source_.story.bytes().begin(), source_.story.bytes().end());
  std::ranges::copy(memory_.dynamic(), file.begin());
  cartridge_ = story_cartridge(zmachine::Story(file));
  session_ = cartridge_->open({.seed = 1, .step_budget = 10'000'000, .trace = true});
  session_->start();
  constexpr int most_questions = 8;
  for (int asked = 0; asked < most_questions; ++asked) {
    if (std::holds_alternative<KeyWait>(session_->wait())) {
      session_->send(KeyPress{});
      continue;
    }
    const std::string room_id = session_->room_id();
    for (const int room : rooms) {
      if (room_id == std::to_string(room)) return room;
    }
    type("no");
  }
  return 0;
}

Said Experiment::type(const std::string& line) {
  if (!std::holds_alternative<LineWait>(session_->wait())) return {};
  const Reply& reply = session_->send(Line{line});
  Said said{reply.main.text};
  said.text.erase(said.text.find_last_not_of("> \n") + 1);
  for (const PassageId id : reply.passages) {
    said.strings.push_back(static_cast<zmachine::Address>(id));
  }
  return said;
}

}  // namespace twinlamp::porting
