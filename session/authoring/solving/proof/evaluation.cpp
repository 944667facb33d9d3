// Expressions, steps, texts and calls.
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/play/builtins.hpp"
#include "twinlamp/session/authoring/solving/proof/interpreter.hpp"

namespace twinlamp::proof {

using native::Flow;
using native::Op;

namespace {

constexpr int deepest_code = 400;
/// A loop's first rounds are followed one by one, which keeps a walk up the tree exact.
constexpr int separate_rounds = 6;

std::string_view name_in(std::string_view signature) {
  return signature.substr(0, signature.find('('));
}

}  // namespace

Interpreter::Interpreter(const native::World& world, Sets& sets, std::uint64_t steps)
    : world_(world), sets_(sets), paths_(world, sets), steps_left_(steps) {
  for (const native::Builtin& builtin : native::builtins())
    builtins_.push_back(builtin_named(name_in(builtin.signature)));
}

void Interpreter::spend(std::uint64_t steps) {
  if (steps > steps_left_) {
    steps_left_ = 0;
    throw NoProof("the world has too many possibilities to follow");
  }
  steps_left_ -= steps;
}

Possible Interpreter::evaluate(const Code& code) {
  if (!paths_.is_live()) return {};
  spend(1);
  if (++depth_ > deepest_code) throw NoProof("the rules are nested too deeply to follow");
  const Possible value = evaluate_live(code);
  --depth_;
  return paths_.is_live() && !value.is_empty() ? value : paths_.end();
}

// There is no default, so that the compiler points here when the language gains an operation.
Possible Interpreter::evaluate_live(const Code& code) {
  const std::span<const Code> child = world_.children(code);
  const std::int32_t operand = code.operand.index();
  switch (code.op) {
    case Op::constant: return code.operand;
    case Op::local: return paths_.now().locals[operand];
    case Op::variable: return worked_out(paths_.read(static_cast<native::Cell>(operand)));
    case Op::part: return part(static_cast<native::Part>(operand));
    case Op::self: return Value(self_);
    case Op::here: return root_of(player_among(world_, paths_.read(world_.hooks.player)));
    case Op::slot_of_sort: return slot_of_sort(static_cast<Sort>(operand));
    case Op::bind: return code.operand.owned_by(self_);
    case Op::property:
      return paths_.each_case(evaluate(child[0]),
                              [&](Value holder) { return item(holder, code.operand); });
    case Op::list: {
      PossibleList list;
      for (const Code& item : child) list.items.push_back({evaluate(item)});
      return sets_.list(list);
    }
    case Op::negation: {
      const Truth truth = sets_.truth_of(evaluate(child[0]));
      return sets_.flags({truth.no, truth.yes});
    }
    case Op::all_of:
    case Op::any_of: return decide(code);
    case Op::item:
    case Op::equal:
    case Op::within:
    case Op::add:
    case Op::subtract:
    case Op::multiply:
    case Op::divide:
    case Op::remainder:
    case Op::less:
    case Op::greater: return evaluate_pair(code);
    case Op::filter:
    case Op::count:
    case Op::first:
    case Op::sum:
    case Op::for_each: return go_through(code);
    case Op::call:
    case Op::builtin: return call(code);
    case Op::script:
      throw NoProof(fmt::format("a script could run ({}:{}), and scripts are not analysed",
                                world_.files[code.file], code.line));
    case Op::block:
      for (const Code& step : child) evaluate(step);
      return none;
    case Op::branch: return branch(code);
    case Op::while_true: loop_while(code); return none;
    case Op::set_local:
    case Op::set_variable:
    case Op::set_part:
    case Op::set_item: assign(code); return none;
    case Op::leave: paths_.leave(static_cast<Flow>(operand), evaluate(child.back())); return {};
    case Op::refuse: refuse(child[0]); return {};
    case Op::passage:
    case Op::literal:
    case Op::print:
    case Op::capital:
    case Op::agree:
    case Op::end_line:
    case Op::pick:
    case Op::cycle:
    case Op::sequence:
    case Op::shuffle: render(code); return none;
  }
  throw NoProof("the rules use an operation that is not analysed");
}

Possible Interpreter::evaluate_pair(const Code& code) {
  const Possible left = evaluate(world_.children(code)[0]);
  const Possible right = evaluate(world_.children(code)[1]);
  if (!paths_.is_live()) return {};
  if (code.op == Op::equal) return sets_.flags(sets_.equal(left, right));
  if (code.op == Op::within) {
    Truth truth;
    for (const Value holder : sets_.cases(right)) truth.add(is_within(left, holder));
    return sets_.flags(truth);
  }
  if (code.op != Op::item) return arithmetic(code.op, left, right);
  return paths_.each_case(left, [&](Value holder) {
    return paths_.each_case(right, [&](Value key) { return item(holder, key); });
  });
}

Possible Interpreter::decide(const Code& code) {
  const bool decisive = code.op == Op::any_of;
  const std::span<const Code> terms = world_.children(code);
  if (terms.empty()) return none;
  Path decided;
  Possible result;
  for (const Code& term : terms.first(terms.size() - 1)) {
    const Possible value = evaluate(term);
    const Truth truth = sets_.truth_of(value);
    if (!(decisive ? truth.yes : truth.no)) continue;
    result = sets_.join(result, sets_.part_that_is(decisive, value));
    truth.yes&& truth.no ? paths_.join(decided, paths_.now()) : paths_.move_to(decided);
  }
  result = sets_.join(result, evaluate(terms.back()));
  paths_.take_in(std::move(decided));
  return result;
}

Possible Interpreter::branch(const Code& code) {
  const std::span<const Code> child = world_.children(code);
  return paths_.each_case(sets_.flags(sets_.truth_of(evaluate(child[0]))),
                          [&](Value holds) { return evaluate(child[holds ? 1 : 2]); });
}

void Interpreter::loop_while(const Code& code) {
  const std::span<const Code> child = world_.children(code);
  Path done;
  const auto go_round = [&] {
    const Truth truth = sets_.truth_of(evaluate(child[0]));
    if (truth.no) paths_.join(done, paths_.now());
    truth.yes ? evaluate(child[1]) : paths_.end();
  };
  for (int round = 0; round < separate_rounds && paths_.is_live(); ++round) {
    const Path before = paths_.now();
    go_round();
    if (paths_.now() == before) paths_.end();
  }
  paths_.repeat(go_round);
  paths_.now() = std::move(done);
}

void Interpreter::assign(const Code& code) {
  const std::span<const Code> child = world_.children(code);
  const Possible holders = code.op == Op::set_item ? evaluate(child[0]) : none;
  const Possible keys = code.op == Op::set_item ? evaluate(child[1]) : none;
  const Possible value = evaluate(child.back());
  if (!paths_.is_live()) return;
  const std::int32_t operand = code.operand.index();
  if (code.op == Op::set_variable && code.operand == number_of(world_.hooks.player)) {
    // `become` refuses anything else, but a rule may set the variable itself.
    for (const Value one : sets_.cases(value)) {
      if (!one.is(Sort::entity)) throw NoProof("the player could become what is not an entity");
    }
  }
  if (code.op == Op::set_local) paths_.now().locals[operand] = value;
  if (code.op == Op::set_variable) set(static_cast<native::Cell>(operand), value);
  if (code.op == Op::set_part) part(static_cast<native::Part>(operand)) = value;
  if (code.op != Op::set_item) return;
  paths_.each_case(holders, [&](Value holder) {
    return paths_.each_case(keys, [&](Value key) -> Possible {
      if (key == any_word) throw NoProof("a typed word could choose the property that is set");
      const auto name = static_cast<native::Word>(key.index());
      if (!holder.is(Sort::entity) || !key.is(Sort::word) || !world_.is_property(name))
        return paths_.end();
      set(world_.cell(holder.entity(), name), value);
      return none;
    });
  });
}

// What is printed makes no difference, but a text may hold steps. A varying text could be at any
// of its choices, so the cells that count them are not needed.
void Interpreter::render(const Code& code) {
  const std::span<const Code> child = world_.children(code);
  if (code.op == Op::print) return print(evaluate(child[0]));
  if (code.op == Op::agree) {
    enter(world_.hooks.agreement, {evaluate(child[0])});
  } else if (code.op >= Op::pick) {
    const Path start = paths_.now();
    Path end;
    for (const Code& choice : child) {
      paths_.now() = start;
      evaluate(choice);
      paths_.move_to(end);
    }
    paths_.now() = std::move(end);
  } else {
    for (const Code& piece : child) evaluate(piece);
  }
}

void Interpreter::print(Possible set) {
  paths_.each_case(set, [&](Value one) {
    if (one.is(Sort::routine)) run_owned(one);
    if (one.is(Sort::list)) paths_.repeat([&] { print(sets_.any_item(one)); });
    if (one.is(Sort::entity)) {
      paths_.each_case(property(one.entity(), native::column::name), [&](Value name) {
        return name.is(Sort::routine) ? run_owned(name.owned_by(one.entity())) : none;
      });
    }
    return none;
  });
}

Possible Interpreter::call(const Code& code) {
  std::vector<Possible> arguments;
  for (const Code& argument : world_.children(code)) arguments.push_back(evaluate(argument));
  if (!paths_.is_live()) return {};
  const std::int32_t callee = code.operand.index();
  if (code.op == Op::call)
    return enter(static_cast<native::RoutineId>(callee), std::move(arguments));

  Arguments given{none, none, none, none};
  if (builtins_[callee] == nullptr || arguments.size() > given.size()) {
    throw NoProof(fmt::format("the function {} is not analysed",
                              name_in(native::builtins()[callee].signature)));
  }
  std::ranges::copy(arguments, given.begin());
  return paths_.apart([&] { return builtins_[callee](*this, given); });
}

Possible Interpreter::enter(native::RoutineId routine, std::vector<Possible> arguments) {
  if (!paths_.is_live()) return {};
  if (!exists(routine)) return none;
  return paths_.apart([&] {
    const std::size_t first_exit = paths_.exits().size();
    arguments.resize(std::min<std::size_t>(arguments.size(), world_[routine].parameters));
    arguments.resize(world_[routine].slots, none);
    paths_.now().locals = std::move(arguments);
    const auto outer = std::ranges::find_if(calls_, [&](const Call& call) {
      return call.routine == routine && call.self == self_ && call.performing == performing_ &&
             call.parts == paths_.now().parts;
    });
    if (outer == calls_.end()) {
      run_body(calls_.emplace_back(Call{routine, self_, performing_, paths_.now().parts}));
      calls_.pop_back();
    } else {
      paths_.move_to(outer->inner_starts);
      paths_.exits().insert(paths_.exits().end(), outer->exits.begin(), outer->exits.end());
    }
    Exit returned = paths_.take_exits(first_exit, Flow::returning);
    paths_.now() = std::move(returned.path);
    return returned.result;
  });
}

// A routine that calls itself is not followed inwards. The inner call is taken to end in whatever
// ways the routine is so far known to, and the routine is run again, from the inner call's start as
// well as its own, until no new way turns up.
void Interpreter::run_body(Call& call) {
  const std::size_t first_exit = paths_.exits().size();
  for (Path start = paths_.now();; paths_.now() = start) {
    paths_.leave(Flow::returning, evaluate(world_[call.routine].body));
    if (!call.inner_starts.live) return;
    std::vector<Exit>& waiting = paths_.exits();
    waiting.insert(waiting.end(), call.exits.begin(), call.exits.end());
    std::vector<Exit> exits;
    for (const Flow flow :
         {Flow::returning, Flow::stopping, Flow::continuing, Flow::refused, Flow::halting}) {
      if (Exit exit = paths_.take_exits(first_exit, flow); exit.path.live)
        exits.push_back(std::move(exit));
    }
    Path wider = start;
    paths_.join(wider, call.inner_starts);
    if (wider == start && exits == call.exits) {
      waiting.insert(waiting.end(), exits.begin(), exits.end());
      return;
    }
    start = std::move(wider);
    call.exits = std::move(exits);
  }
}

Possible Interpreter::run_owned(Value routine) {
  const native::EntityId outer = self_;
  if (exists(routine.owner())) self_ = routine.owner();
  const Possible result = enter(static_cast<native::RoutineId>(routine.index()));
  self_ = outer;
  return result;
}

void Interpreter::run(Value steps) {
  if (steps.is(Sort::routine)) run_owned(steps);
}

Possible Interpreter::call_hook(native::RoutineId routine, std::vector<Possible> arguments) {
  const std::size_t first_exit = paths_.exits().size();
  const Possible result = enter(routine, std::move(arguments));
  if (paths_.exits().size() == first_exit) return result;
  // A procedure that breaks off may still give the value that it had in hand.
  paths_.resume(first_exit, {Flow::stopping, Flow::continuing, Flow::refused});
  return sets_.join(result, sets_.flags(either));
}

}  // namespace twinlamp::proof
