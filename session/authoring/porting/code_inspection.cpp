#include "twinlamp/session/authoring/porting/code_inspection.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace twinlamp::porting {

using namespace zmachine;
using nlohmann::ordered_json;

ordered_json CodeInspection::routine(const IndexedRoutine& shown) const {
  const RoutineRecord& record = shown.record;
  ordered_json instructions = ordered_json::array();
  for (const Instruction& each : shown.instructions) {
    instructions.push_back(
        {{"address", each.address}, {"text", names_.instruction(record.address, each)}});
  }
  ordered_json callers = ordered_json::array();
  for (const Address caller : shown.callers) {
    callers.push_back(
        {{"address", caller}, {"roles", names_.roles_of(code_.routines().at(caller))}});
  }
  const auto locals = std::span(record.header.initial_values).first(record.header.local_count);
  return {{"address", record.address},
          {"locals", std::vector(locals.begin(), locals.end())},
          {"roles", names_.roles_of(shown)},
          {"callers", std::move(callers)},
          {"instructions", std::move(instructions)}};
}

ordered_json CodeInspection::code() const {
  ordered_json all = ordered_json::array();
  for (const auto& [address, each] : code_.routines()) all.push_back(routine(each));
  return all;
}

ordered_json CodeInspection::code_at(Address address) const {
  ordered_json one = ordered_json::array();
  for (const auto& [start, each] : code_.routines()) {
    if (start <= address && address < each.record.end) one.push_back(routine(each));
  }
  return one;
}

std::map<int, std::set<Address>> CodeInspection::used_globals() const {
  std::map<int, std::set<Address>> used;
  for (const auto& [address, each] : code_.routines()) {
    for (const Instruction& instruction : each.instructions) {
      for (const Operand& operand : instruction.operands) {
        if (operand.is_variable) used[operand.value];
      }
      const Operand& first = instruction.operands[0];
      if (instruction.opcode->has(trait::modifies) && !first.is_variable) {
        used[first.value].insert(address);
      }
      if (instruction.result) used[*instruction.result].insert(address);
    }
  }
  std::erase_if(used, [](const auto& entry) {
    return entry.first < first_global || entry.first > last_variable;
  });
  return used;
}

ordered_json CodeInspection::globals() const {
  ordered_json all = ordered_json::array();
  for (const auto& [variable, setters] : used_globals()) {
    all.push_back({{"number", variable - first_global},
                   {"name", names_.variable(variable)},
                   {"value", code_.first_value(variable)},
                   {"text", names_.first_value(variable)},
                   {"set_by", setters}});
  }
  return all;
}

/// Tables lie between the globals and the code. Each is given with what points to it.
std::map<Address, std::string> CodeInspection::table_starts() const {
  const Story& story = source_.story;
  std::map<Address, std::string> starts;
  const auto note = [&](Word address, const std::string& holder) {
    if (address > story.header_word(header::globals) &&
        address < story.header_word(header::high_memory) && source_.words.at(address) == nullptr) {
      starts.emplace(address, holder);
    }
  };
  for (const auto& [variable, setters] : used_globals()) {
    note(code_.first_value(variable), names_.variable(variable));
  }
  for (const auto& [address, each] : code_.routines()) {
    for (const Instruction& instruction : each.instructions) {
      const std::string_view name = instruction.opcode->name;
      const bool indexes =
          name == "loadw" || name == "loadb" || name == "storew" || name == "storeb";
      if (indexes && !instruction.operands[0].is_variable) {
        note(instruction.operands[0].value, fmt::format("${:05X}", address));
      }
    }
  }
  return starts;
}

/// A story does not say how long a table is, so each is taken to run as far as the next.
ordered_json CodeInspection::tables() const {
  constexpr Address longest = 2048;
  const std::map<Address, std::string> starts = table_starts();
  ordered_json all = ordered_json::array();
  for (auto table = starts.begin(); table != starts.end(); ++table) {
    const Address start = table->first;
    Address end = std::next(table) != starts.end() ? std::next(table)->first : start + longest;
    for (const Address field : {header::dictionary, header::high_memory, header::objects}) {
      const Address landmark = source_.story.header_word(field);
      if (landmark > start) end = std::min({end, landmark, start + longest});
    }
    ordered_json words = ordered_json::array();
    for (Address at = start; at + 1 < end; at += 2) {
      const Word value = source_.view.memory().word(at);
      words.push_back({{"value", value}, {"text", names_.reference(value)}});
    }
    all.push_back({{"address", start}, {"used_by", table->second}, {"words", std::move(words)}});
  }
  return all;
}

}  // namespace twinlamp::porting
