#define CATCH_CONFIG_RUNNER
#include <cstdlib>

#include <catch2/catch.hpp>

#include "support/paths.hpp"

// CTest runs one test case at a time, and takes this exit code to mean that it was skipped.
constexpr int skipped_exit_code = 77;

int main(int argc, char** argv) {
  if (Catch::Session().run(argc, argv) != 0) return EXIT_FAILURE;
  if (!twinlamp::testing::has_skipped()) return EXIT_SUCCESS;
  return std::getenv("TWINLAMP_NO_SKIPS") != nullptr ? EXIT_FAILURE : skipped_exit_code;
}
