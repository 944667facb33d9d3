# The white house, outside and in, with the trophy case; and the barrow, where the game ends.
flags: [window_tried, rug_moved]

tables:
  house_walk: [west_of_house, north_of_house, behind_house, south_of_house, west_of_house]
  indoor_walk: [living_room, kitchen, attic, kitchen]

kinds:
  nailed_shut:
    rules:
      - {instead: open, tell: open_nailed_door}
      - {instead: burn, tell: burn_nailed_door}
      - {instead: destroy, tell: break_nailed_door}
      - {instead: look_behind, tell: behind_nailed_door}

  driven_in:
    rules:
      - {instead: take, tell: take_nails}

rooms:
  west_of_house:
    description: "{west_of_house_view}{won and secret_path or none}"

  behind_house:
    description: "{behind_house_view}{window_state()}"

  kitchen:
    description: "{kitchen_view}{window_state()}"
    rules:
      - {instead: climb_up, as: holder, when: noun == stairs, try: go up}

  living_room:
    description:
      - write: "{living_room_view}{cyclops_fled and west_wall_broken or west_wall_nailed}"
      - write: "{living_room_case}"
      - first:
          - {if: rug_moved and trap_door is open, tell: rug_beside_hole}
          - {if: rug_moved, tell: trap_door_shut}
          - {if: trap_door is open, tell: trap_door_gaping}
          - tell: rug_in_place
    exits:
      down:
        to: cellar
        special: true
        when: rug_moved and trap_door is open
        blocked:
          if: rug_moved
          tell: trap_door_bars_way
          set: that = trap_door
          else: {tell: no_way}
    rules:
      # Only what lies directly in the case counts.
      - on: turn_end
        when: doing(take) or doing(put) and second == trophy_case
        do:
          - {if: noun in trophy_case, for: thing in descendants(noun), set: thing.touched}
          - set: score = earned + sum(children(trophy_case), it.worth)
          - score_changed

  barrow_front:
    rules:
      - instead: [enter, go, go_through]
        as: holder
        when: doing(enter) or noun in [west, inward, barrow]
        tell: inside_barrow
        then: game_over

things:
  house:
    rules:
      - {instead: find, when: here in indoor_walk, tell: find_house_inside}
      - {instead: walk_around, when: here in indoor_walk, tour: indoor_walk}
      - {instead: find, when: here == east_clearing, tell: find_house_west}
      - {instead: find, tell: here in house_walk and find_house_here or find_house_lost}
      - {instead: any, when: here not in house_walk and here not in indoor_walk, tell: not_at_house}
      - {instead: walk_around, tour: house_walk}
      - {instead: examine, tell: examine_house}
      - instead: [go_through, open]
        first:
          - {if: here != behind_house, tell: no_way_in}
          - {if: kitchen_window is open, travel: kitchen}
          - {tell: window_bars_way, set: that = kitchen_window}
      - {instead: burn, tell: burn_house}

  mailbox:
    rules:
      - {instead: take, as: noun, tell: take_mailbox}

  front_door: {kind: nailed_shut}
  gothic_door: {kind: nailed_shut}
  mentioned_nails: {kind: driven_in}
  mentioned_nail: {kind: driven_in}

  board:
    rules:
      - {instead: [take, examine], tell: boards_fastened}

  boarded_window:
    rules:
      - {instead: open, tell: open_boarded_window}
      - {instead: destroy, tell: break_boarded_window}

  kitchen_window:
    rules:
      - instead: [open, close]
        set: window_tried
        swing_door: self, window_opens, window_closes
      - {instead: examine, when: not window_tried, tell: examine_window}
      - {instead: go_through, stray: here == kitchen and east or west}
      - {instead: look_inside, tell: here == kitchen and view_from_kitchen or view_of_kitchen}

  sack:
    rules:
      - {instead: smell, when: lunch in self, tell: smell_sack}

  garlic:
    rules:
      - {instead: eat, vanish: self, tell: eat_garlic}

  chimney:
    rules:
      - {instead: examine, say: "{chimney_leads}{here == kitchen and down_word or up_word}{chimney_climbable}"}

  knife:
    rules:
      - {instead: take, set: not attic_table.scenery, then: continue}

  trophy_case:
    heading: "{case_heading}"
    rules:
      - {instead: take, as: noun, tell: take_case}

  rug:
    rules:
      - {instead: raise, say: "{lift_rug}{rug_moved and '.' or lift_rug_clue}"}
      - {instead: [move, push], when: rug_moved, tell: move_rug_again}
      - {instead: [move, push], tell: move_rug, set: "rug_moved, not trap_door.hidden, that = trap_door"}
      - {instead: take, tell: take_rug}
      - {instead: look_under, when: not rug_moved and trap_door is not open, tell: under_rug}
      - {instead: climb_on, when: not rug_moved and trap_door is not open, tell: sit_on_rug_clue}
      - {instead: climb_on, tell: sit_on_rug}

  trap_door:
    rules:
      - {instead: raise, try: open self}
      - instead: [open, close]
        when: here == living_room
        swing_door: noun, trap_door_opens, trap_door_closes
      - instead: look_under
        when: here == living_room
        tell: self is open and under_trap_door or under_shut_trap_door
      - {instead: [open, unlock], when: here == cellar and self is not open, tell: trap_door_barred}
      - instead: close
        when: here == cellar and self is not open
        set: not self.touched
        tell: trap_door_locks
      - {instead: [open, close], when: here == cellar, tell: already_so}

  barrow_door:
    rules:
      - {instead: [open, close], tell: barrow_door_heavy}

procedures:
  # Takes the player to the room after this one in a list. Returns whether it is in the list.
  tour(rooms):
    - for: place in range(1, count(rooms) - 1)
      if: rooms[place] == here
      do: [{if: "not travel(rooms[place + 1])", set: abandoned}, {return: true}]
    - return: false

  window_state: {return: kitchen_window is open and state_open or state_ajar}
