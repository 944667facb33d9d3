#include "twinlamp/native/play/transaction.hpp"

#include <fmt/core.h>

#include "twinlamp/native/play/failure.hpp"

namespace twinlamp::native {

void Transaction::refuse_change() {
  throw Failure("validation cannot change the world or draw dice");
}

void Transaction::set(Cell cell, Value value) {
  check_writable();
  if (Scratch::is_temporary(value)) return state_.keep(cell, scratch_.keep(value));
  // Clearing a flag that started as none makes it none again, so that snapshots can leave it out.
  const bool never_given = value == Value::flag(false) && world_.initial[index_of(cell)] == Value{};
  state_.set(cell, never_given ? Value{} : value);
}

void Transaction::set_item(Value holder, Value key, Value value) {
  const auto property = static_cast<Word>(key.index());
  if (!holder.is(Sort::entity) || !key.is(Sort::word) || !world_.is_property(property) ||
      property < column::name) {
    throw Failure(
        fmt::format("cannot set {} of {}", scratch_.describe(key), scratch_.describe(holder)));
  }
  set(world_.cell(holder.entity(), property), value);
}

void Transaction::move(Value entity, Value holder, State::End end) {
  check_writable();
  if (!entity.is(Sort::entity) || (holder && !holder.is(Sort::entity))) {
    throw Failure(
        fmt::format("cannot move {} to {}", scratch_.describe(entity), scratch_.describe(holder)));
  }
  if (!state_.move(entity.entity(), holder.entity(), end)) {
    throw Failure(fmt::format("moving {} to {} would put it inside itself",
                              scratch_.describe(entity), scratch_.describe(holder)));
  }
}

int Transaction::draw(int range) {
  check_writable();
  if (range < 1) throw Failure(fmt::format("cannot draw a number from 1 to {}", range));
  return dice_.draw(range);
}

void Transaction::fix_dice(int number) {
  check_writable();
  number > 0 ? dice_.fix(number) : dice_.reset();
}

void Transaction::request(Request request) {
  check_writable();
  request_ = request;
}

void Transaction::note_miss(std::string_view unknown_word) {
  if (!line_changed_world_) note({Notice::Kind::miss, std::string(unknown_word)});
}

void Transaction::start_reply() {
  page_.go_back_to({});
  notices_.clear();
  request_ = Request::none;
  commit();
  line_changed_world_ = false;
}

void Transaction::commit() {
  line_changed_world_ = line_changed_world_ || state_.has_uncommitted();
  state_.commit();
  dice_.commit();
  committed_page_ = page_.mark();
  committed_notices_ = notices_.size();
}

void Transaction::roll_back() {
  state_.roll_back();
  dice_.roll_back();
  page_.go_back_to(committed_page_);
  notices_.resize(committed_notices_);
  request_ = Request::none;
}

void Transaction::go_back_to(const Mark& mark) {
  state_.go_back_to(mark.state);
  page_.go_back_to(mark.page);
  notices_.resize(mark.notices);
  request_ = mark.request;
}

}  // namespace twinlamp::native
