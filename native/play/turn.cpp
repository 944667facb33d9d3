// A turn's access to the state, and its transactions.
#include "twinlamp/native/play/turn.hpp"

#include <fmt/core.h>

#include "twinlamp/native/scripts/scripts.hpp"

namespace twinlamp::native {
namespace {

constexpr std::size_t stack_size = 8192;

}  // namespace

Turn::Turn(const World& world, Dice& dice)
    : world_(world), dice_(dice), state_(world), scratch_(world), stack_(stack_size) {
  unwind();
}

Turn::~Turn() = default;

Value Turn::work_out(Value value, Cell cell) {
  return value.is(Sort::kept) ? scratch_.recall(state_.kept(cell)) : run_owned(value);
}

Value Turn::field(Value record, Value key) {
  const auto is_key = [&](Value candidate) {
    if (candidate == key) return true;
    // A table's keys are words, so an entity finds the field that has its id.
    return key.is(Sort::entity) && candidate.is(Sort::word) &&
           scratch_.text(candidate) == world_[key.entity()].id;
  };
  for (const Record::Field& held : world_.records[record.index()].fields) {
    if (is_key(held.key)) return worked_out(held.value.owned_by(record.owner()));
  }
  return {};
}

Value Turn::item(Value holder, Value key) {
  switch (holder.sort()) {
    case Sort::entity: {
      const auto word = static_cast<Word>(key.index());
      return key.is(Sort::word) && world_.is_property(word) ? get(holder.entity(), word) : Value{};
    }
    case Sort::list: {
      const std::span<const Value> items = scratch_.items(holder);
      const std::size_t index = static_cast<std::size_t>(key.as_number()) - 1;
      return index < items.size() ? items[index].owned_by(holder.owner()) : Value{};
    }
    case Sort::record: return field(holder, key);
    case Sort::action: return field(world_[holder.action()].fields, key);
    default: return {};
  }
}

Value Turn::every(Word property) {
  Scratch::ListMaker list(scratch_);
  // Working out a formula may ask for the same candidates again, and so add to them.
  const std::vector<EntityId>& candidates = state_.candidates(property);
  spend(candidates.size());
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (const EntityId entity = candidates[i]; get(entity, property)) list.add(entity);
  }
  return list.finish();
}

void Turn::check_writable() const {
  if (frozen_) throw Failure("validation cannot change the world or draw dice");
}

void Turn::set(Cell cell, Value value) {
  check_writable();
  if (Scratch::is_fleeting(value)) return state_.keep(cell, scratch_.keep(value));
  // A flag that is cleared again is as it was at the start, so that it costs a snapshot nothing.
  const bool never_given = value == Value::flag(false) && world_.initial[index_of(cell)] == Value{};
  state_.set(cell, never_given ? Value{} : value);
}

void Turn::set_item(Value holder, Value key, Value value) {
  const auto property = static_cast<Word>(key.index());
  if (!holder.is(Sort::entity) || !key.is(Sort::word) || !world_.is_property(property) ||
      property < column::name) {
    throw Failure(fmt::format("cannot set {} of {}", describe(key), describe(holder)));
  }
  set(world_.cell(holder.entity(), property), value);
}

void Turn::move(Value entity, Value holder, State::End end) {
  check_writable();
  if (!entity.is(Sort::entity) || (holder && !holder.is(Sort::entity))) {
    throw Failure(fmt::format("cannot move {} to {}", describe(entity), describe(holder)));
  }
  if (!state_.move(entity.entity(), holder.entity(), end)) {
    throw Failure(fmt::format("moving {} to {} would put it inside itself", describe(entity),
                              describe(holder)));
  }
}

int Turn::draw(int range) {
  check_writable();
  if (range < 1) throw Failure(fmt::format("cannot draw a number from 1 to {}", range));
  return dice_.draw(range);
}

void Turn::fix_dice(int number) {
  check_writable();
  number > 0 ? dice_.fix(number) : dice_.reset();
}

std::string Turn::describe(Value value) const {
  switch (value.sort()) {
    case Sort::none: return "none";
    case Sort::flag: return value ? "true" : "false";
    case Sort::number: return std::to_string(value.index());
    case Sort::entity: return world_[value.entity()].id;
    case Sort::action: return world_[value.action()].name;
    case Sort::word: return fmt::format("'{}'", scratch_.text(value));
    case Sort::list: return "a list";
    case Sort::record: return "a record";
    default: return "a text";
  }
}

void Turn::commit() {
  line_has_acted_ = line_has_acted_ || state_.has_uncommitted();
  state_.commit();
  dice_.commit();
  committed_text_ = page_.size();
  committed_notices_ = notices_.size();
}

void Turn::roll_back() {
  state_.roll_back();
  dice_.roll_back();
  page_.truncate(committed_text_);
  notices_.resize(committed_notices_);
  request_ = Request::none;
}

void Turn::note_miss(std::string_view unknown_word) {
  if (!line_has_acted_) note({Notice::Kind::miss, std::string(unknown_word)});
}

void Turn::request(Request request) {
  check_writable();
  request_ = request;
}

void Turn::halt() {
  interrupt();
  flow_ = Flow::halting;
}

bool Turn::interrupted() const {
  return interrupted_ || request_ != Request::none || state_[world_.hooks.captor];
}

void Turn::start_reply() {
  page_.truncate(0);
  notices_.clear();
  scratch_.clear();
  request_ = Request::none;
  unwind();
  commit();
  interrupted_ = false;
  line_has_acted_ = false;
}

void Turn::unwind() {
  command_ = {.actor = world_.player};
  self_ = {};
  flow_ = Flow::normal;
  frozen_ = performing_ = false;
  slots_ = top_ = stack_.data();
  depth_ = 0;
  last_step_ = nullptr;
  own_routine_ = nullptr;
  steps_ = 0;
}

void Turn::run_out_of_steps() { throw Failure("this turn has run too long, as if in a loop"); }

}  // namespace twinlamp::native
