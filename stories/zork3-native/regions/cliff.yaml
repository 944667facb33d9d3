# The cliff, and the man who offers to haul the chest up it. Whoever trusts him is given the staff.
flags:
  - rope_gone     # It has been pulled up, out of reach of the ledge.
  - rope_held
  - chest_tied
  - chest_snatched  # He found it tied, and took it without asking.
  - chest_looted
  - man_seen
  - man_above     # He is looking down from the top.
  - man_gone

variables:
  turns_asking: 0   # For the chest.
  turns_offering: 0  # To pull the player up.
  hauled_up_at: none  # For the rest of that move, the timers take the player to be on the ledge.

rooms:
  cliff_top:
    description:
      - tell: cliff_view
      - {if: not rope_gone, tell: rope_from_above}
    rules:
      - on: enter
        when: chest in man
        cancel: man_returns
        set: not rope_gone, not chest_tied
        then: leave_chest
      - on: turn_end
        first:
          - {if: odds(15) and cliff_ledge is not touched, tell: movement_in_trees}
          - {if: odds(20), tell: sound_of_sea}

  cliff_ledge:
    description:
      - tell: ledge_view
      - {if: not rope_gone, tell: rope_from_below}
    rules:
      - instead: [go, head_for]
        as: holder
        when: chest in player and chest_tied
        tell: tethered
      - on: enter
        when: not (man_seen or man_above or man_gone)
        earn: self
        start: man_appears after 5

  cliff_base:
    rules:
      - {on: enter, when: chest_tied, set: "not chest_tied, rope_gone", cancel: man_appears}

