// What each of a story's routines compares, calls and writes, as far as its constants show.
#pragma once

#include <map>
#include <set>
#include <utility>
#include <vector>

#include "twinlamp/zmachine/inspect/code.hpp"

namespace twinlamp::models {

struct RoutineSummary {
  zmachine::Address start = 0;
  zmachine::Address end = 0;
  /// A variable's number and a constant that it is tested for being equal to.
  std::vector<std::pair<zmachine::Word, zmachine::Word>> comparisons;
  std::set<zmachine::Word> large_constants;  ///< Those that could be addresses.
  std::set<zmachine::Address> callees;
  std::set<zmachine::Address> words_written;  ///< Globals, and fixed places in tables.
  std::set<zmachine::Address> bytes_written;
  std::set<zmachine::Address> globals_added_to;
  /// The places in tables that are given a value that is neither a constant nor a sum.
  std::set<zmachine::Address> table_copies;
  std::set<int> attributes_toggled;  ///< Both given and taken away, on objects held in locals.
  int callers = 0;
};

class RoutineSummaries {
 public:
  explicit RoutineSummaries(const zmachine::StoryView& view);

  const std::map<zmachine::Address, RoutineSummary>& all() const { return routines_; }
  /// Null unless one starts there.
  const RoutineSummary* at(zmachine::Address start) const;
  /// The one that has that instruction, or null.
  const RoutineSummary* around(zmachine::Address instruction) const;

  /// The routines, and all that they call by name, passing over any with more callers than that.
  std::set<const RoutineSummary*> reached_from(std::vector<const RoutineSummary*> routines,
                                               int most_callers) const;

 private:
  std::map<zmachine::Address, RoutineSummary> routines_;
};

}  // namespace twinlamp::models
