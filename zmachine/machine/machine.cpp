#include "twinlamp/zmachine/machine/machine.hpp"

#include <utility>

#include <fmt/core.h>

#include "twinlamp/zmachine/machine/capabilities.hpp"
#include "twinlamp/zmachine/machine/reading.hpp"
#include "twinlamp/zmachine/machine/saving.hpp"
#include "twinlamp/zmachine/machine/sounds.hpp"
#include "twinlamp/zmachine/story/catalogue.hpp"

namespace twinlamp::zmachine {
namespace {

constexpr std::size_t most_text_between_waits = 16 << 20;

/// The bits of the header's Flags 2 that a restart, a restore or an undo leaves as they are
/// (6.1.2).
constexpr Word flags_kept_by_restore = header::transcripting | header::fixed_pitch;

/// Such as "at address $585B, opcode div: it divided by zero".
std::string describe_mistake(const Memory& memory, Address address, std::string_view cause) {
  const Opcode* opcode = parse_instruction(memory, address).opcode;
  const std::string name =
      opcode != nullptr ? std::string(opcode->name) : fmt::format("${:02X}", memory.byte(address));
  return fmt::format("at address ${:04X}, opcode {}: {}", address, name, cause);
}

/// Whether a version 6 screen is to be reported each time that it fills, for a frontend to pause
/// at.
bool has_pages(const Settings& settings) {
  return settings.graphics && settings.screen.rows != Dimensions::endless;
}

/// The new memory has a header too, so what the interpreter says there must be written again.
void replace_memory(Machine& machine, std::span<const Byte> bytes) {
  const Word kept = machine.memory.flags2() & flags_kept_by_restore;
  machine.memory.replace_dynamic(bytes);
  machine.memory.set_flags2(flags_kept_by_restore, false);
  machine.memory.set_flags2(kept, true);
  machine.surroundings.interrupts.clear();
  announce_capabilities(machine);
}

}  // namespace

Machine::Machine(Program& program, const Blorb& blorb, RandomSource& random, const Settings& chosen)
    : story(program.story()),
      resources(blorb),
      dice(random),
      settings(chosen),
      memory(program.memory()),
      processor(*this, program, memory),
      strings(memory, program.text()) {
  memory.set_flags2(header::transcripting, false);
  catch_fault(story.header_word(header::start), [&] { start(); });
}

void Machine::start() {
  if (story.version() == 6) {
    const CatalogueEntry* known = find_in_catalogue(story.identity());
    surroundings.screen = WindowedScreen(
        settings.screen, {.pages = has_pages(settings),
                          .late_newline_interrupt = known && known->quirks.late_newline_interrupt});
  } else {
    surroundings.screen = SplitScreen(settings.screen, story.version() <= 3);
  }
  surroundings.streams.to_screen = true;
  surroundings.streams.to_memory.clear();
  stop_sound(*this, surroundings.sound);
  stop_sound(*this, surroundings.music);
  replace_memory(*this, story.bytes().first(story.dynamic_size()));
  processor.load_stack({});
  // Version 6 starts by calling a routine, and the others at a bare instruction (5.4, 5.5).
  if (story.version() == 6) {
    processor.call_interrupt(story.header_word(header::start));
  } else {
    processor.jump(story.header_word(header::start));
  }
}

void Machine::restart() {
  dice.reset();
  output.report(Cleared{output.text.size()});
  start();
}

void Machine::catch_fault(Address instruction, auto action) {
  try {
    action();
  } catch (const Fault& fault) {
    crash(instruction, fault.what());
  }
}

void Machine::crash(Address instruction, std::string_view cause) {
  surroundings.activity = Crashed{describe_mistake(memory, instruction, cause)};
  surroundings.interrupts.clear();
  processor.load_stack({});
}

void Machine::run(std::uint64_t budget) {
  try {
    do_pending_work();
    for (std::uint64_t spent = 0; spent < budget && std::holds_alternative<Running>(activity());) {
      spent += processor.run(budget - spent);
      const std::optional<Failure>& failure = processor.failure();
      failure ? crash(failure->instruction, failure->cause) : do_pending_work();
    }
  } catch (const Fault& fault) {
    crash(processor.address(), fault.what());
  }
  if (settings.strict) report_slips();
}

// The processor runs many instructions at a time, and stops early when one of them needs something
// that only the machine can do. Each such thing is looked for here.
void Machine::do_pending_work() {
  if (output.text.size() + output.transcript.size() > most_text_between_waits) {
    output.transcript.clear();
    throw Fault("it printed more than 16 MB without waiting for input");
  }
  if (const auto result = processor.interrupt_result();
      result && std::holds_alternative<Running>(activity())) {
    finish_interrupt(*result);
  }
  play_recorded_input(*this);
  if (WindowedScreen* screen = windows(); screen != nullptr && screen->interrupt_is_due()) {
    HeldText held = screen->take_held_text();
    const Word routine = held.routine;
    interrupt(Interrupt::Cause::newline, routine, std::move(held));
  }
  // A story may start a transcript just by setting this bit of the header (7.3).
  if ((memory.flags2() & header::transcripting) != 0 && !surroundings.streams.transcript_has_file &&
      std::holds_alternative<Running>(activity())) {
    surroundings.activity = FileRequest{FileRequest::Purpose::transcript};
  }
}

void Machine::report_slips() {
  SlipLog& log = processor.slips();
  for (std::size_t kind = 0; kind < log.size(); ++kind) {
    if (const Address address = std::exchange(log[kind], 0)) {
      output.report(Slipped{describe_mistake(memory, address, slip_descriptions[kind])});
    }
  }
}

void Machine::begin(Activity next) {
  surroundings.activity = std::move(next);
  processor.stop();
}

void Machine::interrupt(Interrupt::Cause cause, Word routine, HeldText held) {
  surroundings.interrupts.push_back({cause, word(processor.depth()), processor.address(),
                                     std::exchange(surroundings.activity, Running{}),
                                     std::move(held)});
  processor.call_interrupt(routine);
}

void Machine::finish_interrupt(Word result) {
  // The machine also calls a version 6 story's main routine, and the game ends if that returns.
  if (surroundings.interrupts.empty()) {
    surroundings.activity = Finished{};
    return;
  }
  Interrupt finished = std::move(surroundings.interrupts.back());
  surroundings.interrupts.pop_back();

  processor.jump(finished.address);
  surroundings.activity = std::move(finished.activity);
  if (WindowedScreen* screen = windows()) screen->resume(finished.held, output);
  if (const auto* read = std::get_if<Read>(&activity())) {
    // A timer routine returns true to end the read that it interrupted.
    if (finished.cause == Interrupt::Cause::timer && result != 0) abandon_read(*this, *read);
  }
}

void Machine::enter_line(std::string_view text, Keystroke terminator) {
  const Read& read = std::get<Read>(activity());
  catch_fault(read.instruction, [&] { finish_line(*this, read, text, terminator); });
}

void Machine::press_key(Keystroke key) {
  const Read& read = std::get<Read>(activity());
  catch_fault(read.instruction, [&] { finish_key(*this, read, key); });
}

void Machine::time_out(std::string_view typed) {
  Read& read = std::get<Read>(surroundings.activity);
  catch_fault(read.instruction, [&] { run_timer(*this, read, typed); });
}

void Machine::finish_sound(std::string_view typed, bool is_music) {
  Read& read = std::get<Read>(surroundings.activity);
  read.continued = true;
  read.typed = typed;
  PlayingSound& sound = is_music ? surroundings.music : surroundings.sound;
  catch_fault(read.instruction, [&] { call_sound_routine(*this, sound); });
}

void Machine::answer_file(std::optional<std::string_view> contents) {
  const auto request = std::get<FileRequest>(std::exchange(surroundings.activity, Running{}));
  catch_fault(request.instruction, [&] { finish_file_request(*this, request, contents); });
}

void Machine::resize(Dimensions size) {
  settings.screen = size;
  // A restored screen has the setting of the frontend that saved it, which may not be this one.
  if (WindowedScreen* screen = windows()) screen->set_pages(has_pages(settings));
  const Dimensions before = on_screen([&](auto& screen) {
    const Dimensions old = screen.size();
    screen.resize(size);
    return old;
  });
  if (before == on_screen([](auto& screen) { return screen.size(); })) return;
  announce_capabilities(*this);
  if (story.version() == 6) memory.set_flags2(header::redraw, true);
}

StateOfPlay Machine::save_game(Address address) const {
  return {{memory.dynamic().begin(), memory.dynamic().end()}, processor.save_stack(), address};
}

void Machine::restore_game(const StateOfPlay& game) {
  stop_sound(*this, surroundings.sound);
  replace_memory(*this, game.memory);
  processor.load_stack(game.stack);
  // From version 4, `save` now gives 2, which means "restored". Before that it branches as if it
  // had succeeded, and the upper window goes (8.6.1.3).
  if (story.version() > 3) return processor.store_at(game.address, 2);
  on_screen([](auto& screen) { screen.split(0); });
  processor.branch_at(game.address, true);
}

MachineState Machine::capture() const { return {save_game(processor.address()), surroundings}; }

void Machine::restore(const MachineState& state) {
  memory.replace_dynamic(state.game.memory);
  processor.load_stack(state.game.stack);
  processor.jump(state.game.address);
  surroundings = state.surroundings;
  output.clear();
  resize(settings.screen);
  // A game that was begun under another theme, or on another interpreter number, is told of these.
  if (settings.interactive) announce_capabilities(*this);
}

}  // namespace twinlamp::zmachine
