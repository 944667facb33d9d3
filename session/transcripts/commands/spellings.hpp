// A story's dictionary keeps only the start of a long word, such as "lanter". This makes it whole.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "twinlamp/session/interface/cartridge.hpp"

namespace twinlamp::commands {

class Spellings {
 public:
  /// Adds the words that a game prints, and those that it knows.
  void add(const Vocabulary& vocabulary, const std::vector<Passage>& passages);
  void add(const std::string& word) { all_.insert(word); }

  /// The whole word to type for an entry of that vocabulary. Of those that start with it, the best
  /// is one that passes the test, then one that is printed, and then the shortest.
  std::string complete(const std::string& entry, const Vocabulary& vocabulary,
                       const std::function<bool(const std::string&)>& is_preferred) const;

  const std::set<std::string>& all() const { return all_; }

 private:
  std::set<std::string> printed_;
  std::set<std::string> all_;
};

}  // namespace twinlamp::commands
