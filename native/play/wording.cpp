// The renderer, through which every text is printed. What it knows of a language, such as which
// article or form of a verb to use, it asks of the world's own procedures.
#include <algorithm>
#include <utility>

#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::native {
namespace {

constexpr std::size_t longest_reply = std::size_t{4} << 20;

}  // namespace

void Turn::print(Value value) {
  if (page_.size() > longest_reply) throw Failure("this turn has printed too much");
  switch (value.sort()) {
    case Sort::none: break;
    case Sort::word: page_.write(scratch_.text(value)); break;
    case Sort::routine: run_owned(value); break;
    case Sort::entity: {
      const Value name = get(value.entity(), column::name);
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
    default: page_.write(describe(value));
  }
}

std::string Turn::rendered(Value value) {
  const std::size_t start = page_.size();
  print(value);
  std::string text = page_.text().substr(start);
  page_.truncate(start);
  return text;
}

void Turn::render(const Code& code) {
  if (flow_ != Flow::normal) return;
  const std::span<const Code> child = world_.children(code);
  const std::size_t start = page_.size();
  if (start > longest_reply) throw Failure("this turn has printed too much");
  switch (code.op) {
    case Op::passage:
      if (observer_) observer_->printed(world_.passages[code.operand.index()]);
      for (const Code& piece : child) render(piece);
      break;
    case Op::literal: page_.write(world_.literals[code.operand.index()]); break;
    case Op::print: print(evaluate(child[0])); break;
    case Op::capital:
      render(child[0]);
      page_.capitalise(start);
      break;
    case Op::agree: {
      const Value subject = evaluate(child[0]);
      const int choice = invoke(world_.hooks.agreement, {&subject, 1}).as_number();
      const auto choices = static_cast<int>(child.size()) - 1;
      // A language may have four forms, as for gender and number, where a text gives only two.
      render(child[1 + (std::max(choice, 1) - 1) % choices]);
      break;
    }
    case Op::end_line:
      evaluate(child[0]);
      page_.end_line();
      break;
    default: last_step_ = &code; evaluate(child[choose(code)]);
  }
}

std::size_t Turn::choose(const Code& code) {
  const auto count = static_cast<int>(code.count);
  if (code.op == Op::pick) return draw(count) - 1;

  // A save may hold anything in these cells, so what is read is brought into range.
  const auto cell = [&](int offset) { return static_cast<Cell>(code.operand.index() + offset); };
  const int used = std::clamp(state_[cell(0)].as_number(), 0, count - 1);
  const int next = code.op == Op::sequence ? std::min(used + 1, count - 1) : (used + 1) % count;
  set(cell(0), Value::number(next));
  if (code.op != Op::shuffle) return used;

  // One step of a Fisher-Yates shuffle, whose order is kept from round to round.
  const int drawn = used + draw(count - used) - 1;
  const Value chosen = state_[cell(1 + drawn)];
  set(cell(1 + drawn), Value::number(state_[cell(1 + used)].as_number()));
  set(cell(1 + used), Value::number(chosen.as_number()));
  return std::clamp(chosen.as_number(), 0, count - 1);
}

}  // namespace twinlamp::native
