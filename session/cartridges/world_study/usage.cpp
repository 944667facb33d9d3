#include "twinlamp/session/cartridges/world_study/usage.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "twinlamp/native/play/builtins.hpp"
#include "twinlamp/session/text/scanning.hpp"

namespace twinlamp {

namespace {

using namespace native;

/// Whether the code hands its values on to somewhere that they cannot be followed.
bool passes_on(const World& world, const Code& code) {
  if (code.op == Op::call) return !world.routines[code.operand.index()].stock;
  return code.op == Op::list || code.op == Op::any_of || code.op == Op::set_local ||
         code.op == Op::set_variable || code.op == Op::set_part || code.op == Op::leave;
}

void note_strings(std::string_view source, std::set<std::string>& strings) {
  for (std::size_t open = 0; (open = source.find_first_of("\"'")) != std::string_view::npos;) {
    const std::size_t close = source.find_first_of(std::string{source[open], '\n'}, open + 1);
    if (close == std::string_view::npos) return;
    if (source[close] != '\n') strings.emplace(source.substr(open + 1, close - open - 1));
    source.remove_prefix(close + 1);
  }
}

}  // namespace

Usage Usage::of_whole(const World& world) {
  Usage usage(world);
  for (std::size_t i = 1; i < world.routines.size(); ++i) usage.add(static_cast<RoutineId>(i));
  for (std::size_t i = world.first_variable(); i < world.initial.size(); ++i) {
    usage.visit(world.initial[i], true);
  }
  for (const auto& [name, table] : world.constants) {
    if (!table.is(Sort::entity)) usage.add(table);
  }
  usage.add_waiting();
  return usage;
}

void Usage::add(Value value) {
  visit(value, false);
  add_waiting();
}

void Usage::add(RoutineId routine) { add(Value(routine)); }

void Usage::add(const Rule& rule) {
  add(rule.condition);
  add(rule.body);
}

void Usage::add(const Code& code) {
  visit(code);
  add_waiting();
}

void Usage::add_properties(EntityId entity) {
  for (std::size_t i = index_of(column::name) + 1; i < world_->columns; ++i) {
    const Value value = world_->initial[index_of(world_->cell(entity, static_cast<Word>(i)))];
    if (value.sort() >= Sort::list) add(value);
  }
}

// Procedures may call one another to any depth, so they wait in a list and not on the stack.
void Usage::add_waiting() {
  while (!waiting_.empty()) {
    const Value value = waiting_.back();
    waiting_.pop_back();
    if (value.is(Sort::list)) {
      for (const Value item : world_->lists[value.index()]) visit(item, true);
    } else if (value.is(Sort::record)) {
      for (const Record::Field& field : world_->records[value.index()].fields) {
        if (field.key.is(Sort::number)) visit(field.key, true);
        visit(field.value, true);
      }
    } else if (const Routine& routine = world_->routines[value.index()]; !routine.stock) {
      visit(routine.body);
    }
  }
}

void Usage::visit(Value value, bool loose) {
  switch (value.sort()) {
    case Sort::number: numbers.insert(value.as_number()); break;
    case Sort::action: actions.insert(value.action()); break;
    case Sort::entity:
      entities.insert(value.entity());
      if (loose) loose_entities.insert(value.entity());
      break;
    case Sort::word:
      words.insert(static_cast<Word>(value.index()));
      if (loose) loose_words.insert(static_cast<Word>(value.index()));
      break;
    case Sort::list:
    case Sort::record:
    case Sort::routine:
    case Sort::formula:
      if (seen_.emplace(value.sort(), value.index()).second) waiting_.push_back(value);
      break;
    default: break;
  }
}

void Usage::visit(const Code& code) {
  const std::int32_t operand = code.operand.index();
  const std::span<const Code> children = world_->children(code);
  switch (code.op) {
    case Op::constant:
    case Op::bind: return visit(code.operand, false);
    case Op::variable: variables_read.insert(static_cast<native::Cell>(operand)); break;
    case Op::property: properties_read.insert(static_cast<Word>(operand)); break;
    case Op::here: reads_here = true; break;
    case Op::part:
      reads_command = true;
      reads_typed = reads_typed || static_cast<Part>(operand) >= Part::noun;
      break;
    case Op::slot_of_sort:
      (static_cast<Sort>(operand) == Sort::entity ? reads_command : reads_typed) = true;
      break;
    case Op::cycle:
    case Op::sequence:
    case Op::shuffle: {
      const bool acted = std::exchange(acts, false);
      for (const Code& choice : children) visit(choice);
      // A choice may call a procedure, which is looked at only later.
      if (acts || std::ranges::any_of(children, [](const Code& c) { return c.op != Op::passage; }))
        counters.insert(static_cast<native::Cell>(operand));
      acts = acts || acted;
      return;
    }
    case Op::script: return visit(world_->scripts[operand]);
    case Op::set_variable:
      acts = true;
      variables_set.insert(static_cast<native::Cell>(operand));
      break;
    case Op::set_item:
      acts = true;
      if (children[1].op != Op::constant) break;
      properties_set.insert(static_cast<Word>(children[1].operand.index()));
      visit(children[0]);
      if (children[2].op == Op::constant) visit(children[2].operand, true);
      return visit(children[2]);
    case Op::builtin:
      acts = acts || builtins()[operand].nature == Builtin::effect;
      calls.push_back(&code);
      break;
    case Op::call:
      // The library's procedures for wording are called from inside a text, where they are printed.
      acts = acts ||
             (world_->routines[operand].stock && world_->routines[operand].body.op != Op::passage);
      calls.push_back(&code);
      visit(Value(static_cast<RoutineId>(operand)), false);
      break;
    default: break;
  }
  const bool acted = acts;
  for (const Code& child : children) {
    if (child.op == Op::constant && passes_on(*world_, code)) visit(child.operand, true);
    visit(child);
    // A condition or a printed value only looks, whatever it calls.
    if (code.op == Op::print || (code.op == Op::branch && &child == children.data())) acts = acted;
  }
}

void Usage::visit(const native::Script& script) {
  acts = runs_script = reads_command = reads_typed = reads_here = true;
  note_strings(script.source, script_strings);
  const auto in_name = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  const std::string& source = script.source;
  for (auto start = source.begin(); start != source.end();) {
    const auto end = std::find_if_not(start, source.end(), in_name);
    const std::string_view name(start, end);
    start = std::find_if(end, source.end(), in_name);

    if (const auto number = whole_number<int>(name)) numbers.insert(*number);
    if (const Value* constant = lookup(world_->constants, name)) visit(*constant, true);
    if (const ActionId action = world_->action_named(name); exists(action)) actions.insert(action);
    if (const Word word = world_->words.find(name); exists(word)) visit(word, true);
    visit(world_->procedure_named(name), false);
    if (const native::Cell cell = world_->variable_named(name); exists(cell)) {
      variables_read.insert(cell);
      variables_set.insert(cell);
    }
    if (const Word property = world_->property_named(name); exists(property)) {
      properties_read.insert(property);
      properties_set.insert(property);
    }
  }
}

bool is_player(const World& world, const Code& code) {
  return code.op == Op::variable ? code.operand == number_of(world.hooks.player)
                                 : code.op == Op::constant && code.operand == Value(world.player);
}

std::string_view callee_of(const World& world, const Code& call) {
  const std::int32_t index = call.operand.index();
  const std::string_view name =
      call.op == Op::call ? world.routines[index].name : builtins()[index].signature;
  return name.substr(0, name.find('('));
}

}  // namespace twinlamp
