// The results of test files, for a person and as JUnit XML.
#pragma once

#include <string>
#include <vector>

#include "twinlamp/frontends/reports/report.hpp"
#include "twinlamp/session/transcripts/regtest/test_files.hpp"

namespace twinlamp::frontends {

struct FileResults {
  std::string path;
  std::vector<TestResult> tests;
  std::string problem;  ///< Why the file could not be run, if it could not.
  double seconds = 0;
};

std::string results_text(const FileResults& file, const TextStyle& style);
std::string results_junit(const std::vector<FileResults>& files);

}  // namespace twinlamp::frontends
