#include <random>

#include <catch2/catch.hpp>

#include "fuzz/targets.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::testing {
namespace {

std::string mutated(std::string bytes, std::mt19937& random) {
  for (auto edits = 1 + random() % 4; edits > 0 && !bytes.empty(); --edits) {
    const std::size_t at = random() % bytes.size();
    switch (random() % 8) {
      case 0: bytes.erase(at, random() % 16); break;
      case 1: bytes.insert(at, bytes.substr(random() % bytes.size(), 16)); break;
      default: bytes[at] = static_cast<char>(random());
    }
  }
  return bytes;
}

void feed_or_be_refused(const FuzzTarget& target, const std::string& bytes) {
  try {
    target.feed(bytes);
  } catch (const BadInput& refusal) {
    CHECK_FALSE(std::string_view(refusal.what()).empty());
  }
}

TEST_CASE("each parser takes its samples, and takes or refuses damaged ones") {
  for (const FuzzTarget& target : all_fuzz_targets()) {
    INFO(target.name);
    const Samples samples = target.samples();
    REQUIRE_FALSE(samples.empty());
    std::mt19937 random(1);
    CHECK_NOTHROW(target.feed(samples.front()));
    for (int round = 0; round < 40; ++round) {
      CHECK_NOTHROW(
          feed_or_be_refused(target, mutated(samples[random() % samples.size()], random)));
    }
  }
}

}  // namespace
}  // namespace twinlamp::testing
