# The wand in the player's hands: it is pointed at a thing, and then a word is said.
flags: [spell_spent]  # The spell has no ending to announce.

variables:
  aimed_at: none
  aimed_in: none
  incantation: none  # The word, as the dictionary has it.
  enchanted: none

things:
  wand:
    rules:
      - {instead: [take, put, give], when: self in wizard, tell: wand_snatched}
      - {instead: wave, when: second == grue, tell: wand_at_grue}
      - instead: [wave, rub, raise]
        first:
          - {if: noun == self and self not in actor, tell: wand_not_held}
          - if: aimed_at or incantation or enchanted
            then: {if: odds(5), die: wand_explodes, else: {tell: wand_recharging}}
          - {if: doing(raise), tell: wand_vibrates}
          - {if: doing(wave) and noun == self and second, set: aimed_in = here, aim_wand: second}
          - {if: doing(wave), tell: wave_at_what}
          - {if: second == self, aim_wand: noun}
          - tell: touch_what

  aim_timer:
    kind: timer
    rules:
      - on: due
        let: target = aimed_at
        set: aimed_at = none
        if: target and (aimed_in == here or target in player)
        tell: aim_fades(target)
        else: continue

  enchantment_timer:
    kind: timer
    rules:
      - on: due
        do:
          - {if: enchanted and not spell_spent, try: disenchant enchanted}
          - set: not spell_spent, aimed_at = none, incantation = none, enchanted = none
          - continue

rules:
  - {instead: say, when: incantation or aimed_at, try: incant}

actions:
  incant:
    execute:
      - first:
          - {if: incantation, tell: nothing_happens}
          - {if: not aimed_at, tell: incant_reply}
          # With no word at all, the wand is used up as by any word that is not a spell.
          - set: enchanted = aimed_at, aimed_at = none, incantation = next_words[1] if next_word else 'nothing'
            tell: wand_flares
            start: enchantment_timer after 10 + random(10)
            try: enchant enchanted
      - drop_line

  enchant:
    execute:
      - set: enchanted = aimed_at or enchanted
      - first:
          - {if: not enchanted, tell: nothing_happens}
          - {if: not incantation, tell: spell_unclear}
          - {if: is_for_creatures(), tell: no_obvious_effect if noun is alive else effect_hard_to_tell}
          - {if: incantation == 'fudge', tell: smell_of_fudge}
          - {if: incantation == 'fluore', set: "noun.light_source, noun.lit, light", tell: begins_to_glow}
          - {if: incantation == 'filch' and noun is not portable, set: spell_spent, tell: cannot_filch}
          - if: incantation == 'filch'
            set: spell_spent
            move_first: noun to player
            collect_points: noun
            tell: filched
          - {if: incantation == 'float' and noun is portable, tell: floats_serenely}
          - {if: incantation == 'fry' and noun is portable, set: spell_spent, vanish: noun, tell: fried}
          - {set: enchanted = none, tell: no_apparent_effect}

  disenchant:
    execute:
      if: noun in room_of(actor)
      first:
        - {if: incantation == 'float', tell: sinks_to_ground}
        - {if: incantation == 'fudge', tell: fudge_disperses}
        - {if: noun is not alive, then: stop}
        - {if: incantation == 'feeble', tell: seems_stronger}
        - {if: incantation == 'fumble', tell: seems_deft}
        - {if: incantation == 'fear', tell: seems_bold}
        - {if: incantation == 'freeze', tell: moves_again}
        - {if: incantation == 'fermen', tell: stops_swaying}
        - {if: incantation == 'fierce', tell: seems_peaceful}

procedures:
  is_for_creatures:
    return: incantation in ['feeble', 'fumble', 'fear', 'freeze', 'fall', 'fermen', 'fierce', 'fence', 'fantas']

  aim_wand(target):
    - if: target in [me, wand]
      tell: wand_interlock
      else: {set: aimed_at = target, tell: wand_aimed}
    - start: aim_timer after 2