things:
  cliff:
    rules:
      - instead: any
        when: here != cliff_top
        tell: cliff_too_steep if doing(climb_up) else cliff_overhead
      - {instead: leap, die: leapt_off_cliff}
      - {instead: climb_down, when: rope_gone, tell: fall_would_kill}
      - {instead: climb_down, travel: cliff_ledge}
      - instead: throw_off
        as: second
        first:
          - {if: noun == rope, tell: rope_over_already}
          - {if: noun not in player, tell: not_held_at_cliff}
          - do:
              - {move_first: noun to cliff_ledge, tell: thrown_off_cliff}
              - {if: noun == lamp, spoil: "lamp, broken_lamp, cliff_ledge"}
              - {if: noun == staff, spoil: "staff, broken_staff, cliff_ledge"}

  ledge:
    rules:
      - instead: throw_off
        as: second
        when: here == cliff_ledge
        first:
          - {if: noun not in player, tell: not_held_on_ledge}
          - {move_first: noun to cliff_base, tell: thrown_off_ledge}

  tree:
    rules:
      - {instead: [climb, climb_up], tell: climb_tree}
      - {instead: [examine, look_inside], when: not man_seen, tell: examine_tree}
      - {instead: burn, die: burn_tree}

  bread:
    rules:
      - {instead: cut, when: second == sword, tell: cut_bread, remove: self}

  rope:
    rules:
      - {instead: [take, move], when: not rope_gone, tell: rope_on_tree}
      - {instead: climb, clamber: "down, noun"}
      - {instead: burn, tell: burn_rope}
      - {instead: untie, tell: untie_rope}
      - {instead: cut, when: second == sword, tell: cut_rope}

  rope_end:
    rules:
      - {instead: any, when: rope_gone, tell: no_rope}
      - {instead: climb, clamber: "down, noun"}
      - {instead: climb_up, tell: climb_rope}
      - instead: [take, move, climb_on]
        first:
          - {if: not man_above, tell: tug_rope}
          - {if: chest in man, set: rope_held, tell: grab_rope}
          - tell: chest_first
      - instead: tie
        when: chest in [noun, second]
        tell: chest_on_rope
        set: chest_tied
        if: man_above and not man_gone
        then: [{tell: chest_hauled, set: not man_above}, haul_chest]
      - instead: tie
        first:
          - {if: "me not in [noun, second]", tell: tie_rope_to_thing}
          - {if: not man_above, tell: tie_rope_to_self}
          - tell: just_grab_it if chest in man else chest_not_you
      - {instead: untie, when: chest_tied, set: not chest_tied, tell: chest_off_rope}
      - {instead: untie, tell: rope_not_tied}

  chest:
    rules:
      - instead: [open, unlock]
        when: not chest_looted
        tell: man_shows_key if man_above else chest_locked
      - {instead: tie, when: "chest_looted and rope in [noun, second]", tell: tie_empty_chest}
      - instead: put
        when: chest_looted and noun in [staff, lamp, torch]
        say: "{does_not_fit}{staff_fitted_before if noun == staff}"

  staff: &staff
    rules:
      - {instead: burn, when: second == torch, remove: noun, die: staff_explodes}
  broken_staff: *staff

  # The man as he is seen from the ledge.
  distant_man:
    rules:
      - {instead: any, when: here == cliff_top and man_gone, tell: man_lost}
      - {instead: any, when: here == cliff_top or not man_above, tell: no_man}
      - {instead: give, tell: give_to_distant_man}
      - {instead: hello, tell: man_waves}
      - instead: [tell, reply]
        then: drop_line
        write: "{man_cannot_hear}"
        say: "{closing_quote if chest_snatched else tie_it_first}"
      - {instead: [attack, destroy], tell: attack_distant_man}
      - instead: throw
        as: second
        when: noun in player
        tell: throw_at_distant_man
        move_first: noun to here

  man:
    rules:
      - {instead: hello, tell: greet_man}
      - {instead: [tell, reply], tell: man_engrossed, then: drop_line}
      - {instead: examine, tell: examine_man}
      - {instead: attack, when: second != sword, tell: attack_man_feebly}
      - instead: attack
        do:
          - write: "{man_fights}"
          - if: staff in player or staff in here
            write: "{staff_breaks}"
            spoil: staff, broken_staff, here
          - tell: man_dies
          - {remove: self, move_first: valuables to here, cancel: man_leaves}
          - set: man_gone, not valuables.scenery

  valuables:
    rules:
      - {instead: [take, put, move], when: man in cliff_top, tell: man_recoils}
      - {instead: any, when: man_gone and self in man, tell: no_valuables}

  # His part, in order.
  man_appears:
    kind: timer
    rules:
      - on: due
        first:
          - {if: "here != cliff_ledge or chest.parent not in [cliff_ledge, player]", then: continue}
          - if: chest_tied
            tell: chest_whisked_away
            set: man_seen, chest_snatched
            then: haul_chest
          - tell: man_offers_help
            set: man_seen, man_above
            start: man_waits

  man_waits:
    kind: timer
    rules:
      - on: due
        first:
          - if: here != cliff_ledge or not man_above or chest in man
            cancel: self
            set: not man_above
            then: continue
          - set: turns_asking += 1
            first:
              - {if: turns_asking <= 10, tell: man_fidgets}
              - {tell: man_gives_up, cancel: self, set: not man_above}

  man_returns:
    kind: timer
    rules:
      - on: due
        set: not rope_gone
        first:
          - {if: here != cliff_ledge, then: continue}
          - {tell: man_lowers_rope, set: man_above, start: man_hauls}

  man_hauls:
    kind: timer
    rules:
      - on: due
        first:
          - {if: here != cliff_ledge, cancel: self, remove: man, then: [leave_chest, continue]}
          - {if: rope_held, cancel: self, then: haul_player}
          - set: turns_offering += 1
            first:
              - {if: turns_offering <= 4, tell: man_impatient}
              - {tell: man_walks_off, cancel: self, set: not man_above, then: leave_chest}

  man_leaves:
    kind: timer
    rules:
      - on: due
        first:
          - {if: here != cliff_top or moves == hauled_up_at, then: [dismiss_man, continue]}
          - {if: odds(40), tell: man_slips_away, then: dismiss_man}
          - tell: man_gloats

procedures:
  haul_chest:
    move_first: chest to man
    set: chest.touched, rope_gone, not chest_tied
    start: man_returns after 10

  leave_chest: {move_first: chest to cliff_top, set: "chest.open, chest_looted"}

  haul_player:
    - tell: hauled_up
    - move_first: staff to player
    - move_first: player to cliff_top
    - set: not rope_held, not rope_gone, hauled_up_at = moves
    - leave_chest
    - tell: chest_at_feet
    - move_first: man to cliff_top
    - start: man_leaves

  dismiss_man: {remove: man, cancel: man_leaves, set: "man_gone, not man_above, not rope_gone"}
