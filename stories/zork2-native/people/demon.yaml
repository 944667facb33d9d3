# The demon of the black sphere, who does one service for ten treasures.
flags: [demon_paid]

variables:
  treasures_given: 0

tables:
  demon_thanks: [thanks_1, thanks_2, thanks_3, thanks_4, thanks_5, thanks_6, thanks_7, thanks_8, thanks_9]

things:
  pentagram:
    rules:
      - {instead: go_through, tell: enter_pentagram}
      - instead: [put, put_on]
        when: noun == black_sphere
        remove: black_sphere
        set: not demon.hidden
        move_first: demon to pentagram_room
        tell: demon_appears

  # These can be named in the pentagram room, so that the demon can be sent to them.
  distant_menhir:
    rules:
      - {instead: any, tell: menhir_elsewhere}
  distant_cerberus:
    rules:
      - {instead: any, tell: cerberus_elsewhere}

  demon:
    rules:
      - {instead: hello, as: [actor, noun], tell: greet_demon}
      - {instead: any, as: actor, when: not demon_paid, tell: demon_wants_fee, set: abandoned}
      - instead: any
        as: actor
        when: several and not doing(give_reversed)
        tell: demon_does_one_thing
        set: abandoned
      - instead: move
        as: actor
        when: noun == distant_menhir
        set: menhir_state = menhir_toppled
        tell: demon_moves_menhir
        then: dismiss_demon
      - {instead: take, as: actor, then: demon_takes}
      - {instead: give, as: actor, when: second == me, then: demon_brings}
      - {instead: attack, as: actor, then: demon_kills}
      - instead: [find, examine]
        as: actor
        say: "{demon_forbidden}{to_answer if doing(find) else to_examine}{demon_contract}"
      - {instead: any, as: actor, when: not doing(give_reversed), tell: demon_unable}

      - {instead: [exorcise, attack, destroy], tell: demon_laughs}
      - instead: give
        as: second
        do:
          - if: noun == steel_box and violin in steel_box
            say: "{demon_frowns}{looks_in_box if steel_box is open else opens_box}{demon_finds_violin}"
            vanish: steel_box
            set: noun = violin
          - first:
              - {if: noun is treasure, then: pay_demon}
              - {if: is_bomb(noun), then: demon_vanishes, tell: demon_given_bomb}
              - {vanish: noun, tell: demon_pockets}

procedures:
  # What the Wizard has stolen counts towards the fee.
  pay_demon:
    - {vanish: noun, set: treasures_given += 1, award: 2}
    - let: hoard = treasures_given + count(children(cabinet), it is treasure)
    - if: hoard >= 10
      set: demon_paid, wizard.description = wizard_dejected
      tell: demon_satisfied
      else: [{say: '"{demon_thanks[hoard]}"'}, {if: hoard == 8, tell: wizard_despairs}]

  demon_takes:
    first:
      - if: noun == distant_menhir
        remove: menhir
        set: menhir_state = menhir_gone
        tell: demon_takes_menhir
        then: dismiss_demon
      - {if: noun == wand, tell: demon_takes_wand, remove: wand, then: demon_vanishes}
      - {if: noun is portable, remove: noun, tell: demon_takes_thing, then: demon_vanishes}
      - tell: demon_cannot_take

  demon_brings:
    first:
      - {if: noun == wand, tell: demon_brings_wand, then: [defeat_wizard, demon_vanishes]}
      - if: noun == distant_menhir
        move_first: menhir to pentagram_room
        set: not menhir.scenery, menhir_state = menhir_aside
        tell: demon_brings_menhir
        then: dismiss_demon
      - {if: noun is portable, move_first: noun to pentagram_room, tell: demon_brings_thing, then: dismiss_demon}
      - tell: demon_cannot_bring

  demon_kills:
    first:
      - {if: noun == distant_cerberus, tell: demon_tries_dog}
      - {if: noun == wizard, tell: demon_kills_wizard, then: [defeat_wizard, dismiss_demon]}
      - {if: noun == me, then: [demon_vanishes, end_orders], die: demon_kills_you}
      - tell: demon_cannot_kill

  defeat_wizard: {remove: wizard, set: not wand.scenery, move_first: wand to here}

  dismiss_demon: [{tell: demon_departs}, demon_vanishes]

  # He stays in the room unseen, which is how the other rules know that he was ever freed.
  demon_vanishes: [{set: demon.hidden}, drop_line]
