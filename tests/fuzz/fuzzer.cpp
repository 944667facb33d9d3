// libFuzzer's way in. FUZZ_TARGET names the target, and the last argument is its corpus.
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "fuzz/targets.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::testing {
namespace {

const FuzzTarget& chosen_target() {
  static const FuzzTarget target = [] {
    const char* name = std::getenv("FUZZ_TARGET");
    std::string names;
    for (const FuzzTarget& candidate : all_fuzz_targets()) {
      if (name != nullptr && candidate.name == name) return candidate;
      names += fmt::format(" {}", candidate.name);
    }
    fmt::print(stderr, "The fuzz targets are:{}\n", names);
    std::exit(2);
  }();
  return target;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  const FuzzTarget& target = chosen_target();
  const std::filesystem::path corpus = (*argv)[*argc - 1];
  if (!std::filesystem::is_directory(corpus)) return 0;
  int count = 0;
  for (const std::string& sample : target.samples()) {
    std::ofstream(corpus / fmt::format("sample-{}", ++count), std::ios::binary) << sample;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    chosen_target().feed({data, data + size});
  } catch (const BadInput&) {
    // A refusal is a right answer.
  }
  return 0;
}

}  // namespace twinlamp::testing
