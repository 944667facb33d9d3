#include "twinlamp/session/authoring/porting/code_naming.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/authoring/porting/port_names.hpp"
#include "twinlamp/zmachine/inspect/disassembly.hpp"
#include "twinlamp/zmachine/inspect/string_fingerprint.hpp"

namespace twinlamp::porting {
namespace {

using namespace zmachine;

/// A letter for each operand: an object, an attribute or a property.
const std::map<std::string_view, std::string_view> operand_letters{
    {"jin", "oo"},           {"insert_obj", "oo"},   {"remove_obj", "o"},  {"print_obj", "o"},
    {"get_parent", "o"},     {"get_child", "o"},     {"get_sibling", "o"}, {"test_attr", "oa"},
    {"set_attr", "oa"},      {"clear_attr", "oa"},   {"get_prop", "op"},   {"put_prop", "op"},
    {"get_prop_addr", "op"}, {"get_next_prop", "op"}};

/// The variable that an operand reads or names, or 0 for a constant or the stack.
int variable_at(const Instruction& instruction, int index) {
  const Operand& operand = instruction.operands[index];
  const bool is_named = index == 0 && instruction.opcode->has(trait::modifies);
  return operand.is_variable != is_named ? operand.value : 0;
}

}  // namespace

CodeNames::CodeNames(const SourceStory& source, const CodeIndex& code, const Survey& found)
    : source_(source), code_(code) {
  names_[Sort::action] = source.objects.action_names();
  if (!source.is_inform() && !found.rooms.empty()) {
    const PortNames port = name_parts(source, found);
    for (const auto& [number, named] :
         port.borrowing.grammar ? port.borrowing.grammar->actions : NameTable()) {
      names_[Sort::action][number] = named.name;
    }
  }
  names_[Sort::action].merge(action_sentences(source));
  names_[Sort::attribute] = source.objects.attribute_names();
  for (const auto& [trait, number] : found.attributes)
    names_[Sort::attribute].emplace(number, trait);
  names_[Sort::property] = source.objects.property_names();
  names_[Sort::property].insert(found.directions.begin(), found.directions.end());
  for (const SurveyedProperty& property : found.properties) {
    names_[Sort::property].emplace(property.number, property.name);
  }
  for (const auto& [number, name] : code.global_names()) {
    if (name == "action") sorts_[{0, number}] = Sort::action;
    if (name == "here") sorts_[{0, number}] = Sort::object;
  }
  // Each round carries what is known through one more call or assignment.
  constexpr int rounds = 3;
  for (int round = 0; round < rounds; ++round) {
    for (const auto& [address, routine] : code.routines()) {
      for (const Instruction& each : routine.instructions) learn_from(address, each);
    }
  }
}

CodeNames::Variable CodeNames::variable_in(Address routine, int number) {
  return {number < first_global ? routine : 0, number};
}

CodeNames::Sort CodeNames::sort_of(Variable which) const {
  const auto found = sorts_.find(which);
  return found != sorts_.end() ? found->second : Sort::unknown;
}

CodeNames::Sort CodeNames::sort_wanted(Address routine, const Instruction& shown, int index) const {
  const std::string_view opcode = shown.opcode->name;
  if (const auto letters = operand_letters.find(opcode); letters != operand_letters.end()) {
    if (index >= std::ssize(letters->second)) return Sort::unknown;
    const char letter = letters->second[index];
    return letter == 'o' ? Sort::object : letter == 'a' ? Sort::attribute : Sort::property;
  }
  if (index > 0 && (opcode == "je" || opcode == "store")) {
    return sort_of(variable_in(routine, variable_at(shown, 0)));
  }
  const Address callee = code_.callee_of(shown);
  return index > 0 && callee != 0 ? sort_of({callee, index}) : Sort::unknown;
}

void CodeNames::learn_from(Address routine, const Instruction& shown) {
  for (int i = 0; i < shown.operand_count; ++i) {
    const int number = variable_at(shown, i);
    const Sort sort = number != 0 ? sort_wanted(routine, shown, i) : Sort::unknown;
    if (sort != Sort::unknown) sorts_.emplace(variable_in(routine, number), sort);
  }
}

std::string CodeNames::value_as(Sort sort, Word value) const {
  if (sort == Sort::object) {
    const ObjectRecord* object = source_.objects.find(value);
    if (object != nullptr) {
      return fmt::format("<{}{}{}>", value, object->name.empty() ? "" : " ", object->name);
    }
  } else if (const auto names = names_.find(sort); names != names_.end()) {
    const auto name = names->second.find(value);
    if (name == names->second.end()) return std::to_string(value);
    return sort == Sort::action ? fmt::format("({}: {})", value, name->second)
                                : fmt::format("{}:{}", name->second, value);
  }
  const std::string referred = reference(value);
  return referred.empty() ? std::to_string(as_signed(value)) : referred;
}

std::string CodeNames::reference(Word value) const {
  if (const WordRecord* entry = source_.words.at(value)) return "'" + entry->text + "'";
  const Address string = source_.story.string_address(value);
  if (source_.has_string(string)) {
    const std::string text = source_.view.text(string);
    return string_fingerprint(text) + " " + in_quotes(text);
  }
  const Address routine = source_.story.routine_address(value);
  return code_.routines().contains(routine) ? fmt::format("${:05X}", routine) : "";
}

std::string CodeNames::variable(int number) const {
  const auto name = code_.global_names().find(number);
  return name != code_.global_names().end() ? name->second : variable_name(word(number));
}

std::string CodeNames::first_value(int variable) const {
  const Word value = code_.first_value(variable);
  return value == 0 ? "0" : value_as(sort_of({0, variable}), value);
}

std::string CodeNames::instruction(Address routine, const Instruction& shown) const {
  const OperandNames names{.variable = [&](Word number) { return variable(number); },
                           .constant =
                               [&](int index) {
                                 return value_as(sort_wanted(routine, shown, index),
                                                 shown.operands[index].value);
                               }};
  return disassemble(source_.view, shown, names);
}

std::vector<std::string> CodeNames::roles_of(const IndexedRoutine& routine) const {
  std::vector<std::string> roles;
  for (const int action : routine.actions) {
    roles.push_back("action " + value_as(Sort::action, word(action)));
  }
  for (const auto& [object, property] : routine.owners) {
    roles.push_back(fmt::format("property {} of {}", value_as(Sort::property, word(property)),
                                value_as(Sort::object, word(object))));
  }
  return roles;
}

}  // namespace twinlamp::porting
