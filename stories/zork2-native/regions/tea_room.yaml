# The tea room and its four cakes, and the rooms that only someone who has shrunk can reach.
tables:
  # A cake crumbles if anything is done with it anywhere else.
  above_the_well: [well_top, tea_room, posts_room, pool_room, low_room, machine_room, closet, cage_room]
  cake_rooms: [tea_room, posts_room, pool_room]

traits:
  giant: {about: It was left lying in the tea room when the player shrank.}

kinds:
  cake:
    rules:
      - instead: any
        when: room_of(actor) not in above_the_well
        let: crumbs = noun if noun is edible else second
        remove: crumbs
        tell: cake_crumbles(crumbs)

  # The three whose icing is too small to read.
  tiny_lettering:
    kind: cake
    rules:
      - instead: read
        first:
          - {if: noun is giant, tell: icing_too_high}
          - {if: not second, tell: icing_too_small}
          - {if: second is coloured_sphere, try: look_inside second}
          - {if: second == flask, tell: icing_magnified}
          - tell: icing_hidden
      - {instead: [throw, put], as: noun, when: second == pool, tell: cake_sinks, remove: noun}

rooms:
  posts_room:
    rules:
      - {instead: take, as: holder, when: noun is giant, tell: too_big_to_take}

things:
  green_cake:
    kind: cake
    rules:
      - instead: eat
        when: here == tea_room
        do: [{tell: shrinking}, newline, {remove: self}, {change_size: "posts_room, true"}]

  blue_cake:
    kind: tiny_lettering
    properties: {icing: enlarge_word}
    rules:
      - instead: eat
        when: here in cake_rooms
        do: [{remove: self}, {tell: growing}, newline]
        if: here == posts_room
        set: posts.hidden
        change_size: tea_room, false
        else: {die: crushed_by_room}

  orange_cake:
    kind: tiny_lettering
    properties: {icing: explode_word}
    rules:
      - instead: [eat, throw, put]
        as: noun
        when: room_of(actor) in cake_rooms
        remove: self
        ruin: room_of(actor), orange_rubble
        die: cake_explodes

  red_cake:
    kind: tiny_lettering
    properties: {icing: evaporate_word}
    rules:
      - {instead: eat, when: here in cake_rooms, remove: self, die: dried_out}
      - instead: [throw, put]
        as: noun
        when: second == pool
        move_first: self to here
        remove: pool
        tell: pool_evaporates
        set: not candy.hidden

  mentioned_hole:
    rules:
      - {instead: examine, tell: examine_mouse_hole}
      - {instead: look_inside, tell: look_in_mouse_hole}
      - {instead: put, as: second, tell: put_in_mouse_hole}

  pool:
    rules:
      - {instead: drink, tell: drink_pool}
      - {instead: look_under, tell: under_pool}
      - {instead: go_through, die: drowned_in_pool}

  leak:
    rules:
      - {instead: take, tell: scoff}
      - {instead: plug, tell: plug_leak}

  flask:
    rules:
      - {instead: look_inside, tell: look_in_flask}
      - {instead: read, when: second == self, tell: flask_magnifies, then: continue}
      - {instead: open, ruin: "room_of(actor), fumes_bar_way", die: flask_fumes}
      - {instead: [destroy, throw], tell: flask_breaks, remove: noun, die: flask_fumes}

  candy:
    rules:
      - {instead: [examine, read], tell: candy_label}
      - {instead: [eat, open], tell: eat_candy}

procedures:
  # The posts room is the tea room, seen from under the table. What lies loose goes along.
  change_size(room, small):
    - set: robot.hidden = small, oblong_table.hidden = small
    - for: thing in here
      if: thing is portable
      set: thing.giant = small, thing.guarded = small
      move_first: thing to room
    - travel: room
