# The locked door between the tiny room and the dreary one. Its key is in the far keyhole, and can be
# pushed out on to a mat.
flags:
  - oak_door_unlocked
  - mat_under_door
  - peering  # The dreary room is being seen through the window, which hides the door.

variables:
  on_mat: none  # What has fallen on the mat. It is nowhere until the mat is moved.

kinds:
  beside_oak_door:
    kind: room
    rules:
      - {instead: any, as: holder, then: [tidy_door, continue]}
      - {on: [enter, glimpse, turn_end], then: tidy_door}

  lid:
    rules:
      - {instead: [open, raise, move], tell: noun is open and already_so or lid_opens, set: noun.open}
      - {instead: [close, lower], when: children(here.near_keyhole), tell: lid_blocked}
      - {instead: [close, lower], tell: lid_closes, set: not noun.open}
      - {instead: look_behind, tell: behind_lid}

  keyhole:
    rules:
      - instead: look_inside
        when: keyholes_clear() and is_light(here.beyond)
        tell: keyhole_bright
      - {instead: look_inside, tell: keyhole_dark}
      - instead: put
        let: far_thing = first(children(here.beyond.near_keyhole))
        first:
          - {if: here.near_lid is not open, tell: lid_in_way}
          - {if: children(self), tell: keyhole_blocked}
          - {if: "noun not in [letter_opener, iron_key]", tell: too_big_for_keyhole}
          - if: far_thing
            tell: key_falls
            remove: far_thing
            then: [{if: mat_under_door, set: on_mat = far_thing}, continue]
          - continue

rooms:
  tiny_room:
    kind: beside_oak_door
    properties: {near_lid: tiny_lid, near_keyhole: tiny_keyhole, beyond: dreary_room}
    view: [{write: "{tiny_room_view}"}, {describe_oak_door: "self, north"}]

  dreary_room:
    kind: beside_oak_door
    properties: {near_lid: dreary_lid, near_keyhole: dreary_keyhole, beyond: tiny_room}
    view: [{write: "{dreary_room_view}"}, {if: not peering, describe_oak_door: "self, south"}]

things:
  tiny_lid: {kind: lid}
  dreary_lid: {kind: lid}
  tiny_keyhole: {kind: keyhole}
  dreary_keyhole: {kind: keyhole}

  oak_door:
    rules:
      - {instead: look_under, when: mat_under_door, tell: under_oak_door}
      - {instead: [lock, unlock], when: second == gold_key, tell: wrong_key}
      - {instead: unlock, when: second != iron_key, tell: unlock_with_junk}
      - {instead: unlock, when: "any(children(here.near_keyhole), it != iron_key)", tell: keyhole_blocked}
      - {instead: unlock, tell: oak_door_unlocks, set: oak_door_unlocked}
      - {instead: lock, when: second != iron_key, tell: lock_with_junk}
      - {instead: lock, tell: oak_door_locked, set: not oak_door_unlocked}
      - instead: put_under
        when: noun == robot_manual
        tell: paper_slips_under
        move_first: noun to here.beyond
      - {instead: put_under, when: noun == newspaper, tell: newspaper_crumples}
      - {instead: [open, close], when: not oak_door_unlocked, tell: oak_door_locked}
      - {instead: [open, close], swing_door: "noun, oak_door_opens, oak_door_closes"}

  barred_window:
    rules:
      - {instead: look_inside, when: oak_door is open, tell: window_needless}
      - {instead: look_inside, set: peering = here == tiny_room, look_afar: here.beyond, then: {set: not peering}}
      - {instead: go_through, tell: enter_window}

  iron_key:
    rules:
      - {instead: turn, when: oak_door_unlocked, try: "lock oak_door, noun"}
      - {instead: turn, try: "unlock oak_door, noun"}

  mat:
    rules:
      - instead: put_under
        when: second == oak_door
        tell: mat_slides_under
        move_first: noun to here
        set: mat_under_door
      - {instead: put_under, when: "second in [workshop_door, riddle_door, crypt_door]", tell: no_gap_under_door}
      - instead: [take, move]
        when: on_mat
        move_first: on_mat to here
        tell: falls_off_mat
        set: on_mat = none, not mat_under_door

procedures:
  keyholes_clear:
    return: tiny_lid is open and dreary_lid is open and not children(tiny_keyhole) and not children(dreary_keyhole)

  # The door's description covers the key and the mat. The mat can be reached from either side.
  tidy_door:
    - set: iron_key.scenery = iron_key.parent is keyhole
    - {if: "inside(mat, player)", set: not mat_under_door}
    - set: mat.scenery = mat_under_door
    - {if: mat_under_door, move_first: mat to here}

  describe_oak_door(room, side):
    - let: thing = first(children(room.near_keyhole))
    - write: "{oak_door_view(side)}{lid_covers if room.near_lid is not open}{oak_door_view_end}"
    - {if: thing, write: "{in_keyhole(thing)}"}
    - {if: mat_under_door, write: "{mat_showing}{lying_on_mat if on_mat}"}
    - newline
