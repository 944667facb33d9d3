// The operations that run most in code from ZIL, ZILF, Inform 6 and Inform 7, as planning.cpp
// leaves them. They were counted over ten stories. Any pair of them is fused, and so are a few
// longer runs.
#pragma once

#include <array>

#include "twinlamp/zmachine/processor/specialised.hpp"

namespace twinlamp::zmachine::shapes {

using enum Storage;

/// A meaning, the storage of its result, the condition that it branches on, and its operands'
/// storage.
template <const auto& meaning, Storage result, bool when, Storage... operands>
struct Shape {
  template <Handler then = nullptr>
  static constexpr Handler handler =
      handle<std::remove_reference_t<decltype(meaning)>, Step<result, when, then>, operands...>;
};

template <class... Shapes>
struct List {};

/// The one handler for these in a row.
template <class First, class... Rest>
constexpr Handler fused = First::template handler<fused<Rest...>>;
template <class Last>
constexpr Handler fused<Last> = Last::template handler<>;

struct Run {
  std::size_t length;
  std::array<Handler, 4> parts;
  Handler whole;
};

template <class... Shapes>
constexpr Run run{sizeof...(Shapes), {fused<Shapes>...}, fused<Shapes...>};

// clang-format off
using Openers = List<
    Shape<fast::add, handed, true, handed, local>,
    Shape<fast::add, handed, true, local, constant>,
    Shape<fast::add, local, true, handed, constant>,
    Shape<fast::add, local, true, local, constant>,
    Shape<fast::add, local, true, local, local>,
    Shape<fast::art_shift, local, true, handed, constant>,
    Shape<fast::bitwise_and, handed, true, local, constant>,
    Shape<fast::bitwise_and, local, true, local, constant>,
    Shape<fast::dec, global, true>,
    Shape<fast::dec, local, true>,
    Shape<fast::dec_chk, local, false, constant>,
    Shape<fast::get_prop_addr, global, true, local, local>,
    Shape<fast::get_prop_addr, local, true, local, constant>,
    Shape<fast::get_sibling, local, true, local>,
    Shape<fast::inc, global, true>,
    Shape<fast::inc, local, true>,
    Shape<fast::inc_chk, local, false, local>,
    Shape<fast::inc_chk, local, true, constant>,
    Shape<fast::je, any, true, handed, local>,
    Shape<fast::je, any, true, local, constant, constant>,
    Shape<fast::je, any, true, local, local>,
    Shape<fast::jin, any, true, local, constant>,
    Shape<fast::jl, any, false, local, handed>,
    Shape<fast::jl, any, true, global, local>,
    Shape<fast::jl, any, true, local, local>,
    Shape<fast::loadb, handed, true, local, constant>,
    Shape<fast::loadb, handed, true, local, local>,
    Shape<fast::loadb, local, true, local, constant>,
    Shape<fast::loadw, handed, true, constant, handed>,
    Shape<fast::loadw, handed, true, constant, local>,
    Shape<fast::loadw, handed, true, global, local>,
    Shape<fast::loadw, handed, true, local, constant>,
    Shape<fast::loadw, handed, true, local, local>,
    Shape<fast::loadw, local, true, constant, local>,
    Shape<fast::mul, handed, true, local, constant>,
    Shape<fast::mul, local, true, local, constant>,
    Shape<fast::push, global, true, constant>,
    Shape<fast::push, global, true, global>,
    Shape<fast::push, global, true, handed>,
    Shape<fast::push, global, true, local>,
    Shape<fast::push, handed, true, global>,
    Shape<fast::push, local, true, constant>,
    Shape<fast::push, local, true, global>,
    Shape<fast::push, local, true, handed>,
    Shape<fast::push, local, true, local>,
    Shape<fast::push, stack, true, handed>,
    Shape<fast::storeb, any, true, local, local, handed>,
    Shape<fast::storew, any, true, constant, local, handed>,
    Shape<fast::storew, any, true, local, local, handed>,
    Shape<fast::test_attr, any, true, local, constant>,
    Shape<test_range, any, true, global>,
    Shape<test_range, any, true, handed>,
    Shape<test_range, any, true, local>>;

/// These never go straight on to the next operation, so they can only end a run.
using Closers = List<
    Shape<call_constant, any, true, constant, handed>,
    Shape<call_constant, any, true, constant, local, constant>,
    Shape<call_constant, any, true, constant, local, local>,
    Shape<call_constant, any, true, constant, local>,
    Shape<call_constant, any, true, constant>,
    Shape<fast::ret, any, true, constant>,
    Shape<fast::ret, any, true, handed>,
    Shape<fast::ret, any, true, local>,
    Shape<fast::rfalse, any, true>,
    Shape<fast::rtrue, any, true>,
    Shape<jump_constant, any, true>>;

inline constexpr std::array idioms{
    // Copying and clearing a table.
    run<Shape<fast::loadb, handed, true, local, local>,
        Shape<fast::storeb, any, true, local, local, handed>,
        Shape<fast::dec_chk, local, false, constant>>,
    run<Shape<fast::loadb, handed, true, local, local>,
        Shape<fast::storeb, any, true, local, local, handed>,
        Shape<fast::add, local, true, local, constant>,
        Shape<fast::inc_chk, local, false, local>>,
    run<Shape<fast::loadb, handed, true, local, local>,
        Shape<fast::storeb, any, true, local, local, handed>,
        Shape<fast::mul, handed, true, local, constant>,
        Shape<fast::add, local, true, handed, constant>>,
    run<Shape<fast::loadw, handed, true, local, local>,
        Shape<fast::storew, any, true, local, local, handed>,
        Shape<fast::inc_chk, local, false, local>>,
    run<Shape<fast::loadw, handed, true, local, local>,
        Shape<fast::storew, any, true, local, local, handed>,
        Shape<fast::mul, handed, true, local, constant>,
        Shape<fast::add, local, true, handed, constant>>,
    run<Shape<fast::mul, handed, true, local, constant>,
        Shape<fast::add, local, true, handed, constant>,
        Shape<fast::loadb, handed, true, local, local>,
        Shape<fast::storeb, any, true, local, local, handed>>,
    run<Shape<fast::loadw, handed, true, global, local>,
        Shape<fast::storew, any, true, global, local, handed>,
        Shape<fast::storew, any, true, global, local, constant>,
        Shape<jump_constant, any, true>>,
    // Searching a table.
    run<Shape<fast::loadw, handed, true, local, local>,
        Shape<fast::je, any, true, handed, local>,
        Shape<fast::inc, local, true>,
        Shape<fast::jl, any, true, local, local>>,
    run<Shape<fast::mul, local, true, local, constant>,
        Shape<fast::loadb, handed, true, local, constant>,
        Shape<fast::jl, any, false, local, handed>,
        Shape<fast::inc, local, true>>,
    run<Shape<test_range, any, true, local>,
        Shape<fast::add, handed, true, local, constant>,
        Shape<fast::loadw, handed, true, constant, handed>,
        Shape<fast::jl, any, false, local, handed>>,
    run<Shape<test_range, any, true, local>,
        Shape<fast::jl, any, true, global, local>,
        Shape<fast::inc, local, true>,
        Shape<test_range, any, true, local>>,
    // Reading a property.
    run<Shape<fast::push, global, true, local>,
        Shape<fast::get_prop_addr, global, true, global, constant>,
        Shape<fast::push, local, true, global>,
        Shape<test_range, any, true, local>>,
    run<Shape<test_range, any, true, local>,
        Shape<fast::get_prop_addr, handed, true, local, constant>,
        Shape<test_range, any, true, handed>>,
    // Inform's checks of bounds, its unsigned comparison, and any chain of tests.
    run<Shape<fast::bitwise_and, local, true, local, constant>,
        Shape<fast::bitwise_and, local, true, local, constant>,
        Shape<fast::jl, any, true, local, local>,
        Shape<fast::ret, any, true, constant>>,
    run<Shape<fast::je, any, true, local, local>,
        Shape<test_range, any, true, local>,
        Shape<test_range, any, true, local>,
        Shape<test_range, any, true, local>>,
    run<Shape<test_range, any, true, local>,
        Shape<test_range, any, true, local>,
        Shape<test_range, any, true, local>>,
    run<Shape<test_range, any, true, global>,
        Shape<test_range, any, true, global>,
        Shape<test_range, any, true, global>,
        Shape<test_range, any, true, global>>,
};
// clang-format on

}  // namespace twinlamp::zmachine::shapes
