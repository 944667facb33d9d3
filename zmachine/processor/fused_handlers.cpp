// Handlers for pairs of common operations. The jump from one handler to the next is what a host
// processor predicts worst, and a pair has none in its middle. The second operation keeps its own
// place and handler, so a pair can still be left or entered between the two.
#include <algorithm>

#include "twinlamp/zmachine/processor/handlers.hpp"
#include "twinlamp/zmachine/processor/specialised.hpp"

namespace twinlamp::zmachine {
namespace {

using enum Place;

template <const auto& meaning, Place result, bool when, Place... operands>
struct Shape {
  template <Handler then = nullptr>
  static constexpr Handler handler =
      handle<std::remove_reference_t<decltype(meaning)>, Step<result, when, then>, operands...>;
};

template <class... Shapes>
struct List {};

// The shapes that run most in code from ZIL, ZILF, Inform 6 and Inform 7. Each is a meaning, the
// place of its result, the condition that it branches on, and the places of its operands.
// clang-format off
using Openers = List<
    Shape<fast::add, local, true, local, constant>,
    Shape<fast::add, stack, true, local, constant>,
    Shape<fast::add, local, true, stack, constant>,
    Shape<fast::bitwise_and, local, true, local, constant>,
    Shape<fast::dec_chk, local, false, constant>,
    Shape<fast::inc, local, true>,
    Shape<fast::inc_chk, local, false, local>,
    Shape<fast::je, any, false, global, constant>,
    Shape<fast::je, any, true, local, local>,
    Shape<fast::je, any, false, local, stack>,
    Shape<fast::je, any, true, local, constant>,
    Shape<fast::je, any, false, local, constant>,
    Shape<fast::je, any, true, local, constant, constant>,
    Shape<fast::je, any, true, stack, local>,
    Shape<fast::jg, any, true, local, local>,
    Shape<fast::jg, any, true, local, stack>,
    Shape<fast::jg, any, true, local, constant>,
    Shape<fast::jg, any, false, local, constant>,
    Shape<fast::jg, any, true, constant, local>,
    Shape<fast::jin, any, false, local, constant>,
    Shape<fast::jl, any, true, local, constant>,
    Shape<fast::jl, any, false, local, constant>,
    Shape<fast::jz, any, true, global>,
    Shape<fast::jz, any, false, global>,
    Shape<fast::jz, any, true, local>,
    Shape<fast::jz, any, false, local>,
    Shape<fast::jz, any, true, stack>,
    Shape<fast::jz, any, false, stack>,
    Shape<fast::loadb, stack, true, local, local>,
    Shape<fast::loadb, local, true, local, constant>,
    Shape<fast::loadb, stack, true, local, constant>,
    Shape<fast::loadw, stack, true, local, local>,
    Shape<fast::loadw, local, true, local, constant>,
    Shape<fast::loadw, stack, true, local, constant>,
    Shape<fast::loadw, stack, true, constant, local>,
    Shape<fast::mul, stack, true, local, constant>,
    Shape<fast::push, any, true, global>,
    Shape<fast::store, global, true, global>,
    Shape<fast::store, global, true, local>,
    Shape<fast::store, global, true, constant>,
    Shape<fast::store, local, true, global>,
    Shape<fast::store, local, true, local>,
    Shape<fast::store, local, true, constant>,
    Shape<fast::storeb, any, true, local, local, stack>,
    Shape<fast::storew, any, true, local, local, stack>,
    Shape<fast::sub, stack, true, constant, constant>,
    Shape<fast::test_attr, any, true, local, constant>>;

/// These never go straight on to the next operation, so they can only end a pair.
using Closers = List<
    Shape<jump_constant, any, true>,
    Shape<call_constant, any, true, constant>,
    Shape<call_constant, any, true, constant, local>,
    Shape<call_constant, any, true, constant, local, local>,
    Shape<call_constant, any, true, constant, local, constant>,
    Shape<fast::ret, any, true, local>,
    Shape<fast::ret, any, true, constant>,
    Shape<fast::ret_popped, any, true>,
    Shape<fast::rfalse, any, true>,
    Shape<fast::rtrue, any, true>>;

struct Triple {
  std::array<Handler, 3> parts;
  Handler whole;
};

template <class A, class B, class C>
constexpr Triple triple{
    {A::template handler<>, B::template handler<>, C::template handler<>},
    A::template handler<B::template handler<C::template handler<>>>};

/// A few idioms of the compilers are worth a longer run.
constexpr std::array triples{
    // Copying, searching and indexing a table.
    triple<Shape<fast::loadb, stack, true, local, local>,
           Shape<fast::storeb, any, true, local, local, stack>,
           Shape<fast::dec_chk, local, false, constant>>,
    triple<Shape<fast::loadb, stack, true, local, local>,
           Shape<fast::storeb, any, true, local, local, stack>,
           Shape<fast::inc_chk, local, false, local>>,
    triple<Shape<fast::loadw, stack, true, local, local>,
           Shape<fast::storew, any, true, local, local, stack>,
           Shape<fast::inc_chk, local, false, local>>,
    triple<Shape<fast::loadw, stack, true, local, local>,
           Shape<fast::je, any, true, stack, local>,
           Shape<fast::inc, local, true>>,
    triple<Shape<fast::mul, stack, true, local, constant>,
           Shape<fast::add, local, true, stack, constant>,
           Shape<fast::loadb, stack, true, local, local>>,
    // Reading a property.
    triple<Shape<fast::store, global, true, local>,
           Shape<fast::get_prop_addr, global, true, global, constant>,
           Shape<fast::store, local, true, global>>,
    triple<Shape<fast::get_prop_addr, local, true, local, constant>,
           Shape<fast::jz, any, true, local>,
           Shape<fast::get_prop_len, stack, true, local>>,
    triple<Shape<fast::jl, any, false, local, constant>,
           Shape<fast::jg, any, false, local, constant>,
           Shape<fast::get_prop_addr, global, true, local, local>>,
    // Inform's checks of an object, and its unsigned comparison.
    triple<Shape<fast::jl, any, true, local, constant>,
           Shape<fast::sub, stack, true, constant, constant>,
           Shape<fast::jg, any, false, local, stack>>,
    triple<Shape<fast::jg, any, true, constant, local>,
           Shape<fast::jg, any, true, local, constant>,
           Shape<fast::jin, any, false, local, constant>>,
    triple<Shape<fast::jl, any, false, local, constant>,
           Shape<fast::jl, any, true, local, constant>,
           Shape<fast::jl, any, true, local, constant>>,
    triple<Shape<fast::bitwise_and, local, true, local, constant>,
           Shape<fast::bitwise_and, local, true, local, constant>,
           Shape<fast::jg, any, false, local, local>>,
};
// clang-format on

template <class First, class... Seconds>
constexpr std::array pairs_from{First::template handler<Seconds::template handler<>>...};

template <class... Opening, class... Closing>
Handler find_pair(Handler first, Handler second, List<Opening...> /*unused*/,
                  List<Closing...> /*unused*/) {
  static constexpr std::array singles{Opening::template handler<>...,
                                      Closing::template handler<>...};
  static constexpr std::array pairs{pairs_from<Opening, Opening..., Closing...>...};
  const std::size_t row = std::ranges::find(singles, first) - singles.begin();
  if (row >= pairs.size()) return nullptr;
  const std::size_t column = std::ranges::find(singles, second) - singles.begin();
  return column < singles.size() ? pairs[row][column] : nullptr;
}

}  // namespace

void fuse(std::span<Operation> block) {
  for (; block.size() >= 2; block = block.subspan(1)) {
    const std::array run{block[0].handler, block[1].handler,
                         block.size() > 2 ? block[2].handler : nullptr};
    if (const auto* found = std::ranges::find(triples, run, &Triple::parts);
        found != triples.end()) {
      block[0].handler = found->whole;
    } else if (const Handler pair = find_pair(run[0], run[1], Openers{}, Closers{})) {
      block[0].handler = pair;
    }
  }
}

}  // namespace twinlamp::zmachine
