// Plays a few commands in a copy of a story whose objects have been altered. A story does not say
// what its attributes mean, but it shows it: give a thing attribute 14, and LOOK leaves it out.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "twinlamp/session/authoring/porting/survey.hpp"
#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/zmachine/objects/object_table.hpp"

namespace twinlamp::porting {

struct Said {
  std::string text;                        ///< Without the prompt.
  std::vector<zmachine::Address> strings;  ///< Those that were printed, in order.
};

class Experiment {
 public:
  explicit Experiment(const SourceStory& source) : source_(source) {}

  // These alter the copy, and come before `begin`. Each object must be one of the story's.
  void move(int object, int parent);
  void set_attribute(int object, int attribute, bool on);
  /// Does nothing if the object lacks the property.
  void set_property(int object, int property, int value);
  /// Leaves it with only these attributes, and with no code or prose of its own.
  void make_plain(int object, const std::vector<int>& attributes);
  /// Turns one of the first room's plain exits towards that room. Gives the command that takes it,
  /// or "wait" if there is no such exit.
  std::string open_way_to(int room, const Survey& found);

  /// Plays as far as the first command in one of those rooms. Gives that room, or 0.
  int begin(const std::set<int>& rooms);
  /// Says nothing if the story is not waiting for a line.
  Said type(const std::string& line);

  GameObject object(int number) const { return session_->objects().at(number - 1); }
  std::vector<GameObject> objects() const { return session_->objects(); }
  int score() const { return session_->status().score.value_or(0); }

 private:
  const SourceStory& source_;
  zmachine::Memory memory_{source_.story};
  zmachine::ObjectTable table_{memory_};
  std::shared_ptr<const Cartridge> cartridge_;
  std::unique_ptr<Session> session_;
};

}  // namespace twinlamp::porting
