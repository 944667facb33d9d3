# The forest, the tree and its egg, the grating, and the canyon's edge.
flags: [grating_found, grating_unlocked, bauble_dropped, egg_prodded]

tables:
  woods: [forest_west, forest_east, forest_south, forest_path, up_a_tree]
  forest_walk: [forest_west, forest_east, forest_south, forest_path, east_clearing, forest_west]

kinds:
  wooded:
    kind: room
    rules:
      - {on: enter, start: songbird_timer}
      - {instead: [climb, climb_up], as: holder, when: noun == tree, try: go up}

  clockwork:
    rules:
      - {instead: wind, when: self == broken_canary, tell: canary_grinds}
      - instead: wind
        when: here in woods and not bauble_dropped
        tell: canary_calls_bird
        set: bauble_dropped
        move_first: bauble to here == up_a_tree and forest_path or here
      - {instead: wind, tell: canary_chirps}

rooms:
  forest_west: {kind: wooded}
  forest_east: {kind: wooded}
  forest_south: {kind: wooded}
  forest_path: {kind: wooded}
  east_clearing: {kind: wooded}

  up_a_tree:
    kind: wooded
    description:
      - tell: up_a_tree_view
      - if: count(children(forest_path)) > 1
        write: "{seen_below}"
        list_briefly: forest_path
        say: .
    rules:
      - {instead: climb_down, as: holder, when: "noun in [tree, nothing_named]", try: go down}
      - instead: drop
        as: holder
        first:
          - {if: not let_go(), then: stop}
          - if: noun == nest and egg in nest
            tell: nest_falls
            vanish: egg
            move_first: broken_egg to forest_path
          - {if: noun == egg, move_first: egg to forest_path, break_egg: egg_falls}
          - {move_first: noun to forest_path, tell: falls_from_tree}

  grating_clearing:
    description:
      - tell: clearing_view
      - first:
          - {if: grating is open, tell: grating_open_below}
          - {if: grating_found, tell: grating_shut_below}
    exits:
      down:
        to: grating_room
        special: true
        when: grating_found and grating is open
        blocked:
          if: grating_found
          tell: grating_bars_way
          set: that = grating
          else: {tell: no_way}
    rules:
      - {on: enter, when: not grating_found, set: grating.hidden}

  grating_room:
    description:
      - tell: grating_room_view
      - first:
          - {if: grating is open, tell: grating_open_above}
          - {if: grating_unlocked, tell: grating_shut_above}
          - tell: grating_locked_above
    rules:
      - {on: enter, set: not grating.hidden}

  canyon_view:
    rules:
      - {instead: leap, as: holder, when: not noun, die: leap_into_canyon}

things:
  forest:
    rules:
      - instead: walk_around
        do:
          - {if: here in house_walk and not early, tell: not_in_forest}
          - {if: not tour(forest_walk), then: continue}
      - {instead: disembark, tell: leave_forest}
      - {instead: find, tell: find_forest}
      - {instead: listen, tell: listen_forest}

  mountain_range:
    rules:
      - {instead: [climb, climb_up, climb_down], tell: climb_mountains}

  songbird:
    rules:
      - {instead: [find, take], tell: find_songbird}
      - {instead: listen, tell: listen_songbird}
      - {instead: follow, tell: follow_songbird}
      - {instead: any, tell: no_songbird}

  songbird_timer:
    kind: timer
    rules:
      - {on: due, when: here not in woods, pause: self, then: continue}
      - {on: due, when: here in woods and odds(15), tell: songbird_heard}

  egg:
    rules:
      - instead: [open, destroy]
        when: noun == self
        first:
          - {if: self is open, tell: egg_open_already}
          - {if: not second, tell: egg_needs_skill}
          - {if: second == hands, tell: egg_by_hand}
          - {if: second is weapon or second is tool or doing(destroy), break_egg: egg_forced}
          - {if: egg_prodded, tell: egg_prodded_again}
          - {tell: egg_prodded_first, set: egg_prodded}
      - {instead: [climb_on, hatch], break_egg: egg_sat_on}
      - instead: [open, destroy, throw]
        do:
          - {if: doing(throw), move_first: noun to here}
          - break_egg: egg_mishandled

  canary: {kind: clockwork}
  broken_canary: {kind: clockwork}

  leaves:
    rules:
      - {instead: count, tell: count_leaves}
      - {instead: burn, do: [uncover_grating, {vanish: noun}, {die: burnt_with_leaves}]}
      - {instead: cut, tell: cut_leaves, then: uncover_grating}
      - {instead: move, tell: done, if: grating_found, then: continue, else: uncover_grating}
      - {instead: take, then: [uncover_grating, continue]}
      - {instead: look_under, when: not grating_found, tell: under_leaves}

  grating:
    rules:
      - {instead: open, when: second == key, try: "unlock grating, key"}
      - {instead: lock, when: here == grating_room, set: not grating_unlocked, tell: grating_now_locked}
      - {instead: lock, when: here == grating_clearing, tell: lock_from_above}
      - instead: unlock
        when: noun == self
        first:
          - {if: second != key, tell: unlock_with_what}
          - {if: here == grating_room, set: grating_unlocked, tell: grating_now_unlocked}
          - tell: unlock_from_above
      - {instead: pick, tell: pick_lock}
      - {instead: [open, close], when: not grating_unlocked, tell: grating_is_locked}
      - instead: [open, close]
        swing_door: self, grating_opens, grating_closes
        set: grating_room.lit = self is open
        if: self is open and not grating_found
        tell: leaves_fall_in
        move_first: leaves to here
        then: {set: grating_found}
      - {instead: put, as: second, when: noun.size > 20, tell: too_big_for_grating}
      - {instead: put, as: second, move_first: noun to grating_room, tell: through_grating}

  cliff:
    rules:
      - {instead: [leap, put], when: doing(leap) or noun == me, tell: leap_off_cliff}
      - {instead: [put, throw_off], as: second, tell: lost_over_cliff, vanish: noun}

rules:
  - instead: [climb, climb_up, climb_down]
    when: >-
      not early and here != forest_path and tree in here.shares and (doing(climb_up) or noun == tree)
      and not here.exits[doing(climb_down) and down or up]
    tell: no_tree_to_climb
  - {instead: leap, when: here == up_a_tree and not noun, do: [{tell: leap_from_tree}, newline, {stray: down}]}

procedures:
  spill(thing):
    first:
      - {if: here == up_a_tree, move_first: thing to forest_path}
      - {if: here is dry, move_first: thing to here}
      - remove: thing

  break_egg(how):
    - write: "{how}"
    - if: canary in egg
      write: " {broken_canary.initial}"
      else: {vanish: broken_canary}
    - move_first: broken_egg to egg.parent
    - vanish: egg
    - newline

  uncover_grating:
    if: grating is not open and not grating_found
    tell: doing(take, move) and leaves_disturbed or leaves_gone
    set: not grating.hidden, grating_found
