// What the parser says in place of carrying out a sentence.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/native/world/world.hpp"

namespace twinlamp::native {

/// Why a sentence was not carried out.
struct Miss {
  std::string_view message;  ///< The id of the text that says so.
  std::vector<Value> arguments;
  std::string_view unknown_word;

  /// Where in the sentence the answer to a question, or a correction, belongs.
  struct Gap {
    std::size_t at = 0;  ///< The term that it goes before.
    std::string lead;    ///< Words to put before it: " with", after "unlock door".
    bool takes_any_words = false;
  };
  std::optional<Gap> gap;

  bool names_nothing() const { return message == "miss_absent" || message == "miss_unimportant"; }
};

/// Whether to use a message that says more than a plainer one does. A world that has reworded only
/// the plainer one keeps its own wording, and a world without the library may have only that one.
inline bool may_say_more(const World& world, std::string_view fuller, std::string_view plainer) {
  const RoutineId message = world.stock_procedure(fuller);
  return exists(message) && (!world[message].stock || world[world.procedure_named(plainer)].stock);
}

}  // namespace twinlamp::native
