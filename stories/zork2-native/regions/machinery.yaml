# The low room, the buttons that work the carousel, and the closet where the red sphere is a trap.
flags: [magnets_racing, compass_explained, cage_lifted]

tables:
  low_room_ways: [north, east, south, west, northeast, northwest, southeast, southwest, outward]

kinds:
  button:
    rules:
      - {instead: push, when: actor == player, die: electrocuted}
      - {instead: push, raise: pressed for noun}

events:
  pressed: {}

rooms:
  # Stopping the carousel sets this room spinning in its place.
  low_room:
    view: "{low_room_view}"
    exits:
      east: {to: machine_room, special: true}
      southeast: {to: tea_room, special: true}
      outward: {to: tea_room, special: true}
    rules:
      - instead: go
        as: holder
        when: carousel_stopped and actor == player and noun in low_room_ways
        do: [{tell: no_bearings}, newline, {travel: machine_room if odds(50) else tea_room}]
      - on: enter
        when: carousel_stopped
        first:
          - {if: magnets_racing, die: magnets_kill if actor == player else magnets_kill_robot}
          - if: actor == player
            tell: compass_spins
            do: [{if: not compass_explained, write: "{which_compass}", set: compass_explained}, newline]

things:
  square_button:
    kind: button
    rules:
      - {on: pressed, tell: button_idle if magnets_racing else whirring_rises, set: magnets_racing}

  round_button:
    kind: button
    rules:
      - {on: pressed, tell: whirring_falls if magnets_racing else button_idle, set: not magnets_racing}

  triangular_button:
    kind: button
    rules:
      - on: pressed
        set: carousel_stopped = not carousel_stopped
        first:
          - if: steel_box in carousel_room
            tell: distant_thump
            set: steel_box.hidden = not steel_box.hidden
            then: {if: steel_box is not hidden, set: not carousel_room.touched}
          - tell: button_clicks

  red_sphere:
    rules:
      - instead: [take, move, put]
        when: not cage_lifted and actor == player
        do:
          - {tell: cage_falls, then: newline}
          - {if: robot in here, move_first: robot to cage_room, set: robot.scenery}
          - travel: cage_room
          - {move_first: cage to here, set: "cage.scenery, not cage.hidden"}
          - start: gas_timer after 6
      - instead: [take, move, put]
        when: not cage_lifted
        set: self.hidden, noun.hidden, not cage.hidden
        move_first: cage to closet
        die: cage_crushes_robot

  gas_timer:
    kind: timer
    rules:
      - on: due
        when: room_of(actor) in [closet, cage_room]
        set: red_sphere.hidden
        ruin: closet, gas_bars_way
        die: gassed

procedures:
  lift_cage:
    - {tell: cage_hurled, then: newline}
    - pause: gas_timer
    - end_orders
    - travel: closet
    - move_first: mangled_cage to closet
    - move_first: robot to closet
    - set: cage_lifted, not robot.scenery
