# The brick is a bomb once the string is in it and alight. It brings down the room that it goes off in.
variables:
  blasted_room: none

things:
  brick:
    rules:
      - {instead: burn, remove: self, die: brick_explodes}

  fuse:
    rules:
      - instead: [burn, switch_on]
        when: doing(burn) or matchbook in actor and matchbook is lit
        tell: fuse_lit
        start: fuse_timer after 2

  fuse_timer:
    kind: timer
    rules:
      - on: due
        do:
          - first:
              - {if: fuse in brick and room_of(brick) is not room, then: continue}
              - {if: fuse in brick, explode_in: room_of(brick), remove: brick}
              - {if: fuse in actor or fuse in room_of(actor), tell: fuse_burns_away}
          - remove: fuse

  cave_in_timer:
    kind: timer
    rules:
      - on: due
        do:
          - first:
              - {if: room_of(actor) == blasted_room, die: roof_falls}
              - if: not dead
                tell: distant_cave_in
                then: {if: blasted_room == dusty_room, start: ledge_timer after 8}
          - ruin: blasted_room, debris_bars_way

  ledge_timer:
    kind: timer
    rules:
      - on: due
        do:
          - first:
              - {if: here != wide_ledge, then: {if: not dead, tell: ledge_falls_afar}}
              - {if: player not in balloon, die: ledge_gives_way}
              - {if: not mooring, tell: ledge_falls_away}
              - then: lose_balloon
                move_first: broken_balloon to volcano_bottom
                set: mooring = none, fuel = none
                pause: fuel_timer
                die: ledge_drags_balloon
          - ruin: wide_ledge, ledge_gone

procedures:
  is_bomb(thing):
    - {if: thing != brick or fuse not in brick, return: false}
    - enrol: fuse_timer
    - return: fuse_timer.running

  explode_in(room):
    - {move_first: debris to room, set: not room.touched}
    - {if: room == room_of(actor), ruin: "room, debris_bars_way", die: brick_explodes, return: none}
    - {tell: explosion_nearby, start: cave_in_timer after 5, set: blasted_room = room}
    - first:
        - {if: brick in slot, set: "slot.hidden, safe.open, safe_blown"}
        - {if: room != dusty_room, for: thing in room, then: {if: thing is portable, set: thing.hidden}}

  # Nobody can enter it again. The barrow is spared, since the dead come back to life there.
  ruin(room, reason): {if: room != barrow, set: "room.ruined, room.description = reason"}
