# The Wizard looks in every fourth turn, one time in eleven, and may cast a spell on the player.
things:
  wizard:
    rules:
      - instead: give
        as: second
        let: was_light = light
        vanish: noun
        first:
          - {if: is_bomb(noun) and demon in pentagram_room, move_first: noun to here, tell: wizard_resigned}
          - {if: is_bomb(noun), remove: self, tell: wizard_defuses}
          - {if: was_light and not light, tell: wizard_takes_light}
          - tell: wizard_thanks
      - {instead: [tell, reply, hello], then: end_speech, tell: talk_to_wizard}
      - instead: [attack, destroy]
        remove: self
        write: "{wizard_casts_fear if wand in self else wizard_lacks_wand}"
        if: demon is hidden
        do:
          - {tell: wizard_terrifies, then: newline}
          - {set: "spell = fear, player.bewitched", start: wizard_timer after 10}
          - blunder
        else: {tell: wizard_flees_demon}

  wizard_timer:
    kind: timer
    rules:
      - on: due
        start: self after 4
        first:
          - {if: dead, then: continue}
          - {if: spell, then: lift_spell}
          - if: demon in pentagram_room
            pause: self
            then:
              if: wizard not in pentagram_room
              move_first: wizard to pentagram_room
              then: {if: actor in pentagram_room, tell: wizard_meets_demon}
          - if: not light and lamp is ruined and score > 200
            set: "always_light, light"
            tell: wizard_gives_light
          - if: wizard.parent and odds(80)
            do: [{if: light and wizard in room_of(actor), tell: wizard_vanishes}, {remove: wizard}]
          - {if: odds(10), then: visit}
          - continue

procedures:
  visit:
    - first:
        - {if: not light, tell: wizard_comes_unseen}
        - {if: "room_of(actor) in [posts_room, pool_room]", tell: wizard_comes_huge}
        - {if: room_of(actor) is watery, tell: wizard_comes_floating}
        - tell: wizard_comes
    - remove: wizard
    - first:
        - {if: black_sphere in player, tell: wizard_sees_sphere if light else wizard_goes_unseen}
        - {if: odds(20), tell: wizard_mutters if light else muttering_unseen}
        - then: raise_wand

  # Each sphere in the player's hands makes a spell less likely, and shorter.
  raise_wand:
    - let: spheres = count(children(player), it is coloured_sphere)
    - tell: wizard_aims if light else wizard_aims_unseen
    - first:
        - if: odds(80 - 20 * spheres)
          set: spell = any_spell(), player.bewitched
          start: wizard_timer after 5 + random(30 - 5 * spheres)
          tell: wizard_intones if odds(75) else wizard_whispers
          raise: cast for spell
        - {if: odds(50), tell: spell_fizzles}
        - {if: odds(50), let: dud = any_spell(), tell: spell_fails(dud)}
        - {move_first: wizard to room_of(actor), tell: wizard_lingers}
