# The way in from the barrow, the ravine and its bridges, and the Carousel Room at the hub.
flags: [carousel_stopped]

tables:
  # The carousel never sends anyone west.
  carousel_ways: [north, east, south, northeast, southeast, southwest, northwest]

kinds:
  dripstone:
    rules:
      - {instead: [take, destroy], tell: take_dripstone}

rooms:
  carousel_room:
    view:
      - tell: carousel_view
      - {if: not carousel_stopped, tell: carousel_whirs}
    rules:
      - instead: [go, head_for]
        as: holder
        when: not carousel_stopped and noun not in [up, down]
        do:
          - if: noun == outward
            tell: carousel_dizzy
            set: noun = east
            else: {tell: carousel_disorients}
          - newline
          - {if: noun == west or odds(80), set: "noun = carousel_ways[random(7)]"}
          - {if: "light and doing(go) and not self.exits[noun]", tell: no_way, else: continue}

things:
  mentioned_stalag: {kind: dripstone}
  mentioned_stalac: {kind: dripstone}

  moss:
    rules:
      - {instead: [take, rub], tell: take_moss}

  bridge:
    rules:
      - {instead: cross, try: go across}
      - {instead: leap, die: leap_from_bridge}

  stream:
    rules:
      - {instead: [swim, go_through], tell: swim_stream}
      - {instead: cross, tell: cross_stream}

  chasm:
    rules:
      - {instead: [leap, put], when: doing(leap) or noun == me, tell: leap_chasm}
      - {instead: cross, tell: cross_chasm}

  tunnel:
    rules:
      - {instead: go_through, when: "room_of(actor).exits[inward]", stray: inward}
      - {instead: [take, follow], tell: follow_path}
      - {instead: find, tell: find_path}
      - {instead: dig, tell: dig_path}

  # Three rooms have a crack. The one between the lava tube and the corridor is a way through.
  mentioned_crack:
    rules:
      - {instead: examine, when: room_of(actor) == well_top, tell: examine_floor_crack}
      - {instead: go_through, when: room_of(actor) != well_top, stray: here == lava_tube and south or north}
      - {instead: any, when: room_of(actor) != well_top, tell: crack_is_wide}

  violin:
    rules:
      - {instead: play, tell: play_violin}
