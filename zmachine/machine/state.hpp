// Everything about a running machine that changes, as plain data. That includes whatever is half
// done, such as a read that waits for the player. So a machine can be copied or stored at any wait.
//
// Each `fields` lists the members that a snapshot stores, in order. The same list serves for
// writing and for reading: see formats/archive.hpp.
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
/// The story has quit.
struct Finished {};

/// The story did something that it cannot go on from.
struct Crashed {
  std::string message;

  void fields(auto& visit) { visit(message); }
};

/// The story waits for a line (the `read` opcode) or for a key (`read_char`).
struct Read {
  Address instruction = 0;
  bool wants_line = false;
  Word text_buffer = 0;   ///< The address for the line's letters.
  Word parse_buffer = 0;  ///< The address for the list of its words, or 0.
  Word tenths = 0;  ///< Tenths of a second between calls of the timer routine, or 0 for no timer.
  Word timer_routine = 0;
  std::string preloaded;   ///< What the story put in the buffer and has already printed.
  bool continued = false;  ///< A timer or sound routine has run since this read began.
  std::string typed;       ///< What the player had typed when it did.

  void fields(auto& visit) {
    visit(instruction, wants_line, text_buffer, parse_buffer, tenths, timer_routine, preloaded,
          continued, typed);
  }
};

/// The story wants a file to be read or written. The machine opens none itself.
struct FileRequest {
  enum class Purpose : Byte { save, restore, write_table, read_table, transcript, record, replay };

  Purpose purpose = Purpose::save;
  Address instruction = 0;
  Word table = 0;  ///< The part of memory that `write_table` or `read_table` is about.
  Word table_size = 0;
  std::string name;  ///< The story's suggestion, if any.
  bool ask_player = true;
  std::string contents;  ///< What is to be written.

  void fields(auto& visit) {
    visit(purpose, instruction, table, table_size, name, ask_player, contents);
  }
};

/// What the machine is doing, or is waiting for.
using Activity = std::variant<Running, Read, FileRequest, Finished, Crashed>;

/// A story can name routines to be called when a timer runs out, when a sound ends, or after so
/// many lines of text. This is what to go back to when such a routine returns.
struct Interrupt {
  enum class Cause : Byte { timer, sound, newline };

  Cause cause = Cause::timer;
  Word depth = 0;       ///< How many routines were running.
  Address address = 0;  ///< Of the next instruction.
  Activity activity;
  HeldText held;  ///< The rest of the text that was being printed.

  void fields(auto& visit) { visit(cause, depth, address, activity, held); }
};

/// Output stream 3, which sends printed text to a table in memory in place of the screen (7.1.2.1).
struct MemoryStream {
  Word table = 0;
  Word length = 0;        ///< Characters so far.
  Word wrap_columns = 0;  ///< If not 0, the text is broken into lines this long, for `print_form`.

  void fields(auto& visit) { visit(table, length, wrap_columns); }
};

/// Where text goes to and where input comes from (7.1, 10.2). Whether the transcript is on is kept
/// in the story's header, since the story may change it there.
struct Streams {
  bool to_screen = true;
  bool transcript_has_file = false;
  bool recording = false;               ///< The player's commands are being written to a file.
  std::vector<MemoryStream> to_memory;  ///< They nest, and only the last gets the text.
  std::string replay;    ///< A file of commands that is being read in place of the keyboard.
  Address replayed = 0;  ///< How many of its bytes have been read.

  void fields(auto& visit) {
    visit(to_screen, transcript_has_file, recording, to_memory, replay, replayed);
  }
};

/// The last effect, or the last music, that was started. Its number is 0 once it has been stopped.
struct PlayingSound {
  Word number = 0;
  Word finishing_routine = 0;
  Byte volume = 0;
  Byte repeats = 0;

  void fields(auto& visit) { visit(number, finishing_routine); }
};

/// All of the machine besides its memory and its stack. A story's own SAVE keeps none of this.
struct Surroundings {
  Activity activity;
  std::vector<Interrupt> interrupts;  ///< Those that are running, the innermost last.
  std::variant<SplitScreen, WindowedScreen> screen;
  Streams streams;
  PlayingSound sound;
  PlayingSound music;
  Point mouse;  ///< Where the last click landed.
  bool mouse_clicked = false;
  UndoHistory undo;  ///< Stored apart from the other fields, since it is compressed.

  void fields(auto& visit) {
    visit(activity, interrupts, screen, streams, sound, mouse, mouse_clicked);
    if (visit.version < 3) return;  // Earlier snapshots have no more.
    visit(sound.volume, sound.repeats, music, music.volume, music.repeats);
  }
};

struct MachineState {
  StateOfPlay game;  ///< Its address is that of the next instruction.
  Surroundings surroundings;
};

/// The bytes of a snapshot, in the newest format.
std::string encode_state(const Story& story, const MachineState& state);

/// Reads any format. Throws `FormatError` if the bytes are damaged, or are of another story.
MachineState decode_state(const Story& story, std::string_view bytes);

}  // namespace twinlamp::zmachine
