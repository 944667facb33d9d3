// Where tests and benchmarks find their inputs, and where they may write.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace twinlamp::testing {

std::filesystem::path source_path(std::string_view relative);
std::filesystem::path build_path(std::string_view relative);

/// Our own stories, as this build compiled them. The probe's source is support/probe.inf.
std::string probe_story();
std::string tutorial_story();
/// The version 6 story in illustrated/, for programs that depend on the target `night_ferry`.
std::string night_ferry();

/// Other people's stories and transcripts are in the folder `shared`, beside the checkout.
std::filesystem::path shared_path(std::string_view relative);

/// Whether the file is missing. The test is then reported as skipped, or as failed where the
/// environment has `TWINLAMP_NO_SKIPS`, as in CI.
bool skipped_without(const std::filesystem::path& path);
bool has_skipped();

/// A new empty folder that is removed with everything in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  /// Makes a file inside, with any folders that it needs, and returns its path.
  std::filesystem::path write(std::string_view name, std::string_view contents) const;

 private:
  std::filesystem::path path_;
};

}  // namespace twinlamp::testing
