# The Wizard's rooms: the lizard on his door, his bench, his trophies, his aquarium and his quarters.
flags: [lizard_fed, workshop_unlocked]

variables:
  last_decor: 0

tables:
  decors: [decor_1, decor_2, decor_3, decor_4, decor_5, decor_6, decor_7, decor_8]

kinds:
  junk:
    rules:
      - {instead: take, tell: take_junk}

  trophy:
    rules:
      - {instead: [take, rub], tell: trophy_shocks}

  stand:
    rules:
      - {instead: take, tell: take_stand}
      - instead: [put, put_on]
        when: noun is coloured_sphere and second != black_stand
        then: put_inside
        if: red_sphere in ruby_stand and blue_sphere in sapphire_stand and clear_sphere in diamond_stand
        do:
          - {for: sphere in every('coloured_sphere'), remove: sphere}
          - move_first: black_stand to workbench
          - tell: spheres_merge

rooms:
  guarded_room:
    view:
      - tell: guarded_room_view
      - {if: workshop_door is open, tell: workshop_door_ajar}
      - if: lizard_fed
        tell: lizard_dozing
        else: {say: "{lizard_view}{lizard_sniffing if candy in player else lizard_watching}"}

  workshop:
    view: "{workshop_view}{workshop_door_behind if workshop_door is open}"

  murky_room:
    rules:
      - {on: enter, die: eaten_by_serpent if serpent in aquarium else cut_by_glass}

  wizards_quarters:
    view: [redecorate]
    rules:
      - {on: glimpse, then: redecorate}

things:
  lizard:
    rules:
      - {instead: wake, when: lizard_fed, tell: wake_lizard}
      - instead: give
        as: second
        first:
          - {if: lizard_fed, tell: lizard_asleep}
          - {if: noun == candy, set: lizard_fed, remove: candy, tell: lizard_eats_candy}
          - {if: noun == flask, tell: lizard_refuses_flask}
          - {if: is_bomb(noun), remove: noun, tell: lizard_eats_bomb}
          - {if: noun is coloured_sphere, tell: lizard_spits_sphere, move_first: noun to here}
          - {remove: noun, tell: lizard_eats}
      - {instead: [attack, destroy], tell: attack_lizard}

  workshop_door:
    rules:
      - {instead: open, when: not lizard_fed, tell: lizard_snaps}
      - instead: unlock
        when: not lizard_fed
        write: "{lizard_bites}"
        first:
          - {if: second == gold_key and odds(5), remove: gold_key, tell: lizard_gets_key}
          - {if: odds(20), move_first: gold_key to here, tell: key_dropped}
          - newline
      - {instead: unlock, when: workshop_unlocked, tell: unlocked_already}
      - {instead: unlock, when: second == gold_key, set: workshop_unlocked, tell: workshop_unlocks}
      - {instead: unlock, tell: wrong_key_to_unlock}
      - {instead: lock, when: lizard_fed and not workshop_unlocked, tell: locked_already}
      - {instead: lock, when: lizard_fed and second == gold_key, set: not workshop_unlocked, tell: workshop_locks}
      - {instead: lock, when: lizard_fed, tell: wrong_key_to_lock}
      - instead: [open, close]
        when: workshop_unlocked
        swing_door: "noun, workshop_door_opens, workshop_door_closes"
      - {instead: open, tell: workshop_door_locked}

  arcana: {kind: junk}
  mentioned_mortar: {kind: junk}
  mentioned_pestle: {kind: junk}
  degree: {kind: trophy}
  old_wands: {kind: trophy}
  old_swords: {kind: trophy}
  bottles: {kind: trophy}
  mentioned_owl: {kind: trophy}
  mentioned_homunc: {kind: trophy}
  ruby_stand: {kind: stand}
  sapphire_stand: {kind: stand}
  diamond_stand: {kind: stand}
  black_stand: {kind: stand}

  cabinet: &cabinet
    rules:
      - instead: enchant
        when: incantation == 'filch'
        steal_all: cabinet, here
        set: spell_spent
        tell: cabinet_emptied
      - {instead: [open, close, destroy, take], tell: cabinet_warded}
  distant_cabinet: *cabinet

  aquarium:
    rules:
      - {instead: go_through, stray: inward}
      - {instead: look_inside, when: serpent in self, tell: look_in_aquarium}
      - {instead: [destroy, attack], as: noun, when: second, strike_aquarium: second}
      - {instead: throw, as: second, strike_aquarium: noun}

  serpent:
    rules:
      - {instead: any, as: actor, tell: order_serpent}
      - {instead: [attack, destroy], tell: attack_serpent}
      - {instead: put, as: noun, tell: put_serpent}
      - {instead: [take, give], die: serpent_gulps}

  dead_serpent:
    rules:
      - {instead: take, tell: take_dead_serpent}

actions:
  take:
    rules:
      - {instead: take, when: noun == lizard, set: second = none, then: continue}

procedures:
  # It never looks the same twice running.
  redecorate:
    - let: decor = random(count(decors))
    - {if: decor == last_decor, set: decor += -1 if decor == count(decors) else 1}
    - set: last_decor = decor
    - say: "{quarters_view}{decors[decor]}"

  strike_aquarium(thing):
    - move_first: thing to here
    - first:
        - {if: dead_serpent in here, tell: aquarium_broken_already}
        - {if: thing == flask, die: flask_shatters}
        - {if: is_bomb(thing), pause: fuse_timer}
        - {if: thing is not weapon and thing.size <= 10, tell: bounces_off_glass(thing)}
        - do:
            - {remove: serpent, move_first: clear_sphere to aquarium}
            - move_first: dead_serpent to here
            - set: not clear_sphere.scenery, aquarium.description = aquarium_shattered
            - write: "{aquarium_bursts(thing)}"
            - if: doing(destroy)
              tell: serpent_lunges
              die: too_careless
              else: {tell: serpent_dies}
