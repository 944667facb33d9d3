# What can be spoken of in any room, or in a good many.
variables:
  sailor_greetings: 0

kinds:
  # A container in name only.
  hollow:
    rules:
      - {instead: [open, close, look_inside], tell: cannot_do}
      - {instead: examine, tell: looks_like_itself}

things:
  me:
    rules:
      - {instead: tell, tell: talk_to_self, then: drop_line}
      - {instead: give, as: second, try: take noun}
      - {instead: make, tell: make_self}
      - {instead: disembark, tell: disembark_self}
      - {instead: eat, tell: eat_self}
      - {instead: [attack, destroy], when: second is weapon, die: suicide}
      - {instead: [attack, destroy], tell: suicide_unarmed}
      - {instead: throw, when: noun == self, tell: throw_self}
      - {instead: take, tell: take_self}
      - {instead: examine, when: north_mirror in here or south_mirror in here, tell: see_self}
      - {instead: examine, tell: examine_self}

  ground:
    rules:
      - {instead: [put, put_on], as: second, try: drop noun}
      - {instead: dig, when: here == sandy_cave and second == shovel, then: [dig_sand, continue]}
      - {instead: dig, when: here != sandy_cave, tell: dig_ground}

  sailor:
    rules:
      - {instead: tell, tell: talk_to_sailor, then: drop_line}
      - {instead: examine, tell: examine_sailor}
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

  teeth:
    rules:
      - instead: brush
        when: noun == self
        first:
          - {if: second == putty and putty in player, die: teeth_glued}
          - {if: second, tell: brush_teeth_with}
          - tell: brush_teeth

  stairs:
    rules:
      - {instead: go_through, tell: which_stairs}

  granite_wall:
    rules:
      - {instead: any, when: "here not in [temple, treasure_room, slide_room]", tell: no_granite}
      - {instead: [find, read], when: here == slide_room, tell: false_granite_label}
      - {instead: any, when: here == slide_room, tell: false_granite}
      - {instead: find, tell: here == temple and granite_west or granite_east}
      - {instead: [take, raise, lower], tell: granite_solid}

  mentioned_chasm:
    rules:
      - {instead: [leap, put], when: doing(leap) or noun == me, tell: leap_chasm}
      - {instead: cross, tell: cross_chasm}
      - {instead: [put, throw_off], as: second, tell: lost_in_chasm, vanish: noun}
