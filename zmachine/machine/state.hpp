// Everything about a running machine that changes, as plain data. What is half done (a read, a
// request for a file, an interrupt) is data here too, never a place in the host's call stack.
#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "twinlamp/zmachine/machine/undo_history.hpp"
#include "twinlamp/zmachine/processor/state_of_play.hpp"
#include "twinlamp/zmachine/screen/split_screen.hpp"
#include "twinlamp/zmachine/screen/windowed_screen.hpp"

namespace twinlamp::zmachine {

struct Running {};
struct Finished {};

struct Crashed {
  std::string message;

  void fields(auto& visit) { visit(message); }
};

/// A `read` or a `read_char`, with its operands already evaluated.
struct Read {
  Address instruction = 0;
  bool wants_line = false;
  Word text_buffer = 0;
  Word parse_buffer = 0;
  Word tenths = 0;  ///< Of a second between calls of the timer routine, or 0.
  Word timer_routine = 0;
  std::string preloaded;   ///< What the story put in the buffer and has already printed.
  bool continued = false;  ///< An interrupt has come and gone.
  std::string typed;       ///< The line as it stood then.

  void fields(auto& visit) {
    visit(instruction, wants_line, text_buffer, parse_buffer, tenths, timer_routine, preloaded,
          continued, typed);
  }
};

struct FileRequest {
  enum class Purpose : Byte { save, restore, write_table, read_table, transcript, record, replay };

  Purpose purpose = Purpose::save;
  Address instruction = 0;
  Word table = 0;
  Word table_size = 0;
  std::string name;
  bool ask_player = true;
  std::string contents;

  void fields(auto& visit) {
    visit(purpose, instruction, table, table_size, name, ask_player, contents);
  }
};

using Activity = std::variant<Running, Read, FileRequest, Finished, Crashed>;

/// What to go back to when an interrupt routine returns.
struct Interrupt {
  enum class Cause : Byte { timer, sound, newline };

  Cause cause = Cause::timer;
  Word depth = 0;  ///< Of the routine that was interrupted.
  Address address = 0;
  Activity activity;
  HeldText held;

  void fields(auto& visit) { visit(cause, depth, address, activity, held); }
};

/// An open output stream 3.
struct MemoryStream {
  Word table = 0;
  Word length = 0;
  Word wrap_columns = 0;  ///< If not 0, the table is left as lines for `print_form`.

  void fields(auto& visit) { visit(table, length, wrap_columns); }
};

/// Whether the transcript is on is not here: that is a bit of Flags 2.
struct Streams {
  bool to_screen = true;
  bool transcript_has_file = false;
  bool recording = false;
  std::vector<MemoryStream> to_memory;
  std::string replay;  ///< Input stream 1, and how much of it has been read.
  Address replayed = 0;

  void fields(auto& visit) {
    visit(to_screen, transcript_has_file, recording, to_memory, replay, replayed);
  }
};

/// The last sound that was started in a channel. Its number is 0 once it has been stopped.
struct PlayingSound {
  Word number = 0;
  Word finishing_routine = 0;
  Byte volume = 0;
  Byte repeats = 0;

  void fields(auto& visit) { visit(number, finishing_routine); }
};

/// What a story's own save leaves out.
struct Surroundings {
  Activity activity;
  std::vector<Interrupt> interrupts;
  std::variant<SplitScreen, WindowedScreen> screen;
  Streams streams;
  PlayingSound sound;
  PlayingSound music;
  Point mouse;
  bool mouse_clicked = false;
  UndoHistory undo;  ///< Stored apart from the other fields, since it is compressed.

  void fields(auto& visit) {
    visit(activity, interrupts, screen, streams, sound, mouse, mouse_clicked);
    if (visit.version < 3) return;
    visit(sound.volume, sound.repeats, music, music.volume, music.repeats);
  }
};

struct MachineState {
  StateOfPlay game;  ///< Its address is that of the next instruction.
  Surroundings surroundings;
};

std::string encode_state(const Story& story, const MachineState& state);

/// Throws `FormatError` unless the bytes are a sound state of this story.
MachineState decode_state(const Story& story, std::string_view bytes);

}  // namespace twinlamp::zmachine
