# The dam, its maintenance room and reservoir, and the Loud Room below them.
flags:
  - bolt_free
  - gates_open
  - low_tide
  - echo_spoken
  - deafened  # The Loud Room is taking the player's lines.

variables:
  flood: 0  # The water in the maintenance room: 0 before the leak, and -1 once it is mended.

tables:
  flood_levels: [flood_1, flood_2, flood_3, flood_4, flood_5, flood_6, flood_7]

texts:
  flee_loud_room:
    shuffle: [{travel: damp_cave}, {travel: round_room}, {travel: deep_canyon}]

kinds:
  button:
    rules:
      - {instead: read, tell: read_button}

rooms:
  dam_top:
    description:
      - tell: dam_view
      - tell: by_tide(dam_drained, dam_draining, dam_filling, dam_full)
      - say: "{panel_view}{bolt_free and bubble_glows or none}."

  reservoir_south:
    description:
      - tell: by_tide(south_drained, south_draining, south_filling, south_full)
      - tell: south_shore_paths

  reservoir_north:
    description:
      - tell: by_tide(north_drained, north_draining, north_filling, north_full)
      - tell: north_shore_stairs

  reservoir:
    description: "{low_tide and reservoir_mud or reservoir_lake}"
    rules:
      - {on: turn_end, when: low_tide and not gates_open, tell: reservoir_rising}

  deep_canyon:
    description: "{deep_canyon_view}{by_tide(water_heard, roar_heard, none, water_heard)}"

  loud_room:
    description: "{loud_room_view}{(echo_spoken or low_tide and not gates_open) and loud_room_quiet or loud_room_din}"
    rules:
      - on: turn_end
        when: gates_open and not low_tide
        do: [{tell: driven_from_loud_room}, newline, {write: "{flee_loud_room}"}]
      # The turn that enters stays unfinished, and no time passes, until the player leaves or echoes.
      - on: enter
        when: not echo_spoken and gates_open == low_tide
        do:
          - arrive
          - {if: next_word, tell: commands_lost_in_din}
          - set: deafened
          - halt
      - on: answer
        let: opening = stem(text, 1)
        do:
          - let: word = stem(text, opening in ['go', 'walk', 'run'] and 2 or opening == 'say' and 3 or 1)
          - first:
              - {if: not opening, tell: pardon}
              - {if: "word == 'save'", then: save}
              - {if: "word == 'restor'", then: restore}
              - {if: "word in ['q', 'quit']", then: [show_score, {ask: quit_question}]}
              - {if: "word in ['w', 'west']", leave_din: round_room}
              - {if: "word in ['e', 'east']", leave_din: damp_cave}
              - {if: "word in ['u', 'up']", leave_din: deep_canyon}
              - {if: "word == 'bug'", tell: bug_in_din}
              - if: word == 'echo'
                set: echo_spoken, not deafened, not platinum_bar.sacred
                do: [{tell: acoustics_change}, {if: early or not superbrief, then: newline}, arrive, pass_time]
              - say: "{word_of(text, 0, 120)} {word_of(text, 0, 120)} ..."

