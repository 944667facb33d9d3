// The words that can be offered to a player without spoiling anything: everyday verbs and
// directions, and whatever has been on the screen. All are whole, though a story's dictionary cuts
// words off.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/play/playthrough.hpp"

namespace twinlamp {

/// Whether the last line answered a request for a name or the like, and so was no command that
/// could have been misspelt.
bool was_asked_for_text(const Playthrough& game);

class OfferedWords {
 public:
  /// Catches up with the scrollback, which is read only now that its words are wanted.
  void read(const Playthrough& game);

  /// The words that start with `prefix` and that the cartridge knows, the most recently seen first.
  std::vector<std::string> completions(std::string_view prefix) const;

  /// The everyday word, or known word that has been seen, that `unknown` is most likely a slip for.
  /// It is never another of the cartridge's verbs, which may be a secret such as PLUGH.
  std::optional<std::string> nearest(std::string_view unknown) const;

  /// All the verbs and directions, for a model to choose from.
  const std::vector<std::string>& verbs() const { return verbs_; }
  const std::vector<std::string>& prepositions() const { return prepositions_; }
  /// The `count` nouns and adjectives seen most recently.
  std::vector<std::string> things(std::size_t count) const;

 private:
  struct Sighting {
    std::size_t paragraph = 0;
    bool known = false;
    bool thing = false;
  };

  void read_vocabulary(const Cartridge& cartridge);
  std::vector<std::string> latest_first(std::vector<std::string> words) const;

  bool has_vocabulary_ = false;
  std::vector<std::string> everyday_;  ///< The verbs that every player knows, most used first.
  std::vector<std::string> verbs_;
  std::vector<std::string> prepositions_;
  Vocabulary vocabulary_;  ///< With its nouns sorted.
  std::map<std::string, Sighting, std::less<>> seen_;
  std::size_t unread_ = 0;
};

}  // namespace twinlamp
