#include "twinlamp/session/authoring/solving/typing.hpp"

#include <algorithm>
#include <utility>

#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/native/world/tokens.hpp"
#include "twinlamp/session/authoring/solving/closeness.hpp"

namespace twinlamp::solving {

using namespace native;

Typing::Typing(Turn& turn, bool numbers_only) : turn_(&turn), numbers_only_(numbers_only) {
  // Many rules take anything at all, or ask only that it is not the right thing.
  add(numbers_only ? "1" : "something");
}

void Typing::add(std::string text) {
  const bool is_one_line = std::ranges::none_of(text, [](unsigned char c) { return c < ' '; });
  if (text.empty() || !is_one_line || (numbers_only_ && !number_in(text))) return;
  if (std::ranges::count(texts_, text) == 0) texts_.push_back(std::move(text));
}

void Typing::add(Value value, int depth) {
  constexpr int deepest = 4;
  if (depth > deepest) return;
  if (value.is(Sort::number)) add(std::to_string(value.index()));
  if (value.is(Sort::word)) add(std::string(turn_->scratch().text(value)));
  for (const Value item : turn_->scratch().items(value)) add(item, depth + 1);
  if (!value.is(Sort::record)) return;
  for (const auto& [key, held] : turn_->world().records[value.index()].fields) {
    add(key, depth + 1);
    add(held, depth + 1);
  }
}

void Typing::add(const Interest& interest, EntityId holder) {
  for (const std::string& text : interest.literals) add(text);
  if (!interest.reads_typed) return;
  const auto add_cell = [&](native::Cell cell) {
    if (!turn_->state()[cell].is(Sort::formula)) add(turn_->get(cell));
  };
  for (const native::Cell cell : interest.variables) add_cell(cell);
  std::vector<EntityId> entities =
      interest.reads_anything ? entities_of(turn_->world()) : interest.entities;
  entities.push_back(holder);
  for (const EntityId entity : entities) {
    for (const Word property : interest.properties) add_cell(turn_->world().cell(entity, property));
  }
  for (int digit = 0; interest.adds_up && numbers_only_ && digit <= 9; ++digit)
    add(Value::number(digit));
}

std::vector<int> Typing::passing(RoutineId condition) {
  constexpr std::size_t most_wanted = 3;
  std::vector<int> found;
  for (int number = 0; number < numbers_tried && found.size() < most_wanted; ++number) {
    turn_->evaluator().reset();
    turn_->command().second = Value::number(number);
    if (work_out(*turn_, condition)) found.push_back(number);
  }
  turn_->transaction().roll_back();
  turn_->evaluator().reset();
  return found;
}

void Typing::add(const Answer& answer, std::uint64_t situation, PassingNumbers& known) {
  if (answer.kind == Answer::Kind::passing) {
    if (!numbers_only_) return;
    const auto [numbers, is_new] = known.try_emplace({answer.routine, situation});
    if (is_new) numbers->second = passing(answer.routine);
    for (const int number : numbers->second) add(Value::number(number));
    return;
  }
  const Value value = work_out(*turn_, answer.routine);
  if (answer.kind == Answer::Kind::all_words) {
    std::string text;
    for (const Value words : turn_->scratch().items(value)) {
      const std::span<const Value> choices = turn_->scratch().items(words);
      text += text.empty() ? "" : " ";
      text += turn_->scratch().text(choices.empty() ? words : choices.front());
    }
    return add(std::move(text));
  }
  add(value);
  if (answer.kind != Answer::Kind::neighbours || !value.is(Sort::number)) return;
  for (const std::int64_t step : {-1, 1}) add(std::to_string(value.index() + step));
}

}  // namespace twinlamp::solving
