// Compiles steps, and the routines that are made of them.
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "twinlamp/native/compiler/coder.hpp"
#include "twinlamp/native/scripts/scripts.hpp"

namespace twinlamp::native {
namespace {

constexpr int tallest = std::numeric_limits<decltype(Code::height)>::max();

}  // namespace

Coder::Coder(Compilation& compilation, const Draft& draft)
    : compilation_(compilation),
      world_(compilation.world),
      mistakes_(compilation.mistakes),
      name_(world_[draft.routine].name),
      setting_(draft.setting),
      is_message_(draft.is_message) {
  for (const std::string& parameter : draft.parameters) declare_local(parameter);
}

void Coder::stand_at(const SourceLocation& place) {
  place_ = place;
  file_ = compilation_.file_of(place);
}

Code Coder::emit(Op op, Value operand, const std::vector<Code>& children) {
  int height = 1;
  for (const Code& child : children) height = std::max(height, child.height + 1);
  if (height > tallest) {
    mistakes_.add(place_, "this is too deeply nested; split it into procedures");
    return {};
  }
  const auto first = static_cast<std::uint32_t>(world_.code.size());
  world_.code.insert(world_.code.end(), children.begin(), children.end());
  return {op,    static_cast<std::uint8_t>(height),           file_,  place_.line,
          first, static_cast<std::uint32_t>(children.size()), operand};
}

Code Coder::block(const std::vector<Code>& steps) {
  // A lone call is still wrapped, so that what it gives is not taken for the routine's result.
  return steps.size() == 1 && steps[0].op >= Op::block && steps[0].op != Op::branch
             ? steps[0]
             : emit(Op::block, steps);
}

Value Coder::declare_local(std::string_view name) {
  locals_.push_back({std::string(name), slots()});
  slot_names_.emplace_back(name);
  return number_of(locals_.back().slot);
}

const Coder::Local* Coder::local(std::string_view name) const {
  const auto found = std::ranges::find(locals_.rbegin(), locals_.rend(), name, &Local::name);
  return found == locals_.rend() ? nullptr : &*found;
}

void Coder::forget_local(Value slot) {
  std::erase_if(locals_, [&](const Local& local) { return number_of(local.slot) == slot; });
}

Code Coder::expression(const Node& node) {
  if (const auto flag = node.flag()) return constant(Value::flag(*flag));
  if (!node.is_list()) return ExpressionReader(*this, node).expression();
  std::vector<Code> items;
  for (const Node& item : node.items) items.push_back(item.is_blank() ? Code{} : expression(item));
  return emit(Op::list, items);
}

Code Coder::steps(const Node& node) {
  stand_at(node.place);
  std::vector<Code> compiled;
  for (const Node& item : node.each()) compiled.push_back(step(item));
  return block(compiled);
}

Code Coder::step(const Node& node) {
  if (node.is_list()) return steps(node);
  if (node.is_mapping()) return effects(node.items);
  if (is_id(node.text)) {
    Node nothing;
    nothing.place = node.place;
    nothing.layer = node.layer;
    return effect(node.text, nothing, node.place);
  }
  if (node.text.ends_with(')') && is_id(node.text.substr(0, node.text.find('(')))) {
    return expression(node);
  }
  mistakes_.add(node.place, "expected a step, such as \"say: ...\"");
  return {};
}

Code Coder::effects(std::span<const Node> entries) {
  std::vector<Code> compiled;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Node& entry = entries[i];
    if (entry.key != "if" && entry.key != "for" && entry.key != "while") {
      compiled.push_back(effect(entry.key, entry, entry.key_place()));
      continue;
    }
    if (i + 1 == entries.size()) {
      mistakes_.add(entry.key_place(),
                    fmt::format("\"{}\" comes before what it governs", entry.key));
    }
    compiled.push_back(entry.key == "if" ? guarded(entries.subspan(i))
                                         : repeated(entries.subspan(i)));
    break;
  }
  return compiled.size() == 1 ? compiled[0] : emit(Op::block, compiled);
}

Code Coder::effects_under_guard(std::span<const Node> entries) {
  const Setting outer = std::exchange(setting_, setting_.under(entries.front()));
  const Code code = effects(entries.subspan(1));
  setting_ = outer;
  return code;
}

