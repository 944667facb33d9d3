// A whole Z-machine: a story's memory, the processor that runs its code, and its screen and
// streams.
//
// The machine never waits for anything. `run` returns when the story needs something, `activity`
// says what, and the owner answers whenever it likes. One turn of a game goes like this:
//
//     machine.run(budget);             // Prints ">", and stops. The activity is now a `Read`.
//     machine.enter_line("look", {});  // The activity is `Running` again.
//     machine.run(budget);             // The reply is now in `machine.output`.
//
// Numbers in brackets, such as (6.1.2), are sections of the Z-Machine Standard 1.1.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "twinlamp/zmachine/formats/blorb.hpp"
#include "twinlamp/zmachine/machine/state.hpp"
#include "twinlamp/zmachine/processor/processor.hpp"
#include "twinlamp/zmachine/text/string_cache.hpp"

namespace twinlamp::zmachine {

/// Where the `random` opcode gets its numbers. The owner provides it, so that a story and a world
/// can be given the same ones.
class RandomSource {
 public:
  /// From 1 to `range`.
  virtual int draw(int range) = 0;
  /// The story has chosen a seed of its own (2.4.2).
  virtual void make_predictable(int seed) = 0;
  /// The story has restarted, or has asked for unpredictable numbers again.
  virtual void reset() = 0;

 protected:
  ~RandomSource() = default;
};

/// What the owner chooses. None of it is part of a saved game.
struct Settings {
  Dimensions screen;
  bool graphics = false;  ///< The player can see pictures and has a mouse.
  bool strict = false;    ///< Report the story's small mistakes, which slips.hpp lists.
  bool trace = false;     ///< List the addresses of the strings that are printed.
  /// A person is playing, so a story may be told the interpreter number that suits it best.
  bool interactive = false;
  std::optional<Byte> interpreter_number;  ///< The player's own choice, which comes first.
  /// How the frontend shows text in the default colours.
  Colour foreground = colour::white;
  Colour background = colour::black;
  PictureSampler sampler;
};

/// A key as a story sees it.
struct Keystroke {
  Byte code = zscii::newline;
  Point mouse;  ///< Where a click landed.
};

class Machine {
 public:
  /// The program, the resources and the dice must outlive this.
  Machine(Program& program, const Blorb& resources, RandomSource& dice, const Settings& settings);

  const Activity& activity() const { return surroundings.activity; }

  /// Runs while the activity is `Running`, for at most about `budget` instructions.
  void run(std::uint64_t budget);

  // Answers to a `Read`. Call `run` after each.

  /// `terminator` is the key that ended the line, which is usually Enter.
  void enter_line(std::string_view text, Keystroke terminator);
  void press_key(Keystroke key);
  /// The read's time is up, so the story's timer routine runs. `typed` is the line so far.
  void time_out(std::string_view typed);
  /// The effect or the music has played to its end, so its finishing routine runs.
  void finish_sound(std::string_view typed, bool is_music);

  /// The answer to a `FileRequest`: what was read, any text once a file has been written, or
  /// nothing if the player cancelled or it failed.
  void answer_file(std::optional<std::string_view> contents);

  void resize(Dimensions size);

  /// A copy of all that can change, unlike a story's own save, which has only memory and the stack.
  MachineState capture() const;
  /// The state must have been captured from this same story.
  void restore(const MachineState& state);

  // The rest is for the opcodes in opcodes/.

  /// Makes `next` the activity, so that `run` returns when the present instruction is done.
  void begin(Activity next);
  void restart();
  /// For the `save` and `save_undo` opcodes. `address` is that of the instruction's last part,
  /// which says where its result goes. A restore carries on from there, as if the save had returned
  /// again.
  StateOfPlay save_game(Address address) const;
  void restore_game(const StateOfPlay& game);
  /// Sets the activity aside, and calls one of the story's routines. The activity is taken up again
  /// when the routine returns, and any `held` text is then printed.
  void interrupt(Interrupt::Cause cause, Word routine, HeldText held = {});

  /// Calls `action` with the screen, which is a `WindowedScreen` in version 6 and otherwise a
  /// `SplitScreen`.
  decltype(auto) on_screen(auto action) {
    if (auto* split = std::get_if<SplitScreen>(&surroundings.screen)) return action(*split);
    return action(std::get<WindowedScreen>(surroundings.screen));
  }
  /// Null except in version 6.
  WindowedScreen* windows() { return std::get_if<WindowedScreen>(&surroundings.screen); }

  const Story& story;
  const Blorb& resources;
  RandomSource& dice;
  Settings settings;
  Memory memory;
  Processor processor;
  mutable StringCache strings;
  Surroundings surroundings;
  Output output;
  /// The last read instruction that was answered. A story has few, so it is usually the next too.
  std::optional<Instruction> last_read;

 private:
  void start();
  void do_pending_work();
  void finish_interrupt(Word result);
  void report_slips();
  /// Calls `action`. If that throws a `Fault`, the story has crashed at that instruction.
  void catch_fault(Address instruction, auto action);
  void crash(Address instruction, std::string_view cause);
};

}  // namespace twinlamp::zmachine
