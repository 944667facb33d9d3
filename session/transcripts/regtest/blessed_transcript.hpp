// Checking a game against a blessed transcript, and blessing that afresh.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "twinlamp/session/transcripts/regtest/test_files.hpp"

namespace twinlamp::regtest {

/// Gives the game for the file's `** game:` setting, which may be empty.
using GameLoader = std::function<std::shared_ptr<const Cartridge>(const std::string& name)>;

/// `text` is what the file holds. Throws `BadInput`, leaving the file alone, if it is no transcript
/// or if blessing it would lose something of its author's.
TestResult run_blessed_transcript(const std::filesystem::path& path, const std::string& text,
                                  const TestOptions& options, const GameLoader& load_game);

}  // namespace twinlamp::regtest
