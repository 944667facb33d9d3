#include "twinlamp/native/play/renderer.hpp"

#include <algorithm>
#include <utility>

#include "twinlamp/native/play/failure.hpp"

namespace twinlamp::native {
namespace {

constexpr std::size_t longest_reply = std::size_t{4} << 20;

}  // namespace

void Renderer::print(Value value) {
  if (page_.size() > longest_reply) throw Failure("this turn has printed too much");
  switch (value.sort()) {
    case Sort::none: break;
    case Sort::word: page_.write(scratch_.text(value)); break;
    case Sort::routine: evaluator_.invoke_as_owner(value); break;
    case Sort::entity: {
      const Value name = evaluator_.get(value.entity(), column::name);
      if (!name.is(Sort::entity) && !name.is(Sort::list)) print(name.owned_by(value.entity()));
      break;
    }
    case Sort::list: {
      std::string_view gap;
      for (const Value item : scratch_.items(value)) {
        if (item.is(Sort::list)) throw Failure("a list of lists cannot be printed");
        page_.write(std::exchange(gap, " "));
        print(item.owned_by(value.owner()));
      }
      break;
    }
    default: page_.write(scratch_.describe(value));
  }
}

std::string Renderer::rendered(Value value) {
  const Page::Mark start = page_.mark();
  print(value);
  std::string text = page_.text().substr(start.size);
  page_.go_back_to(start);
  return text;
}

void Renderer::render(const Code& code) {
  if (evaluator_.flow() != Flow::normal) return;
  const std::span<const Code> child = world_.children(code);
  const std::size_t start = page_.size();
  if (start > longest_reply) throw Failure("this turn has printed too much");
  switch (code.op) {
    case Op::passage:
      if (Observer* observer = evaluator_.observer()) {
        observer->printed(world_.passages[code.operand.index()]);
      }
      for (const Code& piece : child) render(piece);
      break;
    case Op::literal: page_.write(world_.literals[code.operand.index()]); break;
    case Op::print: print(evaluator_.evaluate(child[0])); break;
    case Op::capital:
      render(child[0]);
      page_.capitalise(start);
      break;
    case Op::agree: {
      const Value subject = evaluator_.evaluate(child[0]);
      const int choice = evaluator_.invoke(world_.hooks.agreement, {&subject, 1}).as_number();
      const auto choices = static_cast<int>(child.size()) - 1;
      // Spanish has four forms (masculine and feminine, each singular and plural). If a text gives
      // only two, counting round them makes the third and fourth the singular and plural again.
      render(child[1 + (std::max(choice, 1) - 1) % choices]);
      break;
    }
    case Op::end_line:
      evaluator_.evaluate(child[0]);
      page_.end_line();
      break;
    default: evaluator_.note_step(code); evaluator_.evaluate(child[choose_version(code)]);
  }
}

std::size_t Renderer::choose_version(const Code& code) {
  const auto count = static_cast<int>(code.count);
  if (code.op == Op::pick) return transaction_.draw(count) - 1;

  // The first cell counts the versions used so far. A save may hold anything in these cells, so
  // what is read is brought into range.
  const State& state = transaction_.state();
  const auto cell = [&](int offset) { return static_cast<Cell>(code.operand.index() + offset); };
  const int used = std::clamp(state[cell(0)].as_number(), 0, count - 1);
  const int next = code.op == Op::sequence ? std::min(used + 1, count - 1) : (used + 1) % count;
  transaction_.set(cell(0), Value::number(next));
  if (code.op != Op::shuffle) return used;

  // The cells after it list the versions, with those already used in this round first. One of the
  // rest is drawn, and swapped to the end of the used ones: a step of a Fisher-Yates shuffle.
  const int drawn = used + transaction_.draw(count - used) - 1;
  const Value chosen = state[cell(1 + drawn)];
  transaction_.set(cell(1 + drawn), Value::number(state[cell(1 + used)].as_number()));
  transaction_.set(cell(1 + used), Value::number(chosen.as_number()));
  return std::clamp(chosen.as_number(), 0, count - 1);
}

}  // namespace twinlamp::native
