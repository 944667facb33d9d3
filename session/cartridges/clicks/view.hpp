// What is in the player's sight, and what to type in order to name each thing of it.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/play/turn.hpp"
#include "twinlamp/session/interface/clickables.hpp"

namespace twinlamp::clicks {

class View {
 public:
  explicit View(native::Turn& turn);

  const std::vector<native::EntityId>& things() const { return things_; }
  const std::vector<native::EntityId>& exits() const { return exits_; }

  /// The items of the list that a procedure of the library's gives.
  std::vector<native::Value> listed_by(std::string_view procedure);
  /// As it prints, on one line.
  std::string label(native::Value value);
  /// For a menu. A part says what it is a part of, if there is another like it.
  std::string name(native::EntityId entity);
  /// Its name, with one more of its words if the name alone would fit another thing in sight.
  const std::string& phrase(native::EntityId entity);
  /// The commands that the author has listed in the entity's `clicks`, or a property like it.
  std::vector<Choice> own_commands(native::EntityId entity, std::string_view property = "clicks");

 private:
  std::string name_to_type(native::EntityId entity);
  std::string find_phrase(native::EntityId id);

  native::Turn& turn_;
  const native::World& world_;
  std::vector<native::EntityId> things_;
  std::vector<native::EntityId> exits_;
  std::map<native::EntityId, std::string> phrases_;
};

}  // namespace twinlamp::clicks
