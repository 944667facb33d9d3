# Water, whether a potful or a stream's, and the teapot.
traits:
  wet:
    rules:
      - {instead: go_through, try: swim noun}
      - {instead: fill, draw_water: "second, noun"}
      - {instead: take, when: noun is wet, draw_water: "noun, none"}
      - {instead: put, when: noun is wet, draw_water: "noun, second"}
      - instead: any
        when: noun is not wet
        do: [{if: second == open_water and doing(put), remove: water}, {tell: nice_try}]
      - {instead: any, when: noun == open_water, set: noun = water, then: continue}
      - {instead: [drop, give], when: "not inside(water, actor)", tell: no_water_held}
      - {instead: [drop, give], when: vessel(), then: puddle}
      - {instead: [drop, give], tell: water_spilt, remove: water}
      - {instead: throw, tell: water_thrown, remove: water}

things:
  water: {traits: [wet]}
  open_water: {traits: [wet]}

  teapot:
    rules:
      - {instead: close, tell: close_teapot}

rules:
  # Water cannot be drunk from the teapot, even while that is held.
  - instead: [eat, drink]
    when: noun is drinkable and open_water not in here.shares and accessible(noun.parent)
    tell: vessel_not_held

procedures:
  draw_water(source, into):
    - {if: source == open_water, remove: water}
    - first:
        - {if: vessel() and (into == vessel() or not into and water not in vessel()), then: puddle}
        - {if: into and into != teapot, tell: water_leaks(into), remove: water}
        - {if: teapot in actor and children(teapot), tell: teapot_not_empty}
        - {if: teapot in actor, move_first: water to teapot, tell: teapot_filled}
        - {if: water in teapot and doing(take), lift: "teapot, true"}
        - tell: water_slips

  puddle: {tell: puddle_forms, move_first: water to actor.parent}