Code Coder::guarded(std::span<const Node> entries) {
  const bool has_else = entries.back().key == "else";
  const Code condition = expression(entries.front());
  const Code then = effects_under_guard(entries.first(entries.size() - (has_else ? 1 : 0)));
  return emit(Op::branch, {condition, then, has_else ? steps(entries.back()) : Code{}});
}

Code Coder::repeated(std::span<const Node> entries) {
  const Node& head = entries.front();
  const Code start =
      head.key == "for" ? ExpressionReader(*this, head).loop_head() : expression(head);
  const Code body = effects(entries.subspan(1));
  stand_at(head.place);
  if (head.key == "while") return emit(Op::while_true, {start, body});
  if (start.op != Op::for_each) return {};
  forget_local(start.operand);
  return emit(Op::for_each, start.operand, {world_.children(start)[0], body});
}

Code Coder::first_that_holds(std::span<const Node> choices) {
  std::vector<std::pair<Code, Code>> guarded_steps;
  Code otherwise;
  for (const Node& choice : choices) {
    if (choice.is_mapping() && !choice.items.empty() && choice.items[0].key == "if" &&
        !choice.find("else")) {
      const Code condition = expression(choice.items[0]);
      guarded_steps.emplace_back(condition, effects_under_guard(choice.items));
      continue;
    }
    otherwise = step(choice);
    if (&choice != &choices.back()) {
      mistakes_.add(choice.place, "this has no \"if\", so the steps after it can never be chosen");
    }
  }
  for (auto choice = guarded_steps.rbegin(); choice != guarded_steps.rend(); ++choice) {
    otherwise = emit(Op::branch, {choice->first, choice->second, otherwise});
  }
  return otherwise;
}

Code Coder::refusal(const Node& value) {
  const std::string name = value.text.substr(0, value.text.find('('));
  const bool is_named =
      value.is_scalar() && is_id(name) && (name == value.text || value.text.ends_with(')'));
  return emit(Op::refuse, {is_named ? emit(Op::print, {expression(value)}) : text(value)});
}

Code Coder::call(const Callable& callable, const Node& value) {
  const std::vector<std::string>& parameters = callable.signature.parameters;
  const std::string_view only = parameters.size() == 1 ? std::string_view(parameters[0]) : "";
  if ((only == "prose" || only == "steps") && !value.is_blank()) {
    const auto form = only == "prose" ? Draft::Form::text : Draft::Form::steps;
    const std::string name = fmt::format("{}, {}", name_, callable.signature.name);
    const Code bound = value.is("none")
                           ? Code{}
                           : emit(Op::bind, compilation_.draft_value(form, value, name, setting_));
    return emit(callable.op, callable.operand, {bound});
  }
  if (value.is_list() && !parameters.empty() && callable.signature.required <= 1) {
    return emit(callable.op, callable.operand, {expression(value)});
  }
  if (parameters.empty() && value.flag() == true) return emit(callable.op, callable.operand);
  return ExpressionReader(*this, value).call(callable);
}

Code Coder::effect(const std::string& key, const Node& value, const SourceLocation& place) {
  stand_at(place);
  if (key == "then" || key == "do") return steps(value);
  if (key == "first") return first_that_holds(value.each());
  if (key == "set") return ExpressionReader(*this, value).assignments();
  if (key == "let") return ExpressionReader(*this, value).bindings();
  if (key == "say") return emit(Op::end_line, {text(value)});
  if (key == "write") return text(value);
  if (key == "tell") return emit(Op::end_line, {emit(Op::print, {expression(value)})});
  if (key == "refuse") return refusal(value);
  if (key == "return") {
    return emit(Op::leave, number_of(Flow::returning),
                {value.is_blank() ? Code{} : expression(value)});
  }
  if (key == "stop" || key == "continue") {
    if (!value.is_blank() && value.flag() != true)
      mistakes_.add(value.place, "this takes no value");
    return emit(Op::leave, number_of(key == "stop" ? Flow::stopping : Flow::continuing), {Code{}});
  }
  if (key == "one_of" && !value.each().empty()) {
    std::vector<Code> choices;
    for (const Node& choice : value.each()) choices.push_back(step(choice));
    return emit(Op::pick, choices);
  }
  const std::string_view name =
      compilation_.stock_names.meant_in(value.layer, NameSort::routine, key);
  if (const Callable* callable = lookup(compilation_.callables, name))
    return call(*callable, value);

  if (key == "else") {
    mistakes_.add(place, "\"else\" comes last in a step that has \"if\"");
  } else if (has_key(step_keys, key)) {
    mistakes_.add(place, fmt::format("\"{}\" needs a value", key));
  } else if (!is_id(key)) {
    mistakes_.add(place, fmt::format("\"{:.40}\" is not an effect; quote a text that starts with a "
                                     "brace, or that has a comma and is inside braces",
                                     key));
  } else {
    mistakes_.unknown(place, "effect", key, step_keys, rule_keys, compilation_.callables);
  }
  return {};
}

