// What a session gives back each time that it stops.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "twinlamp/session/interface/dice.hpp"
#include "twinlamp/session/interface/screen.hpp"
#include "twinlamp/session/interface/sound.hpp"
#include "twinlamp/session/interface/styled_text.hpp"
#include "twinlamp/session/interface/wait.hpp"

namespace twinlamp {

/// The main window was wiped when the reply's text had reached byte `offset`.
struct Cleared {
  std::size_t offset = 0;
};

/// A whole screen as it stood before unread text scrolled off it. A frontend that pages shows each
/// in turn.
struct PageFilled {
  Screen screen;
};

/// A picture was shown when the reply's text had reached byte `offset`.
struct PictureShown {
  std::size_t offset = 0;
  Illustration picture;
};

struct Bleep {
  bool high = true;
};

/// The input was not understood. In a world it changed nothing. A story does not say what it
/// understood, so there this means a word outside its dictionary.
struct Missed {
  std::string unknown_word;  ///< Empty if each word was known.
};

struct Death {};

struct Ending {
  std::string id;
  bool won = false;
};

/// One of `Cartridge::achievements` has been earned, perhaps not for the first time.
struct Achieved {
  std::string id;
};

/// The file in the last `FileAnswer` could not be used, and the game goes on as it was. In a
/// story's first reply, the file is a Blorb that was made for another story.
struct FileRefused {
  std::string reason;
};

/// The cartridge made a mistake that play survives. Reported only with `SessionOptions::strict`.
struct Slip {
  std::string message;
};

/// A rule or script of a world failed, and its turn was undone. A player can play on, but whatever
/// judges a game must count this as a failure. It is always reported.
struct RuleFailed {
  std::string message;  ///< The file, the line and the cause.
};

using Event = std::variant<Cleared, PageFilled, Bleep, Sound, Missed, Death, Ending, Achieved,
                           FileRefused, Slip, RuleFailed, PictureShown>;

/// Names one of `Cartridge::passages`.
enum class PassageId : std::uint32_t {};

struct Reply {
  StyledText main;  ///< The main window's new text, with the prompt and without any echo.
  std::vector<Event> events;
  Wait wait;
  std::string transcript;           ///< New text for the transcript that the story keeps.
  std::string recording;            ///< New lines for the record of commands that it keeps.
  std::vector<Draw> draws;          ///< Only with `SessionOptions::trace`.
  std::vector<PassageId> passages;  ///< Those printed. Only with `SessionOptions::trace`.
  /// Which rules fired and why the others didn't, a line each. Only after `Session::explain`.
  std::vector<std::string> explanation;

  /// The first event of that kind, or null.
  template <class Kind>
  const Kind* find() const {
    for (const Event& event : events) {
      if (const Kind* found = std::get_if<Kind>(&event)) return found;
    }
    return nullptr;
  }
};

}  // namespace twinlamp
