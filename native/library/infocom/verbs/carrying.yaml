# Taking things, and putting, giving and throwing them. An action's own rules come before those of
# the things involved, and `execute` after.
variables:
  load_limit: 100  # Wounds lower it.
  safe_handful: 7  # With more things than this in hand, each adds `fumble_odds` to a fumble.
  fumble_odds: 8

procedures:
  weight(thing):
    return: thing.size + sum(children(thing), thing == player and it is wearable and 1 or weight(it))

  # Returns whether the actor now has it. Only a deliberate TAKE explains itself, or can fumble.
  lift(thing, deliberate):
    - let: load = count(children(actor), it is not wearable)
    - first:
        - {if: actor is ghost or actor in thing, return: false}
        - {if: thing.parent is container and thing.parent is not open, return: false}
        - {if: thing is not portable, then: {if: deliberate, tell: scoff}}
        - {if: "withheld(thing, deliberate)", return: false}
        - if: thing.parent not in actor and weight(thing) + weight(actor) > load_limit
          then: {if: deliberate, say: "{too_heavy}{load_limit < 100 and too_heavy_wounded or '.'}"}
        - {if: deliberate and load > safe_handful and odds(fumble_odds * load), tell: fumble}
        - move_first: thing to actor
          set: thing.scenery = early and thing is scenery, thing.touched
          return: lifted(thing)
    - return: false

  # Returns whether the actor let go of the noun.
  let_go:
    - first:
        - {if: noun not in actor and noun.parent not in actor, tell: not_carried}
        - {if: noun not in actor and noun.parent is not open, tell: is_closed(noun)}
        - {move_first: noun to actor.parent, return: true}
    - return: false

  put_inside:
    first:
      - if: not (second is open or second is door or second is container or second is vehicle)
        tell: cannot_do
      - {if: second is not open, tell: put_in_closed, set: that = second}
      - {if: second == noun, tell: put_in_itself}
      - {if: noun in second, tell: put_in_already}
      - {if: weight(second) - second.size + weight(noun) > second.capacity, tell: no_room}
      - {move_first: noun to second, set: noun.touched, collect_points: noun, tell: done}

  need_in_hand: {if: "not inside(noun, actor)", tell: not_in_hand, then: stop, else: continue}

actions:
  take:
    rules:
      - {instead: take, when: noun in actor, tell: noun is wearable and already_worn or already_held}
      - instead: take
        when: noun.parent is container and noun.parent is not open
        tell: shut_away
      - instead: take
        when: second and second != ground and noun not in second
        tell: not_in_there
      - {instead: take, when: not second and actor in noun, tell: take_from_inside}
    execute: {if: "lift(noun, true)", tell: noun is wearable and now_wearing or taken}

  drop:
    rules:
      - {instead: drop, when: actor in noun, try: disembark noun, set: not abandoned}
    execute: {if: let_go(), tell: dropped}

  put:
    rules: [{instead: put, when: not unchecked(), then: need_in_hand}]
    execute: put_inside

  put_on:
    rules: [{instead: put_on, then: need_in_hand}]
    execute:
      if: second is surface
      then: put_inside
      else: {tell: no_surface}

  put_under: {execute: {tell: cannot_do}}
  put_behind: {execute: {tell: hide_behind}}
  wear: {execute: {if: noun is wearable, try: take noun, else: {tell: cannot_wear}}}

  give:
    rules: [{instead: give, then: need_in_hand}]
    execute:
      if: second is alive
      tell: gift_refused
      else: {tell: give_to_thing}

  give_reversed:
    rules:
      - {instead: give_reversed, try: "give second, noun", set: not abandoned}

  throw:
    execute:
      first:
        - {if: not let_go(), then: {if: not early, tell: huh}}
        - {if: second == me, write: "{throw_at_self}", then: end_orders, die: throw_at_self_end}
        - {if: second is alive, tell: throw_ducked}
        - tell: thrown

  # THROW NOUN NOUN.
  throw_overboard: {execute: {if: vessel() and not early, try: throw noun, else: {tell: huh}}}

  throw_off: {execute: {tell: cannot_throw_off}}

  shake:
    execute:
      first:
        - {if: noun is alive, tell: shake_person}
        - {if: noun is not portable, tell: shake_fixed}
        - {if: noun is not container or noun is open and not children(noun), tell: shaken}
        - if: noun is open
          do:
            - {for: thing in noun, set: thing.touched, spill: thing}
            - say: "{contents_spill}{here is dry and spill_on_land or spill_on_water}."
        - {if: children(noun), tell: rattles}
        - tell: no_rattle
