# Water, whether a bottleful or a river's, and the bottle.
traits:
  wet:
    rules:
      - {instead: go_through, tell: swim_in_water}
      - {instead: fill, draw_water: "second, noun"}
      - {instead: take, when: noun is wet, draw_water: "noun, none"}
      - {instead: put, when: noun is wet, draw_water: "noun, second"}
      - instead: any
        when: noun is not wet
        do:
          - {if: "second == open_water and doing(put, take)", vanish: water}
          - {if: doing(put) and river in here.shares and not early, try: "put noun, river", else: {tell: nice_try}}
      - {instead: any, when: noun == open_water, set: noun = water, then: continue}
      - {instead: drop, when: water in bottle and bottle is not open and not early, tell: bottle_closed}
      - instead: [drop, give]
        vanish: water
        if: vessel()
        then: puddle
        else: {tell: water_spilt}
      - {instead: throw, tell: water_thrown, vanish: water}

procedures:
  draw_water(source, into):
    - {if: source == open_water, vanish: water}
    - first:
        - {if: vessel() and (into == vessel() or not into and water not in vessel()), then: puddle}
        - {if: into and into != bottle, tell: water_leaks(into), vanish: water}
        - {if: bottle in player and bottle is not open, tell: bottle_closed, set: that = bottle}
        - {if: bottle in player and not children(bottle), move_first: water to bottle, tell: bottle_filled}
        - {if: bottle not in player and water in bottle and doing(take), tell: take_bottle_instead}
        - tell: water_slips

  puddle: [{tell: puddle_in_boat}, {vanish: water}, {move_first: water to player.parent}]

  spill_bottle: {if: water in bottle, tell: bottle_spills, vanish: water}

things:
  water: {traits: [wet]}
  open_water: {traits: [wet]}

  bottle:
    rules:
      - {instead: throw, as: noun, vanish: self, tell: bottle_thrown, then: spill_bottle}
      - {instead: destroy, vanish: noun, tell: bottle_smashed, then: spill_bottle}
      - {instead: shake, when: self is open and water in self, then: spill_bottle}
