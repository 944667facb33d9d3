# The dome and its rope, the temple, the exorcism at the gate of Hades, and the mirrors.
flags: [rope_tied, bell_rung, candles_raised, spirits_gone, mirror_broken]

kinds:
  hades_bars:
    rules:
      - {instead: go_through, stray: inward}
      - {instead: any, tell: gate_repels}

  mirror_hall:
    kind: room
    description: [{tell: mirror_room_view}, {if: mirror_broken, tell: mirror_in_pieces}]

  mirror:
    rules:
      - {instead: rub, when: not mirror_broken and second and second != hands, tell: mirror_tingles}
      - {instead: rub, when: not mirror_broken, then: pass_through_mirror}
      - {instead: [look_inside, examine], tell: mirror_broken and examine_shards or examine_mirror}
      - {instead: take, tell: take_mirror}
      - {instead: [destroy, throw, attack], when: mirror_broken, tell: break_mirror_again}
      - {instead: [destroy, throw, attack], set: mirror_broken, tell: break_mirror}

rooms:
  dome_room:
    description: [{tell: dome_view}, {if: rope_tied, tell: rope_from_above}]
    rules:
      - {on: enter, when: player is ghost, tell: ghost_drawn_down, move_first: player to torch_room}

  torch_room:
    description: [{tell: torch_room_view}, {if: rope_tied, tell: rope_from_below}]

  hades_gate:
    description:
      - tell: hades_view
      - {if: not spirits_gone and player is not ghost, tell: spirits_bar_way}
    rules:
      - instead: exorcise
        as: holder
        when: not spirits_gone
        if: bell in player and book in player and candles in player
        tell: exorcism_needs_rite
        else: {tell: exorcism_needs_kit}
      - instead: ring
        as: holder
        when: noun == bell and not spirits_gone
        do:
          - {set: bell_rung, vanish: bell, move_first: hot_bell to here, tell: bell_turns_hot}
          - set: that = hot_bell
          - if: candles in player
            tell: candles_dropped
            move_first: candles to here
            set: not candles.lit
            pause: candle_timer
          - start: bell_timer after 6
          - start: cooling_timer after 20
      - on: turn_end
        when: bell_rung and not candles_raised and candles in player and candles is lit
        set: candles_raised
        tell: spirits_cower
        pause: bell_timer
        start: prayer_timer after 3
      - instead: read
        as: holder
        when: noun == book and candles_raised and not spirits_gone
        tell: spirits_flee
        vanish: ghosts
        set: spirits_gone
        pause: prayer_timer

  south_cave:
    rules:
      - on: turn_end
        when: candles in player and luck(50) and candles is lit
        pause: candle_timer
        set: not candles.lit
        do: [{tell: candles_blown_out}, check_light, {if: not light, tell: blown_out_dark}]

  north_mirror_room: {kind: mirror_hall}
  south_mirror_room: {kind: mirror_hall}

things:
  rope:
    rules:
      - {instead: any, when: here != dome_room, set: not rope_tied, then: continue}
      - {instead: tie, when: here != dome_room, tell: tie_rope_elsewhere}
      - {instead: tie, when: second == railing and rope_tied, tell: rope_tied_already}
      - instead: tie
        when: second == railing
        tell: tie_rope
        set: rope_tied, self.scenery
        if: self.parent is not room
        move_first: self to here
      - {instead: climb_down, when: rope_tied, try: go down}
      - instead: tie_up
        when: here == dome_room and second == self
        first:
          - {if: noun is not alive, tell: tie_up_thing}
          - {if: noun.strength < 0, write: "{tie_up_sleeper}", rouse: noun}
          - tell: tie_up_struggler
      - {instead: untie, when: rope_tied, set: "not rope_tied, not self.scenery", tell: untie_rope}
      - {instead: untie, when: here == dome_room, tell: rope_not_tied}
      - {instead: drop, when: here == dome_room and not rope_tied, move_first: self to torch_room, tell: rope_falls}
      - {instead: take, when: rope_tied, tell: take_tied_rope}

  mentioned_dome:
    rules:
      - {instead: kiss, tell: kiss_dome}

  pedestal: {kind: hollow}

  bell:
    rules:
      - {instead: ring, tell: ring_bell}

  hot_bell:
    rules:
      - {instead: take, tell: take_hot_bell}
      - instead: [rub, ring]
        first:
          - {if: doing(ring) and not second, tell: ring_hot_bell}
          - {if: second is flammable, tell: scorched_by_bell, vanish: second}
          - {if: second == hands, tell: touch_hot_bell}
          - tell: poke_hot_bell
      - {instead: pour_on, vanish: noun, tell: quench_bell, cancel: cooling_timer, then: cool_bell}

  book:
    rules:
      - {instead: open, tell: open_book}
      - {instead: close, tell: close_book}
      - {instead: turn, tell: other_page}
      - {instead: read_page, when: second == figure and typed_number != 569, tell: other_page}
      - {instead: burn, vanish: noun, die: burn_book}

  ghosts:
    rules:
      - {instead: tell, tell: talk_to_spirits, then: [drop_line, continue]}
      - {instead: exorcise, tell: exorcise_spirits}
      - {instead: [attack, destroy], when: noun == self, tell: attack_spirits}
      - {instead: any, when: not doing(tell), tell: spirits_aloof}

  bodies:
    rules:
      - {instead: take, tell: take_bodies}
      - {instead: [destroy, burn], die: desecrate_bodies}

  mentioned_gate: {kind: hades_bars}
  mentioned_gates: {kind: hades_bars}
  north_mirror: {kind: mirror}
  south_mirror: {kind: mirror}

  bell_timer:
    kind: timer
    rules:
      - {on: due, then: [break_ceremony, continue]}

  prayer_timer:
    kind: timer
    rules:
      - {on: due, set: not candles_raised, then: [break_ceremony, continue]}

  cooling_timer:
    kind: timer
    rules:
      - {on: due, do: [cool_bell, {if: here != hades_gate, then: continue}]}

rules:
  - {instead: pray, when: here == altar_room, travel: forest_west}
  - {instead: temple, when: here == temple, travel: treasure_room}
  - {instead: temple, when: here == treasure_room, travel: temple}

procedures:
  # Death leaves the player at the gate, and has described it already.
  shows_arrival(origin, room): {return: early or origin != room or room != hades_gate}
  turns_by_hand(thing): {return: thing == book}

  break_ceremony:
    - {if: not candles_raised and here == hades_gate, tell: ceremony_broken}
    - set: not bell_rung

  cool_bell:
    - {vanish: hot_bell, move_first: bell to hades_gate}
    - {if: here == hades_gate, tell: bell_cools}

  # The two rooms change contents, so that nothing seems to have happened.
  pass_through_mirror:
    - let: origin = here
    - let: twin = here == north_mirror_room and south_mirror_room or north_mirror_room
    - let: far_things = children(twin)
    - {for: thing in origin, if: thing != player, move_first: thing to twin}
    - {for: thing in far_things, move_first: thing to origin}
    - travel: twin, true
    - tell: mirror_rumbles
