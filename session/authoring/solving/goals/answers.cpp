#include "twinlamp/session/authoring/solving/goals/answers.hpp"

#include <algorithm>
#include <utility>

namespace twinlamp::solving {

using namespace native;

AnswerFinder::AnswerFinder(Expressions& expressions, std::set<Answer>& answers)
    : expressions_(&expressions), answers_(&answers) {
  const World& world = expressions.world();
  const auto note = [&](const Code& step) {
    const std::span<const Code> child = world.children(step);
    if (step.op == Op::set_variable && has_input(child[0]))
      input_variables_.insert(static_cast<Cell>(step.operand.index()));
    if (step.op == Op::set_item && child[1].op == Op::constant && has_input(child[2]))
      input_properties_.insert(static_cast<Word>(child[1].operand.index()));
  };
  for (const Code& step : world.code) note(step);
  for (const Routine& routine : world.routines) note(routine.body);
}

bool AnswerFinder::is_typed(const Code& code) const {
  const std::int32_t operand = code.operand.index();
  return (code.op == Op::slot_of_sort && static_cast<Sort>(operand) != Sort::entity) ||
         (code.op == Op::part && static_cast<Part>(operand) >= Part::noun);
}

bool AnswerFinder::is_kept_input(const Code& code) const {
  const std::int32_t operand = code.operand.index();
  return (code.op == Op::variable && input_variables_.contains(static_cast<Cell>(operand))) ||
         (code.op == Op::property && input_properties_.contains(static_cast<Word>(operand)));
}

bool AnswerFinder::has_input(const Code& code) const {
  return is_typed(code) || is_kept_input(code) ||
         (code.op >= Op::add && code.op <= Op::remainder &&
          std::ranges::any_of(expressions_->world().children(code),
                              [&](const Code& child) { return has_input(child); }));
}

void AnswerFinder::solve(const Code& side, const Code& target, Answer answer) {
  if (!has_input(side) || !expressions_->needs_of(target).is_about_state()) return;
  const std::vector<Code> child = expressions_->children(side);
  if (is_typed(side) || is_kept_input(side)) {
    if (is_kept_input(side))
      answer = {answer.kind, {}, child.empty() ? EntityId{} : named_entity(child[0])};
    answer.routine = expressions_->routine_for(target);
    answers_->insert(std::move(answer));
    return;
  }
  const auto undo = [&](std::size_t part, Op op, const Code& a, const Code& b) {
    solve(child[part], expressions_->make(op, {a, b}), answer);
  };
  if (side.op == Op::add || side.op == Op::multiply) {
    const Op opposite = side.op == Op::add ? Op::subtract : Op::divide;
    undo(0, opposite, target, child[1]);
    undo(1, opposite, target, child[0]);
  } else if (side.op == Op::remainder) {
    solve(child[0], target, answer);
  } else {
    undo(0, side.op == Op::subtract ? Op::add : Op::multiply, target, child[1]);
    undo(1, side.op, child[0], target);
  }
}

void AnswerFinder::look_in(const Code& code, const Answer& asker) {
  const std::vector<Code> child = expressions_->children(code);
  Answer answer = asker;
  if (code.op == Op::less || code.op == Op::greater) answer.kind = Answer::Kind::neighbours;
  const bool compares = code.op >= Op::equal && code.op <= Op::within;
  if (compares || code.op == Op::item || expressions_->calls(code, "mentions") ||
      expressions_->calls(code, "starts_with")) {
    solve(child[0], child[1], answer);
    solve(child[1], child[0], answer);
  }
  for (const Code& part : child) look_in(part, asker);
}

void AnswerFinder::look_in_all(const std::vector<Code>& conditions, const Answer& asker) {
  std::vector<Code> of_number;
  std::vector<Code> words;
  for (const Code& condition : conditions) {
    const Needs needs = expressions_->needs_of(condition);
    if (!needs.typed || needs.unknown || needs.effect || needs.command) continue;
    if (!expressions_->calls(condition, "mentions")) {
      of_number.push_back(condition);
    } else if (const Code word = expressions_->children(condition)[1];
               expressions_->needs_of(word).is_about_state()) {
      words.push_back(word);
    }
  }
  const auto add = [&](Answer::Kind kind, Op op, const std::vector<Code>& parts) {
    const Code whole = expressions_->make(op, parts);
    if (!expressions_->needs_of(whole).unknown)
      answers_->insert({kind, expressions_->routine_for(whole), asker.holder, asker.actions});
  };
  if (words.size() > 1) add(Answer::Kind::all_words, Op::list, words);
  if (!of_number.empty()) add(Answer::Kind::passing, Op::all_of, of_number);
}

}  // namespace twinlamp::solving
