// The parts of an inspection that come from the story's code, as JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "twinlamp/session/authoring/porting/code_naming.hpp"

namespace twinlamp::porting {

class CodeInspection {
 public:
  /// The story must outlive this.
  explicit CodeInspection(const SourceStory& source) : source_(source) {}

  nlohmann::ordered_json code() const;
  /// Only the routine that holds that address. Empty if none does.
  nlohmann::ordered_json code_at(zmachine::Address address) const;
  nlohmann::ordered_json globals() const;
  nlohmann::ordered_json tables() const;

 private:
  nlohmann::ordered_json routine(const IndexedRoutine& shown) const;
  /// For each global that the code uses, the routines that change it.
  std::map<int, std::set<zmachine::Address>> used_globals() const;
  std::map<zmachine::Address, std::string> table_starts() const;

  const SourceStory& source_;
  CodeIndex code_{source_};
  Survey found_ = survey(source_);
  CodeNames names_{source_, code_, found_};
};

}  // namespace twinlamp::porting
