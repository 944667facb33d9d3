# A command, from the parser's handing it over to the end of its turn.
flags:
  - abandoned   # The command went so wrong that the rest of the line is dropped.
  - several     # The command names more than one thing for a slot.
  - spoke_last  # The last verb that was understood was SAY.

variables:
  that: none        # What "it" means.
  next_word: none   # The first word of the rest of the line.
  addressee: none   # Who is to obey the rest of the line.
  wielded: none     # The second thing of the last command that named any.
  moves: 0

events:
  turn_end: {}  # Raised for the room or boat that the actor is directly in.

rules:
  - before: any
    do:
      - {if: noun == pronoun or second == pronoun, tell: no_referent, set: abandoned, then: stop}
      - {if: "noun and not doing(go, head_for)", set: that = noun}
      - if: noun == absent_thing or second == absent_thing
        first:
          - {if: noun == second, tell: both_absent}
          - {if: actor == player, tell: one_absent, then: drop_line}
          - {tell: absent_to_actor, then: drop_line}
        then: stop

procedures:
  carry_out(nouns, seconds, all, itemised, next):
    - set: next_word = next, addressee = none, spoke_last = doing(say), not abandoned, not several
    - first:
        - {if: "sort_of(nouns) != 'list'", do: "attempt(action, noun)"}
        - if: count(nouns) == 1 and count(seconds) <= 1 and not itemised
          act_on: meant(nouns[1]), meant(seconds[1])
        - {if: nouns, act_on_each: "nouns, seconds, all, itemised"}
        - {if: light, tell: nothing_left}
        - tell: nothing_left_dark
    - end_turn
    - return: addressee

  has_referent: {return: accessible(that)}
  meant(thing): {return: thing == pronoun and has_referent() and that or thing}

  act_on(thing, other):
    - set: noun = thing, second = other, wielded = other
    - attempt(action, thing, other)

  act_on_each(nouns, seconds, all, itemised):
    - let: by_second = count(nouns) == 1 and count(seconds) > 1
    - let: items = by_second and seconds or nouns
    - let: referent_before = meant(pronoun)
    - let: missing = 0
    - let: acted = false
    - set: several = count(items) > 1
    - for: item in items
      do:
        - {if: abandoned, return: none}
        - let: thing = by_second and nouns[1] or item
        - let: other = by_second and item or seconds[1]
        - {if: thing == pronoun, set: thing = meant(referent_before)}
        - {if: other == pronoun, set: other = meant(referent_before)}
        - first:
            - {if: thing == absent_thing, set: missing += 1}
            - if: not (doing(take) and passed_over(thing, other, all, itemised))
              let: shown = by_second and other or thing
              write: "{shown == pronoun and that or shown}: "
              set: acted
              act_on: thing, other
    - first:
        - {if: abandoned, return: none}
        - {if: missing, report_missing: "missing, missing < count(items)"}
        - {if: not acted, tell: nothing_to_take}

  # TAKE ALL says nothing of what is fixed in place, or inside something that was not named.
  passed_over(thing, source, all, itemised):
    - {if: source and itemised and thing not in source, return: true}
    - let: holder = thing.parent
    - let: at_hand = holder in [actor, room_of(actor)] or holder is surface
    - {if: not early and (holder == actor.parent or holder == source), set: at_hand}
    - return: all and not (at_hand and (thing is portable or thing is guarded))

  report_missing(missing, others):
    - write: "{sentence_start}"
    - {if: others, write: "{missing_other}"}
    - if: missing == 1
      tell: missing_one
      else: {say: "{missing_noun}s{missing_many}"}

  end_turn:
    - {if: addressee == player, set: actor = player}
    - if: abandoned
      then: drop_line
      else: {raise: turn_end for actor.parent}
    - note_command
    - before_clock
    - if: >-
        not doing(tell, verbose, brief, superbrief, version, score, save, restore, restart, quit,
        script, unscript)
      then: pass_time

  note_command: []

  drop_line: [interrupt, {set: next_word = none}]

  # The character who was under orders is done with, and the player acts again from here on.
  end_orders: {set: "actor = player, addressee = player"}

  # Goes that way as part of another action, which does not fail with it.
  stray(way): [{try: go way}, {set: not abandoned}]
