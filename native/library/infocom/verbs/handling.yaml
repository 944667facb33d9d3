# Opening, lighting, breaking, consuming and otherwise working on things.
procedures:
  # For a door or lid with words of its own.
  swing_door(thing, opening, closing):
    first:
      - {if: doing(open) == (thing is open), tell: already_so}
      - {set: thing.open = doing(open), tell: doing(open) and opening or closing}

  meddle(opening):
    if: noun in everywhere and doing(wave, raise, lower)
    tell: not_present
    else: {say: "{opening}{noun}{to_no_end}"}

  is_water(thing): {return: thing == water or thing == open_water}

  consume:
    first:
      - if: noun is edible
        first:
          - {if: noun not in actor and noun.parent not in actor, tell: food_not_held}
          - {if: doing(drink), tell: drink_solid}
          - {write: "{eaten}", vanish: noun, then: newline}
      - {if: noun is not drinkable, tell: inedible}
      - {if: early and noun in shared_scenery, tell: drunk, vanish: noun}
      - {if: not early and open_water in here.shares, tell: drunk}
      - {if: not noun.parent if early else not accessible(noun.parent), tell: no_water}
      - {if: noun.parent not in actor, tell: vessel_not_held}
      - {if: noun.parent is not open, tell: vessel_closed}
      - {vanish: noun, tell: drunk}

actions:
  open:
    execute:
      - let: holds = noun is container and noun.capacity
      - let: inside_it = children(noun)
      - first:
          - {if: not holds and noun is not door, tell: how_to_open}
          - {if: noun is open, tell: already_open}
          - {if: not holds, set: noun.open, tell: opens}
          - set: noun.open, noun.touched
            first:
              - {if: not inside_it or noun is transparent, tell: opened}
              - if: count(inside_it) == 1 and inside_it[1] is not touched and inside_it[1].initial
                do: [{tell: opens}, {tell: "inside_it[1].initial"}]
              - {write: "{opening_reveals}", list_briefly: noun, say: .}

  close:
    execute:
      - let: holds = noun is not surface and noun.capacity
      - first:
          - {if: noun is not container and noun is not door, tell: how_to_open}
          - {if: not holds and noun is not door, tell: cannot_close}
          - {if: noun is not open, tell: already_closed}
          - {if: not holds, set: not noun.open, tell: door_closes}
          - set: not noun.open
            tell: closed
            then: {if: light and light_lost(), tell: now_dark}

  switch_on:
    execute:
      first:
        - {if: noun is not light_source and noun is flammable and not early, tell: say_burn}
        - {if: noun is not light_source, tell: cannot_switch_on}
        - {if: noun is lit, tell: already_on}
        - set: noun.lit
          tell: now_on
          then: {if: not light, do: [check_light, newline, look_around]}

  switch_off:
    execute:
      first:
        - {if: noun is not light_source, tell: cannot_switch_off}
        - {if: noun is not lit, tell: already_off}
        - do:
            - set: not noun.lit
            - {if: light, then: check_light}
            - tell: now_off
            - {if: not light, tell: now_dark}

  burn:
    rules:
      - {instead: burn, when: not second and not early, tell: burn_with_what}
      - {instead: burn, when: not (second is flame and second is lit), tell: burn_with_unlit}
    execute:
      first:
        - {if: noun is not flammable, tell: cannot_burn}
        - if: noun in actor or actor in noun
          let: grip = noun in actor and burnt_holding or burnt_inside
          move_first: actor to actor in noun and here or actor.parent
          vanish: noun
          write: "{burnt_too}{grip}"
          die: burnt_too_end
        - {vanish: noun, tell: burnt_up}

  destroy:
    rules:
      - instead: destroy
        when: second is not weapon and not unchecked()
        write: "{destroy_vainly}"
        first:
          - {if: second, write: "{a_word}{second}"}
          - write: "{bare_hands}"
        tell: destroy_vainly_end
    execute:
      if: noun is alive
      try: attack noun
      else: {tell: nice_try}

  cut:
    execute:
      first:
        - {if: noun is alive, try: "attack noun, second"}
        - {if: second is not weapon, tell: cut_with_blunt}
        - {if: noun is not flammable, tell: cut_solid}
        - {if: actor in noun, tell: cut_own_boat}
        - {vanish: noun, tell: cut_up}

  dig:
    execute:
      - set: second = second or hands
      - first:
          - {if: second is tool, tell: dig_slowly}
          - tell: dig_absurdly

  eat: {execute: consume}
  drink: {execute: consume}

  fill:
    rules:
      - instead: fill
        when: not second
        first:
          - {if: open_water in here.shares and early, tell: cannot_fill}
          - {if: open_water in here.shares, try: "fill noun, open_water"}
          - {if: water in actor.parent and not early, try: "fill noun, water"}
          - tell: nothing_to_fill_with
      - {instead: fill, when: not is_water(second) or early and second == water, try: "put second, noun"}
    execute: {tell: cannot_fill}

  pour_on:
    execute:
      first:
        - if: noun == water
          vanish: water
          first:
            - {if: second is flame and second is lit, tell: doused, set: "not second.lit, not second.flame"}
            - tell: splashed
        - tell: cannot_pour

  turn:
    rules:
      - instead: turn
        when: (not second or second == nothing_named) and not early and not turns_by_hand(noun)
        tell: turn_by_hand
      - {instead: turn, when: noun is not turnable, tell: cannot_turn}
    execute: {tell: no_effect}

  move:
    rules:
      - {instead: move, when: "inside(noun, actor)", tell: move_held}
    execute:
      if: noun is portable
      tell: move_in_vain
      else: {tell: cannot_move}

  squeeze: {execute: {tell: noun is alive and squeeze_person or squeeze_thing}}
  spray: {execute: {tell: noun is alive and squeeze_person or squeeze_thing}}
  spray_reversed: {execute: {try: "spray second, noun"}}
  knock: {execute: {tell: noun is door and knock_door or knock_thing}}
  launch: {execute: {tell: noun is vehicle and launch_by_word or launch_thing}}
  blow_in: {execute: {try: "inflate noun, lungs"}}
  kick: {execute: {meddle: kicking}}
  push: {execute: {meddle: pushing}}
  rub: {execute: {meddle: rubbing}}
  wave: {execute: {meddle: waving}}
  lower: {execute: {meddle: hoisting}}
  raise: {execute: {meddle: hoisting}}
  lock: {execute: {tell: lock_fails}}
  unlock: {execute: {tell: lock_fails}}
  plug: {execute: {tell: no_effect}}
  brush: {execute: {tell: brush_reply}}
  deflate: {execute: {tell: deflate_reply}}
  drink_from: {execute: {tell: drink_from_reply}}
  hatch: {execute: {tell: hatch_reply}}
  inflate: {execute: {tell: inflate_reply}}
  lean_on: {execute: {tell: lean_reply}}
  make: {execute: {tell: cannot_do}}
  melt: {execute: {tell: melt_reply}}
  oil: {execute: {tell: oil_reply}}
  pick: {execute: {tell: pick_reply}}
  pump: {execute: {tell: pump_how}}
  push_to: {execute: {tell: push_to_reply}}
  ring: {execute: {tell: ring_reply}}
  spin: {execute: {tell: spin_reply}}
  tie: {execute: {tell: tie_reply}}
  tie_up: {execute: {tell: tie_up_reply}}
  untie: {execute: {tell: untie_reply}}
  wind: {execute: {tell: wind_reply}}
