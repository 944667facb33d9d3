# The eight cells, of which the dial chooses the one that stands between the corridors. Cell 4 has a
# bronze door, which leads to the treasury once the cell has been sent away with the player in it.
flags: [bronze_unlocked]

variables:
  cell_shown: 1
  cell_chosen: 1
  left_in_cells: []

rooms:
  parapet:
    description:
      - tell: parapet_seen
      - tell: cell_to_south

  north_corridor: {description: "{north_corridor_view}{state_of(cell_door)}."}

  south_corridor:
    description:
      - tell: south_corridor_view
      - {if: cell_shown == 4, say: "{bronze_to_north}{state_of(bronze_door)}."}
    exits: {north: {special: true, by: pass_bronze_door()}}

  cell:
    description:
      - say: "{cell_view}{view_by_door if cell_door is open else view_by_window}"
      - {if: master in parapet, tell: master_watches}
      - {if: cell_shown == 4, say: "{bronze_to_south}{state_of(bronze_door)}."}

  hidden_cell: {description: "{hidden_cell_view}{state_of(bronze_door)}."}

  treasury:
    rules:
      - {on: turn_end, write: "{succession}", then: game_over}

things:
  sundial:
    rules:
      - {instead: examine, tell: sundial_setting}
      - instead: turn
        first:
          - {if: second != figure, tell: sundial_needs_number}
          - {if: typed_number == 0 or typed_number > 8, tell: no_such_cell}
          - {set: cell_chosen = typed_number, if: actor == player, tell: sundial_turned}
      - {instead: spin, set: cell_chosen = random(8), if: actor == player, write: "{sundial_spun}"}

  sundial_button:
    rules:
      - {instead: any, set: not cell.touched, then: continue}
      - instead: push
        do:
          - let: was_open = cell_door is open
          - {if: actor == player, tell: sundial_button_clicks}
          - set: not cell_door.open, not bronze_door.open
          - {if: cell_chosen != cell_shown, then: change_cell}
          - {if: was_open, tell: cell_door_has_shut}

  cell_door:
    rules:
      - {instead: put, as: second, tell: put_through_cell_door}
      - {instead: go_through, if: here == cell, tell: in_cell_already, else: {stray: south}}

  lost_cell_door: &fastened {rules: [{instead: [open, unlock], tell: door_fastened}]}
  hidden_cell_door: *fastened

  bronze_door:
    rules:
      - {instead: open, when: not bronze_unlocked, tell: bronze_door_locked}
      - instead: open
        when: here == hidden_cell and self is not open
        tell: bronze_door_opens
        set: self.open

  pit:
    rules:
      - {instead: examine, tell: examine_pit}
      - instead: put
        as: second
        first:
          - {if: "here not in [parapet, north_corridor]", tell: pit_too_far}
          - {tell: cast_into_pit, remove: noun}

  parapet_view:
    rules:
      - {instead: examine, when: here == parapet, then: look_around}
      - {instead: examine, say: "{parapet_from_afar}{master_there_too if master in parapet}"}

procedures:
  pass_bronze_door:
    first:
      - {if: bronze_door is hidden, tell: no_way}
      - {if: bronze_door is open, return: cell}
      - tell: bronze_door_shut

  change_cell:
    - set: bronze_door.hidden = cell_chosen != 4
    - if: player in cell
      do:
        - end_orders
        - set: not hidden_cell.touched, not lost_cell.touched
        - {if: cell_shown == 4, set: not bronze_door.hidden}
        - travel: hidden_cell if cell_shown == 4 else lost_cell
        - {for: thing in cell, move_first: thing to here}
      else: {set: "left_in_cells = swap_contents(cell, left_in_cells, cell_shown, cell_chosen)"}
    - set: cell_shown = cell_chosen