things:
  dam:
    rules:
      - {instead: [open, close], tell: work_dam}
      - {instead: plug, tell: second == hands and plug_dam_by_hand or plug_dam}

  bubble:
    rules:
      - {instead: take, tell: part_of_panel}

  bolt:
    rules:
      - {instead: turn, when: second != wrench, tell: bolt_wrong_tool}
      - {instead: turn, when: not bolt_free, tell: bolt_stuck}
      - instead: turn
        when: gates_open
        set: not gates_open, not reservoir_south.touched, not loud_room.touched
        tell: gates_close
        start: filling_timer after 8
        cancel: draining_timer
      - instead: turn
        set: gates_open, not reservoir_south.touched
        tell: gates_part
        start: draining_timer after 8
        cancel: filling_timer
      - {instead: take, tell: part_of_panel}
      - {instead: oil, tell: oil_bolt}

  filling_timer:
    kind: timer
    rules:
      - on: due
        set_tide: false
        first:
          - {if: here == reservoir and vessel(), tell: boat_refloats}
          - {if: here == reservoir, die: swept_over_dam}
          - {if: here == deep_canyon, tell: water_starts}
          - {if: here == loud_room, tell: roar_starts, write: "{flee_loud_room}"}
          - {if: "here in [reservoir_north, reservoir_south]", tell: water_has_risen}

  draining_timer:
    kind: timer
    rules:
      - on: due
        set_tide: true
        first:
          - {if: here == reservoir and vessel(), tell: boat_grounds}
          - {if: here == deep_canyon, tell: roar_fades}
          - {if: "here in [reservoir_north, reservoir_south]", tell: water_has_fallen}

  yellow_button:
    kind: button
    rules:
      - {instead: push, set: "bolt_free, not dam_top.touched", tell: click}

  brown_button:
    kind: button
    rules:
      - {instead: push, set: "not bolt_free, not dam_top.touched", tell: click}

  red_button:
    kind: button
    rules:
      - instead: push
        set: here.lit = here is not lit
        tell: here is lit and room_lights_on or room_lights_off

  blue_button:
    kind: button
    rules:
      - {instead: push, when: flood != 0, tell: button_jammed}
      - {instead: push, set: "flood = 1, not leak.hidden", tell: leak_starts, start: flood_timer}

  flood_timer:
    kind: timer
    rules:
      - on: due
        do:
          - {if: here == maintenance_room, say: "{flood_is}{flood_levels[flood / 2 + 1]}"}
          - set: flood += 1
          - first:
              - if: flood == 14
                set: maintenance_room.ruined, maintenance_room.description = room_flooded
                cancel: self
                then: {if: here == maintenance_room, die: drowned_in_flood}
              - {if: "player in boat and here in [maintenance_room, dam_top, dam_lobby]", die: boat_over_dam}

  leak:
    rules:
      - instead: [put, put_on, plug]
        when: flood > 0 and with_putty()
        set: flood = -1
        cancel: flood_timer
        tell: leak_mended
      - {instead: plug, when: flood > 0, tell: with_that}

  tool_chests:
    rules:
      - {instead: examine, tell: examine_chests}
      - {instead: [take, open, put], vanish: self, tell: chests_crumble}

  tube:
    rules:
      - {instead: put, as: second, tell: put_in_tube}
      - {instead: squeeze, when: self is not open, tell: tube_closed}
      - {instead: squeeze, when: putty in self, move_first: putty to player, tell: tube_squeezed}
      - {instead: squeeze, tell: tube_empty}

  putty:
    rules:
      - {instead: oil, as: second, tell: putty_no_oil}
      - {instead: put, as: noun, tell: putty_no_oil}

  mentioned_lake:
    rules:
      - {instead: any, when: low_tide, tell: lake_gone}
      - {instead: cross, tell: cross_lake}
      - {instead: go_through, tell: swim_lake}

  mentioned_stream:
    rules:
      - {instead: [swim, go_through], tell: swim_stream}
      - {instead: cross, tell: cross_stream}

rules:
  - {instead: pour_on, noun: putty, try: "put putty, second"}

procedures:
  line_taker: {return: deafened and loud_room}

  by_tide(drained, draining, filling, full):
    first:
      - {if: gates_open, return: low_tide and drained or draining}
      - {if: low_tide, return: filling}
      - return: full

  set_tide(low):
    - set: low_tide = low, reservoir.dry = low, reservoir.watery = not low
    - set: not deep_canyon.touched, not loud_room.touched
    - {if: low or trunk in reservoir, set: trunk.hidden = not low}

  leave_din(room): [{set: not deafened}, {travel: room}, pass_time]

  with_putty: {return: putty == (doing(plug) and second or noun)}
