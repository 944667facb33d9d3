#include "twinlamp/zmachine/machine/sounds.hpp"

#include <utility>

namespace twinlamp::zmachine {

void control_sound(Machine& machine, SoundEffect sound, Word finishing_routine) {
  constexpr int last_bleep = 2;
  const BlorbSound* resource = machine.resources.sound(sound.number);
  Surroundings& now = machine.surroundings;
  if (sound.effect == SoundEffect::start && sound.number > last_bleep) {
    // The Lurking Horror asks for sound 4095 by mistake, which must not cut short a real one.
    if (resource == nullptr && machine.resources.has_sounds()) return;
    const int version = machine.memory.version();
    if (version <= 3 && resource != nullptr && resource->loops) {
      sound.repeats = SoundEffect::for_ever;
    }
    sound.is_music = resource != nullptr && resource->is_music();
    sound.has_routine =
        version >= 5 && sound.repeats != SoundEffect::for_ever && finishing_routine != 0;
    (sound.is_music ? now.music : now.sound) = {
        word(sound.number), sound.has_routine ? finishing_routine : word(0),
        static_cast<Byte>(sound.volume), static_cast<Byte>(sound.repeats)};
  } else if (sound.effect > SoundEffect::start) {
    for (PlayingSound* playing : {&now.sound, &now.music}) {
      if (sound.number == 0 || sound.number == playing->number) *playing = {};
    }
  }
  machine.output.report(sound);
}

void stop_sound(Machine& machine, PlayingSound& sound) {
  if (sound.number == 0) return;
  machine.output.report(SoundEffect{std::exchange(sound, {}).number, SoundEffect::stop});
}

void call_sound_routine(Machine& machine, PlayingSound& sound) {
  if (sound.finishing_routine == 0) return;
  machine.interrupt(Interrupt::Cause::sound, std::exchange(sound, {}).finishing_routine);
}

void end_sounds_for_script(Machine& machine) {
  if (machine.settings.interactive) return;
  call_sound_routine(machine, machine.surroundings.music);
  call_sound_routine(machine, machine.surroundings.sound);
}

}  // namespace twinlamp::zmachine
