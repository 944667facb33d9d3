// Handlers for runs of common operations, which spare the host the jumps between them. Each
// operation of a run keeps its own place and handler, so the run can be left or entered anywhere.

#ifdef __EMSCRIPTEN__

#include "twinlamp/zmachine/processor/handlers.hpp"

// In a web page, their size matters more than their speed.
void twinlamp::zmachine::fuse(std::span<Operation> /*block*/) {}

#else

#include <algorithm>

#include "twinlamp/zmachine/processor/fused_shapes.hpp"

namespace twinlamp::zmachine {
namespace {

using namespace shapes;

template <class First, class... Seconds>
constexpr std::array pairs_from{fused<First, Seconds>...};

template <class... Opening, class... Closing>
Handler find_pair(Handler first, Handler second, List<Opening...> /*unused*/,
                  List<Closing...> /*unused*/) {
  static constexpr std::array singles{fused<Opening>..., fused<Closing>...};
  static constexpr std::array pairs{pairs_from<Opening, Opening..., Closing...>...};
  const std::size_t row = std::ranges::find(singles, first) - singles.begin();
  if (row >= pairs.size()) return nullptr;
  const std::size_t column = std::ranges::find(singles, second) - singles.begin();
  return column < singles.size() ? pairs[row][column] : nullptr;
}

Handler find_idiom(std::span<const Operation> block) {
  for (const auto& [length, parts, whole] : idioms) {
    if (parts[0] != block[0].handler || block.size() < length) continue;
    if (std::ranges::equal(std::span(parts).first(length), block.first(length), {}, {},
                           &Operation::handler))
      return whole;
  }
  return nullptr;
}

}  // namespace

void fuse(std::span<Operation> block) {
  for (; block.size() >= 2; block = block.subspan(1)) {
    Handler whole = find_idiom(block);
    if (whole == nullptr)
      whole = find_pair(block[0].handler, block[1].handler, Openers{}, Closers{});
    if (whole != nullptr) block[0].handler = whole;
  }
}

}  // namespace twinlamp::zmachine

#endif
