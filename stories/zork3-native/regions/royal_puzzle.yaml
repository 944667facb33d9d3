# The Royal Puzzle: one room that stands for a grid of six squares by six, numbered row by row from
# the northwest. Marble is fixed, and sandstone can be pushed. The way in is above square 1, and the
# way out is to push L to square 2, or to pay at the door with the book.
#
#    .  S  .  .  S  .      M: marble;  S: sandstone
#    S  .  M  .  L  .      L: sandstone with a ladder on its west face
#    .  .  .  .  M  .
#    l  .  .  S  S  .      l: sandstone with a ladder on its east face
#    .  .  S  .  .  .
#    M  M  .  .  .  M
flags: [puzzle_door_open, hole_blocked, wall_pushed]

variables:
  square: 1
  # What was last left in each square, as pairs.
  left_in_squares: [[22, book], [33, slot]]

tables:
  marble: [9, 17, 31, 32, 36]
  grid_steps:
    north: {across: 0, down: -1}
    south: {across: 0, down: 1}
    east: {across: 1, down: 0}
    west: {across: -1, down: 0}
    northeast: {across: 1, down: -1}
    northwest: {across: -1, down: -1}
    southeast: {across: 1, down: 1}
    southwest: {across: -1, down: 1}

properties:
  place: {type: number, about: The square that a block is in.}
  side: entity

kinds:
  block: {}

  puzzle_top:
    kind: room
    description: "{puzzle_top_view}{hole_filled if hole_shut() else hole_clear}"

  puzzle_side:
    kind: room
    description: "{side_room_view}{passage_word if puzzle_door_open else metal_door}{side_room_end}"

  puzzle_wall:
    rules:
      - {instead: move, tell: pull_wall}
      - {instead: push, push_wall: self.side}

rooms:
  puzzle_entrance: &entrance
    kind: puzzle_top
    exits: {down: {special: true, by: drop_into_puzzle()}}
  mid_puzzle_entrance: *entrance
  side_room: {kind: puzzle_side}
  mid_side_room: {kind: puzzle_side}

  puzzle:
    exits: {up: {special: true, by: climb_out()}}
    description: {if: wall_pushed, then: draw_diagram, else: {tell: first_square_view}}
    rules:
      - {on: enter, set: square = 1 if noun == down else 33}
      - {instead: go, as: holder, when: "grid_steps[noun]", cross_square: noun}

things:
  block_1: {kind: block, place: 2}
  block_2: {kind: block, place: 5}
  block_3: {kind: block, place: 7}
  block_4: {kind: block, place: 22}
  block_5: {kind: block, place: 23}
  block_6: {kind: block, place: 27}
  useful_ladder: {kind: block, place: 11}
  useless_ladder: {kind: block, place: 19}

  puzzle_north_wall: {kind: puzzle_wall, side: north}
  puzzle_south_wall: {kind: puzzle_wall, side: south}
  puzzle_east_wall: {kind: puzzle_wall, side: east}
  puzzle_west_wall: {kind: puzzle_wall, side: west}

  hole: {rules: [{instead: go_through, stray: down}]}

  puzzle_ladder:
    rules:
      - instead: any
        first:
          - if: useless_ladder.place != square - 1 and useful_ladder.place != square + 1
            tell: no_ladder
          - {if: "not doing(climb, climb_up)", tell: misuse_ladder}
          - {if: square == 1, travel: puzzle_entrance}
          - tell: ladder_to_ceiling

  steel_door:
    rules:
      - {instead: any, when: here == puzzle and square != 33, tell: no_steel_door}
      - {instead: open, tell: steel_door_open if puzzle_door_open else steel_door_stuck}
      - {instead: close, tell: steel_door_stays if puzzle_door_open else steel_door_shut}
      - {instead: destroy, tell: break_steel_door}
      - {instead: knock, tell: knock_steel_door}

  slot:
    rules:
      - {instead: put, when: noun.size > 10, tell: does_not_fit}
      - {instead: put, when: noun == book, remove: book, set: puzzle_door_open, tell: fee_paid}
      - {instead: put, remove: noun, tell: atomised}

  book:
    rules:
      - {instead: burn, when: self not in player, tell: book_burns, remove: noun}
      - {instead: [open, examine, read], when: admitted, tell: book_shows_cells}
      - {instead: open, tell: open_book}

