// An exploration's own random choices. The standard distributions differ between libraries, and an
// exploration must repeat anywhere.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace twinlamp::exploring {

class RandomChoices {
 public:
  explicit RandomChoices(std::uint32_t seed) : engine_(seed) {}

  std::size_t below(std::size_t count) { return engine_() % count; }
  bool percent(std::size_t share) { return below(100) < share; }
  template <class Items>
  auto& among(Items& items) {
    return items[below(items.size())];
  }
  std::string take_from(std::vector<std::string>& items) {
    std::swap(among(items), items.back());
    std::string taken = std::move(items.back());
    items.pop_back();
    return taken;
  }

 private:
  std::mt19937 engine_;
};

}  // namespace twinlamp::exploring
