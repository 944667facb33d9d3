# The stories of 1984 and before, which are known by having no OOPS. This file is laid over the rest
# of the library for them. Their smaller differences are where the other files test `early`.
borrow:
  only_without_word: oops

  grammar:
    parser: early
    longest_line: 99
    words: {again: []}
    actions:
      again: again
      is_in: is _ in _

  strings:
    now_superbrief: ~lmnsyq
    which_word: ~63mv7m
    guess_hands: ~v1v629
    see_none: ~esbf0o
    see_none_end: ~uw0c94
    actor_sees_none: ~d4jpn8 actor ~um871x
    actor_sees_none_end: ~b9nlzy
    contents_spill: ~7sdg14 noun ~hhx2os
    no_water: ~wu8v7l
    banner: ~512qnd or ~hxl84k or ~lua4hb
    rights_reserved: ~cfgbtd
    release_line: ~ftzgxa story_release ~7d9qx3 story_serial
    nothing_to_tell: ~d4jpn8 noun ~l5dzmt
    out_of_sight(thing): ~2xwttz thing ~kk6n9o
    it_is_on: ~cuuft1 ~qyxx3k ~h67bfy second .
    it_is_in: ~cuuft1 ~i3gxwe ~h67bfy second .
    it_is_not: ~u0uim8

  # What only the later stories have occasion to say.
  lacks: [
    no_referent_to_hold, oops_no_word, oops_quoted, oops_extra_words, oops_no_mistake, again_nothing,
    again_half_said, again_failed, again_run_on, ask_what_next, say_burn, burn_with_what,
    turn_by_hand, bad_seed, play_person, play_person_end, throw_self, talk_to_sailor, examine_sailor,
   ]

tables:
  early: true

variables:
  # IT means nothing outside the room in which it was last given a meaning.
  that_room: none
  that_there: none
  stale_noun: none  # The last command's.
  # What AGAIN does.
  last_action: none
  last_noun: none
  last_second: none

texts:
  ask_which_start: "{which_word} "
  one_absent: "{see_none} {absent_words()}{see_none_end}"
  absent_to_actor: "{actor_sees_none} {absent_words()}{actor_sees_none_end}"

rules:
  # GO with a thing takes no notice of it, and finds the last command's noun still there.
  - before: head_for
    when: noun != absent_thing or stale_noun != absent_thing
    set: noun = stale_noun if stale_noun != absent_thing
  - before: any
    when: noun and noun != pronoun and second != pronoun and not doing(go, head_for)
    set: that_there = noun, that_room = here

procedures:
  has_referent:
    - {if: that != that_there, set: "that_there = that, that_room = here"}
    - return: that and that_room == here

  note_command:
    - has_referent
    - {if: not doing(head_for), set: stale_noun = noun if not doing(go)}
    - if: not doing(again, go, head_for, save, restore, score, version)
      set: last_action = action, last_noun = noun, last_second = second

  is_gone(thing):
    - {if: not thing or thing == nothing_named, return: false}
    - return: thing is hidden or not thing.parent and not any(every('room'), thing in it.mentions)

  count_move: {set: moves = (moves + 1) % 1000}

  game_over: [show_score, quit, halt]

  guessed(thing, preposition):
    first:
      - {if: thing == me, return: false}
      - {if: not preposition and thing == hands, write: (}
      - {if: not preposition, say: "({thing})"}
      - do:
          - write: "({preposition}{guess_of if preposition == 'out'}"
          - if: thing == hands
            tell: guess_hands
            else: {say: " {the_word}{thing})"}

actions:
  again:
    execute:
      first:
        - {if: not last_action, try: verbose}
        - {if: is_gone(last_second), tell: out_of_sight(last_second), set: abandoned}
        - {if: is_gone(last_noun), tell: out_of_sight(last_noun), set: abandoned}
        - attempt(last_action, last_noun, last_second)

  is_in:
    execute: {tell: noun not in second and it_is_not or second is surface and it_is_on or it_is_in}
