// Test files in the format of Andrew Plotkin's RegTest: named tests, each a list of inputs with
// checks on the replies.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "twinlamp/session/interface/input.hpp"
#include "twinlamp/session/interface/screen.hpp"
#include "twinlamp/session/transcripts/pattern.hpp"

namespace twinlamp::regtest {

struct Check {
  int line = 0;
  std::string text;
  std::optional<Pattern> pattern;  ///< Made from `text`, if that is one.
  std::size_t count = 1;           ///< The text must appear at least this often.
  bool inverted = false;
  bool status = false;
  bool vital = false;
  bool failure = false;  ///< A rule is meant to fail in this turn, with this text in its message.
};

struct FileName {
  std::string name;
};

struct Include {
  std::string test;
};

/// Leaves the game as it is, so that the last reply can be checked again.
struct Refresh {};

struct Step {
  int line = 0;
  std::string text;  ///< As it was written.
  std::variant<Input, FileName, ScreenSize, Refresh, Include> action;
  std::vector<Check> checks;
};

/// From the `**` lines of the file, or of one test.
struct Settings {
  std::string game;
  std::optional<std::uint32_t> seed;
  std::vector<Step> first_steps;
  /// From `** remformat: yes`. RegTest then sees the game as a Glk library shows it: a reply starts
  /// with the command, and a line does not do where a key or a file is wanted.
  bool uses_glk = false;
};

struct Test {
  std::string name;
  Settings settings;
  std::vector<Check> opening_checks;
  std::vector<Step> steps;

  /// Such a test is only for including in others.
  bool is_partial() const { return name.starts_with('-') || name.starts_with('_'); }
};

struct File {
  std::string name;
  std::vector<Test> tests;

  /// The test's steps with each include preceded by the steps that it names. Throws `BadInput` if
  /// one is missing or includes itself.
  std::vector<const Step*> steps_of(const Test& test) const;
};

/// `name` is what errors call the text. Throws `BadInput`.
File parse(std::string text, const std::string& name);

}  // namespace twinlamp::regtest
