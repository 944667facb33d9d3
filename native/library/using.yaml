# Switches, flames and food, and the actions that do nothing until a rule says so.

procedures:
  flame_for(thing):
    return: >-
      second or first(in_sight(none), it is burning and it != thing and not barrier(actor, it))

  check_flame():
    - {if: not flame_for(noun), refuse: no_flame}
    - {if: flame_for(noun) is not burning or flame_for(noun) == noun, refuse: not_flame}

actions:
  switch_on:
    touches: noun
    rules:
      - {instead: switch_on, when: noun is self_lighting and noun is not switchable, try: light noun}
    validate:
      - {if: noun is not switchable, refuse: switch_cannot}
      - {if: noun is on, refuse: switch_on_already}
    execute: [{set: noun.on}, {if: noun is lamp, set: noun.lit}]
    report: {tell: switch_on_done}
  switch_off:
    touches: noun
    validate:
      - {if: noun is not switchable, refuse: switch_cannot}
      - {if: noun is not on, refuse: switch_off_already}
    execute: [{set: not noun.on}, {if: noun is lamp, set: not noun.lit}]
    report: {tell: switch_off_done}
  light:
    needs_trait: lightable
    touches: [noun, second]
    rules:
      - {instead: light, when: noun is lamp, try: switch_on noun}
      - instead: light
        when: noun is flammable and noun is not lightable
        try: burn noun, second
    validate:
      - {if: noun is burning, refuse: light_already}
      - {if: noun is not lightable, refuse: light_cannot}
      - {if: noun is not self_lighting, check_flame: }
    execute: {set: "noun.burning, noun.lit"}
    report: {tell: light_done}
  extinguish:
    needs_trait: burning
    touches: noun
    rules:
      - {instead: extinguish, when: noun is lamp, try: switch_off noun}
    validate: {if: noun is not burning, refuse: extinguish_cannot}
    execute: {set: "not noun.burning, not noun.lit"}
    report: {tell: extinguish_done}
  burn:
    needs_trait: flammable
    touches: [noun, second]
    rules:
      - {instead: burn, when: noun is lightable, try: "light noun, second"}
    validate:
      - {if: "noun is not flammable or inside(actor, noun)", refuse: light_cannot}
      - check_flame
    execute: [{spill_contents: noun}, {free_ropes_from: noun}, {remove: noun}]
    report: {tell: burn_done}
  eat:
    touches: noun
    validate:
      - {if: noun is not edible, refuse: eat_cannot}
      - {if: keeper(noun) and keeper(noun) != actor, refuse: take_kept(keeper(noun))}
    execute: [{free_ropes_from: noun}, {remove: noun}]
    report: {if: action == group_action, set: group_done += noun, else: {tell: eat_done}}
  set_to:
    touches: noun
    validate: {if: noun is not settable, refuse: set_cannot}
    execute: {set: noun.setting = second}
    report: {tell: set_done}

  push: {touches: noun, report: {tell: nothing_happens}}
  pull: {touches: noun, report: {tell: nothing_happens}}
  move:
    needs_trait: [under, behind]
    touches: noun
    execute: {if: not discover(noun.under + noun.behind), tell: nothing_happens}
  turn: {touches: noun, report: {tell: nothing_happens}}
  raise: {touches: noun, report: {tell: nothing_happens}}
  lower: {touches: noun, report: {tell: nothing_happens}}
  rub: {touches: noun, report: {tell: rub_done}}
  wave: {holds: noun, report: {tell: noun and wave_thing_done or wave_done}}
  knock: {touches: noun, report: {tell: knock_done}}
  cut: {touches: noun, holds: second, validate: {refuse: cut_cannot}}
  dig: {touches: noun, holds: second, validate: {refuse: dig_cannot}}
  break: {touches: noun, holds: second, validate: {refuse: break_cannot}}
  sleep: {validate: {refuse: sleep_cannot}}
  sing: {report: {tell: sing_done}}
