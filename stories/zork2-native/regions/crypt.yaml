# Cerberus, the crypt that he guards, and the landing beyond it, where the game ends.
flags: [cerberus_collared, crypt_dark]

kinds:
  tomb_entrance:
    rules:
      - {instead: go_through, stray: east}

rooms:
  crypt_anteroom:
    view: "{anteroom_view}{the_door_is}{crypt_door_state}{anteroom_motto}"

  # Once it has been seen it counts as lit, so that no grue comes while the lamp is off.
  crypt_room:
    view:
      - if: light_in_crypt()
        say: "{crypt_view}{crypt_door_state}"
        then: {if: secret_door is not hidden, tell: secret_door_outline}
        else: reveal_secret_door
    rules:
      - on: turn_end
        let: was_dark = crypt_dark
        set: crypt_dark = not light_in_crypt()
        if: crypt_dark and not was_dark
        then: reveal_secret_door

  landing:
    traits: [always_described]
    view:
      - write: "{landing_view}"
      - if: wand in player
        do: [{tell: victory}, {set: won}, game_over]
        else: {die: wards_attack}

things:
  cerberus:
    rules:
      - instead: [wave, rub, raise]
        first:
          - {if: noun == wand, tell: dog_puzzled, then: continue}
          - {if: not cerberus_collared, tell: dog_snaps}
          - {if: doing(rub), tell: dog_patted}
          - continue
      - {instead: [tell, reply, hello], then: end_speech, tell: dog_barks if cerberus_collared else dog_growls}
      - instead: [attack, destroy, stab]
        first:
          - {if: cerberus_collared, remove: self, tell: dog_dies}
          - {if: odds(50), die: dog_bites}
          - tell: dog_misses
      - instead: [put, put_on]
        when: noun == collar
        move_first: collar to self
        set: cerberus_collared, collar.scenery, collar.guarded, self.description = dog_grinning
        tell: dog_tamed
      - {instead: enchant, when: incantation == 'float', set: spell_spent, tell: dog_floats}
      - {instead: enchant, when: incantation == 'fierce', set: spell_spent, die: dog_enraged}
      - {instead: enchant, when: incantation == 'feeble', tell: dog_weakened}
      - {instead: any, when: "not cerberus_collared and not doing(enchant, wave, rub, raise)", tell: dog_snaps}

  collar:
    rules:
      - {instead: take, when: cerberus_collared, die: dog_uncollared}
      - {instead: enchant, when: incantation == 'float', try: enchant cerberus}

  mentioned_tomb: {kind: tomb_entrance}
  mentioned_crypt: {kind: tomb_entrance}

  crypt_door:
    rules:
      - {instead: [open, close], swing_door: "noun, crypt_door_opens, crypt_door_closes"}

  heads:
    rules:
      - {instead: hello, tell: greet_heads}
      - {instead: [kick, attack, rub, open, take, burn], die: heads_disturbed}

  crypt:
    rules:
      - {instead: open, tell: open_crypt}
      - {instead: rub, tell: touch_crypt}

  secret_door:
    rules:
      - {instead: knock, tell: knock_secret_door}
      - {instead: [open, close], swing_door: "noun, secret_door_opens, secret_door_closes"}

texts:
  crypt_door_state: "{open_word if crypt_door is open else closed_word}."

procedures:
  light_in_crypt:
    - set: not crypt_room.lit
    - let: found = is_light(crypt_room)
    - set: crypt_room.lit
    - return: found

  reveal_secret_door: {tell: secret_door_glows, set: not secret_door.hidden}
