// Turns a game's dictionary entries into words and names that a player would type.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/cartridges/models/game_model.hpp"
#include "twinlamp/session/transcripts/commands/spellings.hpp"

namespace twinlamp::commands {

/// The first six letters of a word in lower case, which is as much as every dictionary keeps.
using Stem = std::uint64_t;

std::vector<Stem> stems_in(std::string_view text);

/// The same for two replies that start alike but for those words, such as the names of things.
std::uint64_t reply_pattern(std::string_view reply, std::span<const Stem> first,
                            std::span<const Stem> second = {});

bool is_one_word(std::string_view text);
/// Whether it is a word such as SAVE or AGAIN.
bool is_outside_the_game(const std::string& verb);

/// The ways to name a thing.
struct Naming {
  std::string noun;                  ///< Empty if it has none.
  std::vector<std::string> phrases;  ///< Those that are likeliest to fit it alone come first.
  std::vector<Stem> stems;           ///< Of all its words, typed or printed.
  std::vector<std::string> topics;   ///< The words that its code mentions.
  bool is_guess = false;             ///< It lists no words, so they come from its printed name.
  bool is_player = false;
  /// It is a direction, or is named only by words that the game never prints.
  bool is_internal = false;
};

class Wording {
 public:
  /// The cartridge must outlive this.
  explicit Wording(const Cartridge& cartridge);

  /// Whether the game knows every word of the text.
  bool knows(std::string_view text) const;
  /// Whether the word could name a thing.
  bool is_noun(std::string_view word) const;
  bool is_verb(const std::string& word) const { return is_among(word, vocabulary_.verbs); }
  std::string whole(const std::string& entry) const;
  /// Whether the word may be only the start of one.
  bool is_cut_off(const std::string& word) const { return vocabulary_.cut_off.contains(word); }
  Naming naming_of(const models::Thing& thing) const;

 private:
  bool is_among(std::string_view word, const std::vector<std::string>& entries) const;

  const Cartridge& cartridge_;
  Vocabulary vocabulary_;
  std::set<std::string, std::less<>> nouns_;
  std::set<std::string, std::less<>> usual_words_;
  Spellings spellings_;
};

}  // namespace twinlamp::commands
