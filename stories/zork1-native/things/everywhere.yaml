# What can be spoken of in any room, or in a good many.
rules:
  - {instead: say, when: not next_word, tell: say_what}

kinds:
  # A container in name only.
  hollow:
    rules:
      - {instead: [open, close, look_inside], tell: cannot_do}
      - {instead: examine, tell: looks_like_itself}

things:
  me:
    rules:
      - {instead: examine, when: north_mirror in here or south_mirror in here, tell: see_self}

  ground:
    rules:
      - {instead: dig, when: here == sandy_cave and second == shovel, then: [dig_sand, continue]}

  teeth:
    rules:
      - instead: brush
        when: noun == self
        first:
          - {if: second == putty and putty in player, die: teeth_glued}
          - {if: second, tell: brush_teeth_with}
          - tell: brush_teeth

  granite_wall:
    rules:
      - {instead: any, when: "here not in [temple, treasure_room, slide_room]", tell: no_granite}
      - {instead: [find, read], when: here == slide_room, tell: false_granite_label}
      - {instead: any, when: here == slide_room, tell: false_granite}
      - {instead: find, tell: here == temple and granite_west or granite_east}
      - {instead: [take, raise, lower], when: not early, tell: granite_solid}

  mentioned_chasm:
    rules:
      - {instead: [leap, put], when: doing(leap) or noun == me, tell: leap_chasm}
      - {instead: cross, tell: cross_chasm}
      - {instead: [put, throw_off], as: second, tell: lost_in_chasm, vanish: noun}
