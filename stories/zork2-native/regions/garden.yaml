# The garden, with its gazebo, its restless topiary and the unicorn.
flags: [unicorn_frightened, topiary_moved, topiary_near]

kinds:
  garden:
    kind: room
    rules:
      - {on: enter, start: garden_timer}

traits:
  # The unicorn, and whatever is round its neck.
  shy:
    rules:
      - {instead: [tell, reply, hello], then: end_speech, tell: talk_to_unicorn}
      - {instead: examine, when: noun == unicorn, tell: examine_unicorn}
      - {instead: [examine, follow], tell: unicorn_shies}
      - instead: [take, put, rub, destroy, attack]
        remove: unicorn
        set: unicorn_frightened
        tell: unicorn_bolts

rooms:
  north_garden: {kind: garden}
  formal_garden: {kind: garden}
  topiary: {kind: garden}

things:
  unicorn: {traits: [shy]}
  gold_key: {traits: [shy]}
  ribbon: {traits: [shy]}

  distant_unicorn:
    rules:
      - {instead: any, when: unicorn in north_garden, tell: unicorn_far_off}
      - {instead: [find, follow], when: unicorn is touched, tell: unicorn_lost}
      - {instead: [find, follow], tell: unicorn_mythical}
      - {instead: any, tell: no_unicorn}

  garden_timer:
    kind: timer
    rules:
      - on: due
        first:
          - if: here is not garden and here != gazebo_room
            do: [{remove: unicorn}, {pause: self}, continue]
          - if: unicorn in north_garden and odds(33)
            remove: unicorn
            then: [{if: here == topiary, then: continue}, {tell: unicorn_leaves}]
          - if: princess in dragons_lair and unicorn not in north_garden and odds(25) and here != topiary
            first:
              - {if: unicorn_frightened, set: not unicorn_frightened, then: continue}
              - move_first: unicorn to north_garden
                tell: here == north_garden and unicorn_glimpsed or unicorn_grazes
          - {if: here != topiary, then: continue}
          - {if: not topiary_moved and odds(12), set: topiary_moved, tell: topiary_shifts}
          - {if: topiary_moved and not topiary_near and odds(8), set: topiary_near, tell: topiary_closes_in}
          - {if: topiary_near and odds(4), set: "not topiary_moved, not topiary_near", die: topiary_attacks}
          - continue

  gazebo:
    rules:
      - {instead: go_through, when: here == north_garden, stray: inward}
      - {instead: go_through, tell: in_gazebo_already}
      - {instead: [leave, exit], when: here == gazebo_room, stray: outward}

  hedges:
    rules:
      - {instead: examine, tell: examine_hedges}

  rose_bush:
    rules:
      - {instead: take, tell: take_roses}

  rose:
    rules:
      - {instead: smell, tell: smell_rose}
      - {instead: examine, tell: examine_rose}
