// The meanings of the opcodes that need only registers and memory (Standard, section 15). Each is
// written once, over evaluated operands; specialised.hpp makes a copy for each way to reach them.
#pragma once

#include <algorithm>

#include "twinlamp/zmachine/processor/step.hpp"

namespace twinlamp::zmachine::fast {

// Arithmetic.

inline constexpr auto add = [](auto step, Word a, Word b) { return step.yield(word(a + b)); };
inline constexpr auto sub = [](auto step, Word a, Word b) { return step.yield(word(a - b)); };
inline constexpr auto mul = [](auto step, Word a, Word b) {
  return step.yield(word(unsigned{a} * b));
};

inline constexpr auto div = [](auto step, Word a, Word b) {
  if (b == 0) fail(step.operation, "it divided by zero");
  return step.yield(word(as_signed(a) / as_signed(b)));
};

inline constexpr auto mod = [](auto step, Word a, Word b) {
  if (b == 0) fail(step.operation, "it divided by zero");
  return step.yield(word(as_signed(a) % as_signed(b)));
};

inline constexpr auto bitwise_or = [](auto step, Word a, Word b) { return step.yield(a | b); };
inline constexpr auto bitwise_and = [](auto step, Word a, Word b) { return step.yield(a & b); };
inline constexpr auto bitwise_not = [](auto step, Word a) { return step.yield(word(~a)); };

constexpr Word shifted(int value, Word places) {
  const int left = std::clamp(as_signed(places), -16, 16);
  return word(left >= 0 ? value << left : value >> -left);
}

inline constexpr auto log_shift = [](auto step, Word a, Word by) {
  return step.yield(shifted(a, by));
};

inline constexpr auto art_shift = [](auto step, Word a, Word by) {
  return step.yield(shifted(as_signed(a), by));
};

// Comparisons.

inline constexpr auto jz = [](auto step, Word a) { return step.branch(a == 0); };

inline constexpr auto je = [](auto step, [[maybe_unused]] Word a, auto... others) {
  return step.branch(((a == others) || ...));
};

inline constexpr auto jl = [](auto step, Word a, Word b) {
  return step.branch(as_signed(a) < as_signed(b));
};

inline constexpr auto jg = [](auto step, Word a, Word b) {
  return step.branch(as_signed(a) > as_signed(b));
};

inline constexpr auto test = [](auto step, Word bits, Word flags) {
  return step.branch((bits & flags) == flags);
};

/// No opcode's meaning, but what any comparison with a constant comes to.
inline constexpr auto in_range = [](auto step, Word a, Word first, Word more) {
  return step.branch(word(a - first) <= more);
};

// Variables and the stack.

inline constexpr auto store = [](auto step, Word value) {
  step.set_variable(value);
  return step.next();
};

inline constexpr auto inc = [](auto step) { return store(step, word(step.variable() + 1)); };
inline constexpr auto dec = [](auto step) { return store(step, word(step.variable() - 1)); };

inline constexpr auto inc_chk = [](auto step, Word limit) {
  const Word value = word(step.variable() + 1);
  step.set_variable(value);
  return jg(step, value, limit);
};

inline constexpr auto dec_chk = [](auto step, Word limit) {
  const Word value = word(step.variable() - 1);
  step.set_variable(value);
  return jl(step, value, limit);
};

inline constexpr auto push = [](auto step, Word value) { return step.yield(value); };

inline constexpr auto pop = [](auto step, Word /*value*/) { return step.next(); };

// Tables. An address wraps at 16 bits, which is how stories index backwards.

constexpr Word word_address(Word table, Word index) { return word(table + 2 * index); }

inline constexpr auto loadw = [](auto step, Word table, Word index) {
  return step.yield(load_word(step.memory + word_address(table, index)));
};

inline constexpr auto loadb = [](auto step, Word table, Word index) {
  return step.yield(step.memory[word(table + index)]);
};

inline constexpr auto storew = [](auto step, Word table, Word index, Word value) {
  return step.template write_memory<2>(word_address(table, index), value);
};

inline constexpr auto storeb = [](auto step, Word table, Word index, Word value) {
  return step.template write_memory<1>(word(table + index), value);
};

// Objects. One that does not exist reads as 0 and ignores writes.

constexpr Word linked(const auto& step, Word object, Link link) {
  return step.check_object(object) ? step.core->objects.link(object, link) : 0;
}

inline constexpr auto jin = [](auto step, Word object, Word parent) {
  return step.branch(linked(step, object, Link::parent) == parent);
};

inline constexpr auto get_parent = [](auto step, Word object) {
  return step.yield(linked(step, object, Link::parent));
};

template <Link link>
inline constexpr auto follow = [](auto step, Word object) {
  const Word found = linked(step, object, link);
  step.store(found);
  return step.branch(found != 0);
};

inline constexpr auto get_sibling = follow<Link::sibling>;
inline constexpr auto get_child = follow<Link::child>;

constexpr bool check_attribute(const auto& step, Word object, Word attribute) {
  if (attribute < step.core->objects.attribute_count()) [[likely]]
    return step.check_object(object);
  step.slip(Slip::no_attribute);
  return false;
}

inline constexpr auto test_attr = [](auto step, Word object, Word attribute) {
  return step.branch(check_attribute(step, object, attribute) &&
                     step.core->objects.attribute(object, attribute));
};

template <bool on>
inline constexpr auto change_attr = [](auto step, Word object, Word attribute) {
  if (check_attribute(step, object, attribute)) {
    step.core->objects.set_attribute(object, attribute, on);
  }
  return step.next();
};

inline constexpr auto set_attr = change_attr<true>;
inline constexpr auto clear_attr = change_attr<false>;

/// Finishes the step by `use`, where the index cannot say where the property is.
template <class Use>
[[gnu::noinline]] void search_for_property(const Operation* operation, Frame* frame, Byte* memory,
                                           Core* core, int steps_left, unsigned both) {
  const Step<> step{operation, frame, memory, core, steps_left};
  const Word object = word(both >> 16);
  const Word number = word(both);
  if (!step.check_object(object)) return Step<>(step).yield(0);
  return Use{}(step, core->objects.find_property(object, number), number);
}

/// Makes a meaning from what is done with an object's property. A search takes so many registers
/// that it is kept out of the handler.
template <class Use>
constexpr auto with_property(Use /*use*/) {
  return [](auto step, Word object, Word number) {
    const ObjectTable& objects = step.core->objects;
    if (!objects.is_indexed(step.memory, object, number)) [[unlikely]] {
      return search_for_property<Use>(step.operation, step.frame, step.memory, step.core,
                                      step.steps_left, unsigned{object} << 16 | number);
    }
    return Use{}(step, objects.indexed_property(object, number), number);
  };
}

/// A property longer than a word gives its first word, as it does in Infocom's interpreters.
inline constexpr auto get_prop =
    with_property([](auto step, ObjectTable::Found found, Word number) {
      const ObjectTable& objects = step.core->objects;
      if (word(number - 1) >= objects.property_count()) [[unlikely]] {
        step.slip(Slip::no_property);
        return step.yield(0);
      }
      if (found.is_byte) return step.yield(step.memory[found.data]);
      return step.yield(found.data == 0 ? objects.default_value(number)
                                        : load_word(step.memory + found.data));
    });
inline constexpr auto get_prop_addr = with_property(
    [](auto step, ObjectTable::Found found, Word /*number*/) { return step.yield(found.data); });
inline constexpr auto get_prop_len = [](auto step, Word data) {
  return step.yield(data == 0 ? 0 : word(step.core->objects.property_length(data)));
};

inline constexpr auto put_prop = [](auto step, Word object, Word number, Word value) {
  if (!step.check_object(object)) return step.next();
  const auto [data, is_byte] = step.core->objects.find_property(object, number);
  if (data == 0) [[unlikely]] {
    step.slip(Slip::no_property);
    return step.next();
  }
  return is_byte ? step.template write_memory<1>(data, value)
                 : step.template write_memory<2>(data, value);
};

// Routines.

inline constexpr auto call = [](auto step, const Routine::Start& start, const Operation* entry,
                                auto... arguments) {
  step.push_frame(start, step.operation);
  [[maybe_unused]] Word* local = step.frame->locals.data();
  ((*local++ = arguments), ...);
  return step.go_to(entry);
};

inline constexpr auto ret = [](auto step, Word value) { return step.return_value(value); };
inline constexpr auto rtrue = [](auto step) { return step.return_value(1); };
inline constexpr auto rfalse = [](auto step) { return step.return_value(0); };

inline constexpr auto check_arg_count = [](auto step, Word number) {
  return step.branch(number <= step.frame->call->argument_count);
};

}  // namespace twinlamp::zmachine::fast
