# What the Infocom parser asks of the world, and all that it says.
variables:
  typed_number: 0
  next_words: none
  # What the player called things that are not here. The second phrase is the first to be read.
  first_absent: none
  last_absent: none

procedures:
  begin_sentence(chained):
    set: first_absent = none
    first:
      - {if: not chained, then: check_light}
      - {if: actor == player and not superbrief and not spoke_last, then: newline}

  can_see: [{if: action, set: not spoke_last}, {return: light}]

  # Naming what is not here is a command like any other, and takes a turn.
  stand_in(phrase):
    - {if: not light and (early or not doing(tell)), tell: too_dark_to_find, return: none}
    - set: first_absent = first_absent or phrase, last_absent = phrase
    - return: absent_thing

  absent_words: {return: noun == absent_thing and last_absent or first_absent}

  referent(myself): {return: myself and me or has_referent() and that}

  # Picking a thing up on the way goes through none of its rules.
  secure(named_thing, take, must_have):
    - let: thing = that if early and named_thing == pronoun else meant(named_thing)
    - {if: thing == pronoun, tell: no_referent_to_hold, return: false}
    - {if: "actor != player or thing == hands or thing == me and not early or inside(thing, player)", return: true}
    - {if: "take and thing is not guarded and lift(thing, false)", tell: taken_first, return: true}
    - {if: not must_have, return: true}
    - if: thing == absent_thing
      tell: lacks_that
      else: {tell: lacks(thing)}
    - return: false

  unknown_word(word):
    if: spoke_last
    tell: nothing_happens
    else: {tell: word_unknown(word)}

  misused_word(word):
    if: spoke_last
    tell: nothing_happens
    else: {tell: word_misused(word)}

  only_one(verb, indirect):
    - write: "{only_one_start}"
    - {if: indirect, write: "{only_one_indirect}"}
    - tell: only_one_end(verb)

  ask_what(verb, phrase, definite, preposition):
    - write: "{ask_what_start}{verb}"
    - {if: phrase, write: " {definite and the_word or none}{phrase}"}
    - {if: preposition, write: " {preposition}"}
    - say: "?"

  ask_which(phrase, things):
    - write: "{ask_which_start}{phrase}{ask_which_middle}"
    - let: left = count(things)
    - for: thing in things
      write: "{the_word}{thing}"
      set: left -= 1
      first:
        - {if: left == 1 and count(things) == 2, write: "{or_word}"}
        - {if: left == 1, write: ",{or_word}"}
        - {if: left > 1, write: ", "}
    - say: "?"

  guessed(thing, preposition):
    first:
      - {if: not preposition, say: "({thing})"}
      - do:
          - write: "({preposition}"
          - {if: "preposition == 'out'", write: "{guess_of}"}
          - if: thing == hands
            say: " {guess_hands})"
            else: {say: " {the_word}{thing})"}

  picked(thing): {tell: picked_one(thing)}
  empty_line: {tell: pardon}
  too_many_clauses: {tell: too_many_nouns}
  order_without_comma: {tell: how_to_give_orders}
  no_verb: {tell: verb_missing}
  no_such_pattern: {tell: sentence_unknown}
  unanswerable: {tell: question_refused}
  order_unclear: {tell: actor_puzzled}
  noun_missing: {tell: noun_wanted}
  oops_alone: {tell: oops_no_word}
  oops_in_quotes: {tell: oops_quoted}
  oops_too_long: {tell: oops_extra_words}
  oops_needless: {tell: oops_no_mistake}
  again_first: {tell: again_nothing}
  again_fragment: {tell: again_half_said}
  again_mistake: {tell: again_failed}
  again_muddled: {tell: again_run_on}
