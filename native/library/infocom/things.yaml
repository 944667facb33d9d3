# What can be spoken of in any room, in every one of the games.
variables:
  sailor_greetings: 0

things:
  everywhere: {about: Holds what can be named in any room.}
  shared_scenery: {about: Holds what can be named in the rooms that list it under `shares`.}
  absent_thing: {about: Stands for whatever was named but is not here.}
  nothing_named: {about: Fills a slot that the player may leave empty.}
  pronoun: {about: "IT, until it is replaced by what it means."}
  figure: {about: "Stands for a number that was typed, whose value is `typed_number`."}
  blessings: {}
  hands: {}
  lungs: {}
  water: {about: As much as can be carried.}
  open_water: {about: A river's or a lake's.}

  me:
    rules:
      - {instead: tell, tell: talk_to_self, then: drop_line}
      - {instead: give, as: second, try: take noun}
      - {instead: make, tell: make_self}
      - {instead: disembark, tell: disembark_self}
      - {instead: eat, tell: eat_self}
      - {instead: [attack, destroy], when: second is weapon, die: suicide}
      - {instead: [attack, destroy], tell: suicide_unarmed}
      - {instead: throw, when: noun == self and not early, tell: throw_self}
      - {instead: take, tell: take_self}
      - {instead: examine, tell: examine_self}

  ground:
    rules:
      - {instead: [put, put_on], as: second, try: drop noun}
      - {instead: dig, when: not is_diggable(here), tell: dig_ground}

  sailor:
    rules:
      - {instead: tell, when: not early, tell: talk_to_sailor, then: drop_line}
      - {instead: examine, when: not early, tell: examine_sailor}
      - instead: hello
        set: sailor_greetings += 1
        first:
          - {if: sailor_greetings % 20 == 0, tell: sailor_twentieth}
          - {if: sailor_greetings % 10 == 0, tell: sailor_tenth}
          - tell: sailor_greeted

  grue:
    rules:
      - {instead: examine, tell: examine_grue}
      - {instead: find, tell: find_grue}
      - {instead: listen, tell: listen_grue}

  path:
    rules:
      - {instead: [take, follow], tell: follow_path}
      - {instead: find, tell: find_path}
      - {instead: dig, tell: dig_path}

  zorkmid:
    rules:
      - {instead: examine, tell: examine_zorkmid}
      - {instead: find, tell: find_zorkmid}

  stairs:
    rules:
      - {instead: go_through, tell: which_stairs}