procedures:
  hole_shut: {return: hole_blocked or year != 948}

  drop_into_puzzle: {if: hole_shut(), tell: hole_is_blocked, else: {return: puzzle}}

  climb_out:
    first:
      - {if: square != 1, tell: no_way_up}
      - {if: useful_ladder.place != 2, tell: exit_too_high}
      - {tell: climbed_out, return: puzzle_entrance}

  # The square that far off, or none beyond the edge.
  offset(from, across, below):
    - let: column = (from - 1) % 6 + across
    - let: row = (from - 1) / 6 + below
    - return: 6 * row + column + 1 if min(row, column) >= 0 and max(row, column) < 6

  beside(from, way): {return: "offset(from, grid_steps[way].across, grid_steps[way].down)"}
  is_marble(spot): {return: not spot or spot in marble}
  block_in(spot): {return: "first(every('block'), it.place == spot)"}
  is_clear(spot): {return: not is_marble(spot) and not block_in(spot)}

  # A diagonal needs a gap on one side or the other.
  in_view(way):
    - let: step = grid_steps[way]
    - return: is_clear(offset(square, step.across, 0)) or is_clear(offset(square, 0, step.down))

  cross_square(way):
    first:
      - if: square == 33 and way == west and puzzle_door_open
        set: not puzzle.touched
        travel: side_room
      - {if: square == 33 and way == west, tell: door_bars_way, set: abandoned}
      - {if: "is_clear(beside(square, way)) and in_view(way)", step_to: "beside(square, way)"}
      - {tell: wall_in_way, set: abandoned}

  step_to(spot):
    - set: left_in_squares = swap_contents(puzzle, left_in_squares, square, spot), square = spot
    - look_around

  push_wall(way):
    - let: near = beside(square, way)
    - let: far = near and beside(near, way)
    - first:
        - {if: is_marble(near), tell: wall_fixed}
        - {if: is_clear(near), tell: no_wall_there}
        - {if: not is_clear(far), tell: wall_jammed}
        - slide_block: block_in(near), far

  # What the block slides over is swept into the side room.
  slide_block(moved, far):
    - let: near = moved.place
    - let: swept = filter(left_in_squares, it[1] == far)
    - write: "{wall_slides}"
    - {if: wall_pushed, tell: to_this_position, else: {write: "{diagram_key}"}}
    - {earn: puzzle, set: "wall_pushed, moved.place = far, hole_blocked = hole_blocked or far == 1"}
    - {for: pair in swept, move_first: "pair[2] to side_room"}
    - {if: swept, tell: soft_snap}
    - step_to: near

  diagram_mark(way):
    - let: spot = beside(square, way)
    - first:
        - {if: not in_view(way), write: "??"}
        - {if: is_marble(spot), write: MM}
        - {if: block_in(spot), write: SS}
        - write: "  "

  draw_diagram:
    - {write: "{diagram_margin}", diagram_row: "[northwest, north, northeast]", say: +}
    - {write: "{diagram_west}", diagram_mark: west}
    - {write: " .. ", diagram_mark: east, tell: diagram_east}
    - {write: "{diagram_margin}", diagram_row: "[southwest, south, southeast]", say: +}
    - first:
        - {if: square == 1, tell: opening_above}
        - {if: square == 22, tell: floor_depressed}
        - if: square == 33
          say: "{door_in_wall}{'open' if puzzle_door_open else 'closed'}{slot_by_door}"
    - {if: "useful_ladder.place == beside(square, east)", tell: ladder_to_east}
    - {if: "useless_ladder.place == beside(square, west)", tell: ladder_to_west}

  diagram_row(ways):
    for: way in ways
    do: [{if: "way != ways[1]", write: " "}, {diagram_mark: way}]

  # For a room that stands for several places. `left` pairs each place with what was last left
  # there. This swaps one place's things for another's, and returns the new pairs.
  swap_contents(room, left, old, new):
    - set: left = filter(left, it[1] != old)
    - {for: thing in room, if: thing != player, set: "left += [[old, thing]]", remove: thing}
    - {for: pair in left, if: "pair[1] == new", move_first: "pair[2] to room"}
    - return: left
