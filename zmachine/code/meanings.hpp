// The meanings of the opcodes that need only variables and memory (Standard, section 15).
//
// Each is written once, for any kind of `step`. The interpreter's step has values that are plain
// `unsigned`, so `step.yield(a + b)` adds two numbers. The compiler's has values that stand for the
// host's registers, so the same line emits an addition, or works it out if both are constants.
//
// An operand is from 0 to 0xFFFF. Sums have 32 bits, and are cut to 16 when they are stored. Since
// a value may not be known until the compiled code runs, a meaning cannot use `if` on one. It has:
//
//     step.choose(c, a, b)   a if the condition holds, and otherwise b
//     step.branch(c, ...)    the instruction's branch, on whether any of the conditions holds
//     step.usually(c)        the condition, for an `if` that is nearly always true
//
// Compiled code has only the usual case. If the condition fails, it leaves the whole instruction to
// the interpreter. So a meaning must ask all such questions before it changes anything.
#pragma once

#include <type_traits>

#include "twinlamp/zmachine/code/operation.hpp"
#include "twinlamp/zmachine/code/slips.hpp"
#include "twinlamp/zmachine/objects/object_table.hpp"

namespace twinlamp::zmachine::meaning {

constexpr unsigned wrapped(unsigned value) { return word(value); }
constexpr int signed_word(unsigned value) { return as_signed(word(value)); }

// Arithmetic.

inline constexpr auto add = [](auto& step, auto a, auto b) { step.yield(a + b); };
inline constexpr auto sub = [](auto& step, auto a, auto b) { step.yield(a - b); };
inline constexpr auto mul = [](auto& step, auto a, auto b) { step.yield(a * b); };

inline constexpr auto div = [](auto& step, auto a, auto b) {
  if (!step.usually(b != 0U)) return step.fail("it divided by zero");
  step.yield(signed_word(a) / signed_word(b));
};

inline constexpr auto mod = [](auto& step, auto a, auto b) {
  if (!step.usually(b != 0U)) return step.fail("it divided by zero");
  step.yield(signed_word(a) % signed_word(b));
};

inline constexpr auto bitwise_or = [](auto& step, auto a, auto b) { step.yield(a | b); };
inline constexpr auto bitwise_and = [](auto& step, auto a, auto b) { step.yield(a & b); };
inline constexpr auto bitwise_not = [](auto& step, auto a) { step.yield(a ^ 0xFFFFU); };

/// To the left by a positive number of places, and to the right by a negative one.
void shift(auto& step, auto value, const auto& places) {
  if (!step.usually(wrapped(places + 16U) <= 32U))
    return step.yield(step.choose(signed_word(places) < 0, value >> 16U, 0));
  value = value << step.choose(signed_word(places) < 0, 0U, places);
  step.yield(value >> step.choose(signed_word(places) < 0, 0x10000U - places, 0U));
}

inline constexpr auto log_shift = [](auto& step, auto a, auto by) { shift(step, a, by); };
inline constexpr auto art_shift = [](auto& step, auto a, auto by) {
  shift(step, signed_word(a), by);
};

// Comparisons.

inline constexpr auto jz = [](auto& step, auto a) { step.branch(a == 0U); };

inline constexpr auto je = [](auto& step, auto a, auto b) {
  const int count = step.operation().operand_count;
  if (count <= 2) return count == 2 ? step.branch(a == b) : step.branch();
  const auto c = step.operand(2);
  if (count == 3) return step.branch(a == b, a == c);
  const auto d = step.operand(3);
  step.branch(a == b, a == c, a == d);
};

inline constexpr auto jl = [](auto& step, auto a, auto b) {
  step.branch(signed_word(a) < signed_word(b));
};

inline constexpr auto jg = [](auto& step, auto a, auto b) {
  step.branch(signed_word(a) > signed_word(b));
};

inline constexpr auto test = [](auto& step, auto bits, auto flags) {
  step.branch((bits & flags) == flags);
};

// Variables and the stack. An opcode that names the stack as its variable means the top word, in
// place (6.3.4).

inline constexpr auto load = [](auto& step) { step.yield(step.variable()); };
inline constexpr auto store = [](auto& step, auto value) { step.set_variable(value); };
inline constexpr auto inc = [](auto& step) { step.set_variable(step.variable() + 1U); };
inline constexpr auto dec = [](auto& step) { step.set_variable(step.variable() - 1U); };

inline constexpr auto inc_chk = [](auto& step, auto limit) {
  inc(step);
  jg(step, step.variable(), limit);
};

inline constexpr auto dec_chk = [](auto& step, auto limit) {
  dec(step);
  jl(step, step.variable(), limit);
};

inline constexpr auto copy = [](auto& step, auto value) { step.yield(value); };
inline constexpr auto pop = [](auto& /*step*/, auto /*value*/) {};

// Tables. An address wraps at 16 bits, which is how stories index backwards.

inline constexpr auto loadw = [](auto& step, auto table, auto index) {
  step.yield(step.word_at(wrapped(table + index * 2U)));
};

inline constexpr auto loadb = [](auto& step, auto table, auto index) {
  step.yield(step.byte_at(wrapped(table + index)));
};

bool is_unwatched(auto& step, const auto& address, unsigned kind) {
  return step.usually((step.element(step.memory().watches(), address) & kind) == 0U);
}

inline constexpr auto storew = [](auto& step, auto table, auto index, auto value) {
  const auto address = step.kept(wrapped(table + index * 2U));
  if (is_unwatched(step, address, Memory::watched_word)) return step.set_word(address, value);
  step.set_watched(address, value, 2);
};

inline constexpr auto storeb = [](auto& step, auto table, auto index, auto value) {
  const auto address = step.kept(wrapped(table + index));
  if (is_unwatched(step, address, Memory::watched_byte)) return step.set_byte(address, value);
  step.set_watched(address, value, 1);
};

// Objects. One that does not exist reads as 0 and ignores writes.

bool check(auto& step, const auto& condition, Slip otherwise) {
  if (step.usually(condition)) return true;
  step.slip(otherwise);
  return false;
}

bool check_object(auto& step, const auto& object) {
  return check(step, object - 1U < unsigned{step.objects().count()}, Slip::no_object);
}

template <class Value>
Value linked(auto& step, const Value& object, Link link) {
  if (!check_object(step, object)) return 0U;
  const ObjectTable& objects = step.objects();
  const Value address = objects.entry(object) + objects.link_offset(link);
  return objects.has_small_links() ? step.byte_at(address) : step.word_at(address);
}

inline constexpr auto jin = [](auto& step, auto object, auto parent) {
  step.branch(linked(step, object, Link::parent) == parent);
};

inline constexpr auto get_parent = [](auto& step, auto object) {
  step.yield(linked(step, object, Link::parent));
};

template <Link link>
inline constexpr auto follow = [](auto& step, auto object) {
  const auto found = linked(step, object, link);
  step.yield(found);
  step.branch(found != 0U);
};

inline constexpr auto get_sibling = follow<Link::sibling>;
inline constexpr auto get_child = follow<Link::child>;

bool check_attribute(auto& step, const auto& object, const auto& number) {
  return check(step, number < unsigned{step.objects().attribute_count()}, Slip::no_attribute) &&
         check_object(step, object);
}

inline constexpr auto test_attr = [](auto& step, auto object, auto number) {
  if (!check_attribute(step, object, number)) return step.branch();
  const auto bit = ObjectTable::attribute_bit(number);
  step.branch((step.byte_at(step.objects().attribute_address(object, number)) & bit) != 0U);
};

template <bool on>
inline constexpr auto change_attr = [](auto& step, auto object, auto number) {
  if (!check_attribute(step, object, number)) return;
  const auto address = step.kept(step.objects().attribute_address(object, number));
  const auto bit = ObjectTable::attribute_bit(number);
  step.set_byte(address, on ? step.byte_at(address) | bit : step.byte_at(address) & (bit ^ 0xFFU));
};

inline constexpr auto set_attr = change_attr<true>;
inline constexpr auto clear_attr = change_attr<false>;

/// Whether the index of properties can answer.
bool is_indexed(auto& step, const auto& object, const auto& number) {
  const PropertyIndex& index = step.objects().index();
  return step.usually(object - 1U < index.object_count) &&
         step.usually(number - 1U < index.row_size - 1U) &&
         step.usually(step.layout_changed() == 0U);
}

/// A property longer than a word gives its first word, as it does in Infocom's interpreters.
inline constexpr auto search_for_value = [](auto& step, unsigned object, unsigned number) {
  const ObjectTable& objects = step.objects();
  if (!check_object(step, object) ||
      !check(step, number - 1U < objects.property_count(), Slip::no_property))
    return step.yield(0U);
  const auto [data, is_byte] = objects.find_property(word(object), word(number));
  if (data == 0) return step.yield(objects.default_value(word(number)));
  step.yield(is_byte ? step.byte_at(data) : step.word_at(data));
};

inline constexpr auto get_prop = [](auto& step, auto object, auto number) {
  if (!is_indexed(step, object, number)) return step.interpret(search_for_value, object, number);
  const PropertyIndex& index = step.objects().index();
  const auto cell = step.kept(object * index.row_size + number);
  step.yield(step.word_at(step.element(index.value_addresses.data(), cell)) &
             step.element(index.value_masks.data(), cell));
};

inline constexpr auto search_for_data = [](auto& step, unsigned object, unsigned number) {
  if (!check_object(step, object)) return step.yield(0U);
  step.yield(step.objects().find_property(word(object), word(number)).data);
};

inline constexpr auto get_prop_addr = [](auto& step, auto object, auto number) {
  if (!is_indexed(step, object, number)) return step.interpret(search_for_data, object, number);
  const PropertyIndex& index = step.objects().index();
  step.yield(step.element(index.data.data(), object * index.row_size + number));
};

inline constexpr auto get_prop_len = [](auto& step, auto data) {
  const auto length =
      step.element(step.objects().index().lengths.data(), step.byte_at(wrapped(data - 1U)));
  step.yield(step.choose(data == 0U, 0U, length));
};

// Routines. Frames are each step's own business.

inline constexpr auto call = [](auto& step, auto packed) { step.call(packed); };
inline constexpr auto ret = [](auto& step, auto value) { step.return_value(value); };
inline constexpr auto return_true = [](auto& step) { step.return_value(1U); };
inline constexpr auto return_false = [](auto& step) { step.return_value(0U); };
inline constexpr auto jump = [](auto& step) { step.jump(); };

inline constexpr auto check_arg_count = [](auto& step, auto number) {
  step.branch(number <= step.argument_count());
};

/// A function in opcodes/, which has the whole machine.
inline constexpr auto slow = [](auto& step) { step.run_slow_opcode(); };
/// No instruction, but the way on to the operation's address, which is outside its routine.
inline constexpr auto elsewhere = [](auto& step) { step.go_elsewhere(); };

/// Reads as many operands as the meaning takes, in order, and applies it to them.
template <class Step, class Function>
void apply(Step& step, const Function& function) {
  using Value = typename Step::Value;
  if constexpr (std::is_invocable_v<Function, Step&>) {
    function(step);
  } else {
    Value a = step.operand(0);
    if constexpr (std::is_invocable_v<Function, Step&, Value>) {
      if (!step.has_failed()) [[likely]]
        function(step, std::move(a));
    } else {
      Value b = step.operand(1);
      if constexpr (std::is_invocable_v<Function, Step&, Value, Value>) {
        if (!step.has_failed()) [[likely]]
          function(step, std::move(a), std::move(b));
      } else {
        Value c = step.operand(2);
        if (!step.has_failed()) [[likely]]
          function(step, std::move(a), std::move(b), std::move(c));
      }
    }
  }
}

/// Takes the step's operation, which has this meaning, through it.
template <Meaning which>
void perform(auto& step, const auto& function) {
  if constexpr (which >= Meaning::load && which <= Meaning::dec_chk) {
    step.find_variable();
    if (step.has_failed()) return;
  }
  apply(step, function);
}

void perform(auto& step) {
  switch (step.operation().meaning) {
#define AS_CASE(name) \
  case Meaning::name: return perform<Meaning::name>(step, name);
    TWINLAMP_MEANINGS(AS_CASE)
#undef AS_CASE
    default: return;
  }
}

}  // namespace twinlamp::zmachine::meaning