Code Coder::matches(Part part, const Node& names) {
  if (names.is_blank()) return emit(Op::equal, {emit(Op::part, number_of(part)), Code{}});
  std::vector<Code> tests;
  for (const Node* name : compilation_.scalars(&names)) {
    const Code given = emit(Op::part, number_of(part));
    const EntityId entity = world_.entity_named(compilation_.name_in(*name, NameSort::value));
    const Word trait = world_.property_named(compilation_.name_in(*name, NameSort::property));
    if (name->number()) {
      tests.push_back(emit(Op::equal, {given, constant(Value::number(*name->number()))}));
    } else if (entity == world_.player && exists(world_.hooks.player)) {
      tests.push_back(emit(Op::equal, {given, emit(Op::variable, number_of(world_.hooks.player))}));
    } else if (exists(entity) || name->is("none")) {
      tests.push_back(emit(Op::equal, {given, constant(entity)}));
    } else if (exists(trait)) {
      tests.push_back(emit(Op::property, trait, {given}));
    } else {
      mistakes_.unknown(name->place, "entity or trait", name->text, world_.constants,
                        compilation_.property_types);
    }
  }
  return emit(Op::any_of, tests);
}

Code Coder::rule_condition(const Node& rule) {
  stand_at(rule.place);
  std::vector<Code> tests;
  if (const Node* names = rule.find("noun")) tests.push_back(matches(Part::noun, *names));
  if (const Node* names = rule.find("second")) tests.push_back(matches(Part::second, *names));
  if (const Node* condition = rule.find("when")) tests.push_back(expression(*condition));
  return tests.size() == 1 ? tests[0] : emit(Op::all_of, tests);
}

Code Coder::script(const Node& node) {
  stand_at(node.place);
  mistakes_.expect(node, Node::Shape::scalar);
  std::vector<std::string_view> parameters;
  for (const Local& parameter : locals_) parameters.push_back(parameter.name);
  // A block of YAML starts on the line after its key.
  const int lines_before = std::max(0, node.place.line - (node.on_one_line ? 1 : 0));
  Script script{std::string(lines_before, '\n') + node.text, world_.files[file_]};
  if (!parameters.empty()) {
    script.source.insert(0, fmt::format("local {} = ...; ", fmt::join(parameters, ", ")));
  }
  if (const auto error = syntax_error_in(script)) {
    mistakes_.add({node.place.file, error->line, 1}, error->cause);
  }
  world_.scripts.push_back(std::move(script));
  return emit(Op::script, number_of(world_.scripts.size() - 1));
}

void compile_drafts(Compilation& compilation) {
  // Compiling one draft may add others.
  for (; !compilation.drafts.empty(); compilation.drafts.pop_front()) {
    const Draft& draft = compilation.drafts.front();
    Coder coder(compilation, draft);
    Code body;
    switch (draft.form) {
      case Draft::Form::steps: body = coder.steps(*draft.source); break;
      case Draft::Form::text: body = coder.text(*draft.source); break;
      case Draft::Form::formula: body = coder.expression(*draft.source); break;
      case Draft::Form::script: body = coder.script(*draft.source); break;
      case Draft::Form::rule_condition: body = coder.rule_condition(*draft.source);
    }
    Routine& routine = compilation.world.routines[index_of(draft.routine)];
    routine.body = body;
    routine.slots = coder.slots();
    if (!routine.stock) routine.local_names = coder.take_slot_names();
  }
}

}  // namespace twinlamp::native
