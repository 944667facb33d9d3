// Plays one RegTest test and makes its checks.
#pragma once

#include "twinlamp/session/transcripts/regtest/regtest_file.hpp"
#include "twinlamp/session/transcripts/regtest/test_files.hpp"

namespace twinlamp::regtest {

/// Throws `BadInput` if the test's includes cannot be followed.
TestResult run(const File& file, const Test& test, const Cartridge& cartridge,
               const PlayerOptions& options);

}  // namespace twinlamp::regtest
