# The gold machine. Only what is hidden under its seat, or left on it, travels with the player, who
# is pulled back to 948 forty turns after leaving it.
flags: [machine_damaged, ring_hidden]

variables:
  year: 948
  year_set: 948
  departed_from: none
  typed_direction: none  # The parser sets it.

tables:
  # Each hall in 776, in the years between, and from 948 on.
  entrances: [old_museum_entrance, mid_museum_entrance, museum_entrance]
  jewel_rooms: [old_jewel_room, mid_jewel_room, jewel_room]
  technology_halls: [old_technology_hall, mid_technology_hall, technology_hall]
  machine_parts: [machine_dial, seat, machine_button]

things:
  time_machine:
    traits: [stationary]
    appearance: {tell: machine_stands}
    rules:
      - {instead: move, as: holder, tell: pull_from_inside}
      - {instead: push_to, as: holder, when: noun == self, tell: push_from_inside}
      - {instead: [go, head_for], as: holder, tell: machine_stays}
      - instead: [take, put, push, open, close]
        as: holder
        when: not inside(noun, player) and noun not in self
        tell: out_of_reach_in_machine

      - {instead: put, as: second, tell: put_in_machine}
      - {instead: [open, close], as: noun, tell: open_machine}
      - {instead: examine, tell: examine_machine}
      - {instead: board, when: children(seat), tell: seat_taken}
      - {instead: [take, raise], as: noun, tell: take_machine}
      - {instead: [push, move], tell: push_which_way}
      - {instead: push_to, as: noun, then: push_machine}

  seat:
    rules:
      - {instead: [climb_on, board], try: board time_machine, set: not abandoned}
      - {instead: [put_under, put_behind], as: second, when: noun != ring, tell: too_big_to_hide}
      - instead: [put_under, put_behind]
        as: second
        tell: ring_concealed
        set: ring_hidden
        remove: ring
      - {instead: rub, tell: touch_seat}
      - instead: [look_under, raise, move]
        if: ring_hidden
        tell: ring_found
        move_first: ring to player
        set: not ring_hidden
        else: {tell: hollow_found}

  seat_hollow:
    rules:
      - {instead: put, as: second, try: "put_under noun, seat"}
      - {instead: look_inside, try: look_under seat}
      - {instead: any, when: noun == self, do: "attempt(action, seat, second)"}
      - {instead: any, do: "attempt(action, noun, seat)"}

  machine_dial:
    rules:
      - {instead: examine, tell: dial_setting}
      - instead: turn
        first:
          - {if: second != figure, tell: dial_needs_number}
          - {if: typed_number > 999, tell: year_too_late}
          - {set: year_set = typed_number, tell: dial_setting}

  machine_button:
    rules:
      - instead: push
        do:
          - {if: year_set == 776, earn: time_machine}
          - first:
              - if: machine_damaged or player not in time_machine or year_set == year
                tell: machine_idle
              - {if: year_set < 776, perish: engulfed_in_rock}
              - {if: year_set < 883, then: meet_the_empire}
              - {tell: arrive_in_ruins, change_year: same_hall()}

  return_timer:
    kind: timer
    rules:
      - on: due
        first:
          - {if: year == 948, then: continue}
          - {set: year_set = 948, tell: pulled_back, change_year: "departed_from, true"}

actions:
  turn:
    rules:
      - instead: turn
        when: noun in [machine_dial, t_bar] and second in [none, nothing_named]
        tell: turn_to_what

rules:
  - {instead: climb_on, when: noun is vehicle, clamber: "up, noun"}

procedures:
  # Whatever it is pushed to, it goes the way that was last named.
  push_machine:
    - {if: typed_direction, try: go typed_direction, else: {try: head_for}}
    - {if: abandoned, set: not abandoned, return: none}
    - tell: machine_pushed
    - {if: here is puzzle_top, tell: damaged_on_stairs, set: machine_damaged}
    - {if: here == great_door, tell: damaged_in_cleft, set: machine_damaged}
    - move_first: time_machine to here

  era: {return: 1 if year_set == 776 else 2 if year_set < 948 else 3}

  same_hall:
    return: (first([jewel_rooms, technology_halls], here in it) or entrances)[era()]

  # Until the Empire fell in 883, the museum was guarded, and 777 saw its opening ceremony.
  meet_the_empire:
    - write: "{vision_returns}"
    - first:
        - if: year_set == 776 and here not in entrances
          tell: arrive_unseen
          change_year: same_hall()
        - if: year_set == 777 and here in entrances
          tell: flathead_bursts_in
          perish: flathead_sentences
        - if: year_set == 777 and here in jewel_rooms
          write: "{flathead_officiates}"
          perish: flathead_sentences
        - perish: shot_by_guards

  change_year(room, unwilled?):
    - cancel: guard_timer
    - set: moves += 1, not invisible, cleft_open = year_set == 948
    - set: not jewel_door.open, not museum_door.open
    - {if: year == 776, then: make_history, else: {set: not guards_gone}}
    - {if: year == 948, set: departed_from = here, start: return_timer after 40}
    - {if: year_set == 776, set: "not jewels_disturbed, not theft_bungled"}
    - set: year = year_set
    - leave_belongings
    - arrange_jewels
    - travel: room, true
    - for: thing in [time_machine, spinner, pressurizer, exhibit_plaque]
      move_first: thing to technology_halls[era()]
    - {if: year != 776, move_first: "cage to jewel_rooms[era()]"}
    - {if: theft_bungled, remove: time_machine}
    - first:
        - {if: time_machine in here, move_first: player to time_machine}
        - {if: not unwilled, tell: machine_vanished}

  # The theft works only if the ring is all that is missing, and the machine is where it belongs.
  make_history:
    - let: in_place = time_machine in old_technology_hall
    - first:
        - if: ring_hidden and in_place and sceptre in pedestal and jewelled_knife in pedestal
          set: ring_stolen, cage.hidden
          do: [{remove: sceptre}, {remove: jewelled_knife}]
        - {if: ring_hidden or not in_place, set: theft_bungled}
        - {if: "any(crown_jewels, it not in pedestal)", set: jewels_disturbed}

  leave_belongings:
    - let: cargo = filter(children(time_machine), it not in machine_parts)
    - let: stowed = any(cargo, it != player)
    - let: held = children(player)
    - {for: thing in cargo, move_first: thing to here}
    - {for: thing in held, move_first: thing to here}
    - {if: stowed, write: "{cargo_gone}"}
    - {if: held, write: "{belongings_gone_too if stowed else belongings_gone}"}
    - {if: stowed or held, say: "!"}

  arrange_jewels:
    - move_first: pedestal to jewel_rooms[era()]
    - for: jewel in crown_jewels
      if: not ring_stolen and not (jewel == ring and ring_hidden)
      move_first: jewel to pedestal
      set: jewel.scenery
