// A whole Z-machine. It runs until the story needs something, and `activity` then says what.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "twinlamp/zmachine/formats/blorb.hpp"
#include "twinlamp/zmachine/machine/state.hpp"
#include "twinlamp/zmachine/processor/processor.hpp"
#include "twinlamp/zmachine/text/string_cache.hpp"

namespace twinlamp::zmachine {

/// The random numbers of whoever owns the machine.
class RandomSource {
 public:
  virtual int draw(int range) = 0;
  virtual void make_predictable(int seed) = 0;
  virtual void reset() = 0;

 protected:
  ~RandomSource() = default;
};

struct Settings {
  Dimensions screen;
  bool graphics = false;     ///< The player can see pictures and has a mouse.
  bool strict = false;       ///< Report slips.
  bool trace = false;        ///< List the strings that are printed.
  bool caching = true;       ///< Off only to test that it changes nothing.
  bool interactive = false;  ///< A person is playing, so the catalogue may choose the interpreter.
  std::optional<Byte> interpreter_number;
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
  /// The story, the resources and the dice must outlive this.
  Machine(const Story& story, const Blorb& resources, RandomSource& dice, const Settings& settings);

  const Activity& activity() const { return surroundings.activity; }

  /// Runs while the activity is `Running`, for at most about `budget` instructions.
  void run(std::uint64_t budget);

  // Each of these answers the activity. `run` then carries on.

  void enter_line(std::string_view text, Keystroke terminator);
  void press_key(Keystroke key);
  void time_out(std::string_view typed);
  void finish_sound(std::string_view typed, bool is_music);
  /// Empty if the file could not be had.
  void answer_file(std::optional<std::string_view> contents);

  void resize(Dimensions size);

  MachineState capture() const;
  /// The state is of this story.
  void restore(const MachineState& state);

  // For the slow opcodes.

  /// Stops at the end of this instruction, to wait.
  void begin(Activity next);
  void restart();
  /// `address` is where the instruction that saves has its result.
  StateOfPlay save_game(Address address) const;
  void restore_game(const StateOfPlay& game);
  void interrupt(Interrupt::Cause cause, Word routine, HeldText held = {});

  /// Calls `action` with whichever screen model this version has.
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

 private:
  void start();
  void attend();
  void finish_interrupt(Word result);
  void report_slips();
  void guard(Address instruction, auto action);
  void crash(Address instruction, std::string_view cause);
};

}  // namespace twinlamp::zmachine
