# The balloon rises while something burns in its open receptacle, and otherwise sinks.
flags: [label_dropped]

variables:
  fuel: none     # What is burning.
  mooring: none  # The hook that the wire is tied to.
  # Where it goes on from. That is where it is, unless it was last steered where it cannot go.
  altitude: volcano_bottom

properties:
  above: entity
  below: entity

rooms:
  volcano_core: {above: by_narrow_ledge}
  by_narrow_ledge: {above: by_viewing_ledge, below: volcano_core}
  by_viewing_ledge: {above: by_wide_ledge, below: by_narrow_ledge}
  by_wide_ledge: {below: by_viewing_ledge}
  narrow_ledge: {above: by_narrow_ledge}
  wide_ledge: {above: by_wide_ledge}

kinds:
  balloon_part:
    rules:
      - {instead: take, say: "{part_is_fixed}{wire_can_be_tied if noun == wire}"}
      - {instead: [find, examine], tell: examine_part}

things:
  balloon:
    appearance:
      - write: "{balloon_view}"
      - first:
          - {if: not fuel, write: "{bag_draped}"}
          - {if: receptacle is open, write: "{bag_full}{fuel_burning}"}
          - write: "{bag_full}{smoke_round_lid}"
      - tell: wire_holding if mooring else wire_dangling
    rules:
      - on: look_out
        do:
          - let: load = first(children(receptacle))
          - first:
              - {if: fuel and receptacle is open, write: "{bag_overhead}{fire_at_hand}"}
              - {if: fuel, write: "{bag_overhead}{smoke_at_hand}"}
              - {if: receptacle is not open, write: "{bag_slack}{closed_word}."}
              - write: "{bag_slack}{open_word}{receptacle_holds(load) if load}."
          - tell: wire_tied_here if mooring else wire_loose_here
      - instead: [go, head_for]
        as: holder
        let: way = here.exits[noun]
        first:
          - {if: not way, tell: cannot_steer}
          - {if: mooring, tell: balloon_moored}
          - do:
              - {if: "way.to and way.to is not ruined and 'when' not in keys(way)", set: altitude = way.to}
              - start: balloon_timer after 3
              - continue
      - instead: open
        as: holder
        when: noun == receptacle and fuel and children(receptacle)
        tell: reveals_fire
        set: receptacle.open
      - {instead: take, as: holder, when: noun == fuel, tell: take_fuel}
      - {instead: put, as: holder, when: second == receptacle and children(receptacle), tell: receptacle_full}
      - {instead: put, as: holder, when: second == receptacle, set: noun.scenery, then: continue}
      - {instead: inflate, as: holder, tell: inflate_balloon}

  receptacle:
    kind: balloon_part
    rules:
      - {instead: examine, say: "{receptacle_is}{open_word if self is open else closed_word}."}

  cloth_bag:
    kind: balloon_part
    rules:
      - {instead: open, as: noun, tell: open_bag}
      - {instead: look_inside, tell: look_in_bag}

  wire:
    kind: balloon_part
    rules:
      - instead: tie
        when: noun == self and second in [narrow_ledge_hook, wide_ledge_hook]
        set: mooring = second, second.scenery
        pause: balloon_timer
        tell: wire_tied
      - {instead: untie, as: noun, when: not mooring, tell: wire_not_tied}
      - instead: untie
        as: noun
        start: balloon_timer after 3
        set: not mooring.scenery, mooring = none
        tell: wire_untied

  balloon_timer:
    kind: timer
    rules:
      - on: due
        start: self after 3
        first:
          - {if: receptacle is open and fuel or here is ledge, then: balloon_rises}
          - {if: altitude == volcano_core, then: balloon_grounds}
          - {if: altitude.below, float_to: "altitude.below, you_descend, it_descends"}
          - continue

  fuel_timer:
    kind: timer
    rules:
      - on: due
        let: ashes = first(children(receptacle))
        do:
          - {if: here == altitude, tell: fuel_spent(ashes)}
          - {if: ashes, remove: ashes}
          - set: fuel = none

rules:
  - instead: burn
    when: noun in receptacle
    tell: fuel_catches
    start: fuel_timer after noun.size * 20
    set: noun.flame, noun.lit, not noun.portable, not noun.readable
    if: not fuel
    do:
      - tell: bag_inflates
      - {if: not label_dropped, tell: label_drops, move_first: balloon_label to balloon}
      - set: label_dropped, fuel = noun
      - start: balloon_timer after 3
  - {instead: pour_on, when: noun == water and second == fuel and fuel is lit, set: fuel = none, then: continue}

procedures:
  balloon_in_sight: {return: here is ledge or here == volcano_bottom}

  # The two texts are for someone aboard and for someone watching.
  float_to(room, felt, seen):
    - set: altitude = room
    - if: actor in balloon
      do: [{tell: felt}, newline, {if: not travel(room), then: continue}]
      else: [{if: balloon_in_sight(), say: "{you_watch}{seen}"}, {move_first: balloon to room}]

  balloon_rises:
    first:
      - {if: altitude == by_wide_ledge, then: balloon_escapes}
      - if: altitude is ledge
        do:
          - {if: actor not in balloon, start: stranded_timer after 10, set: receptacle.open}
          - float_to: altitude.above, you_cast_off, it_casts_off
      - {if: altitude.above, float_to: "altitude.above, you_ascend, it_ascends"}
      - float_to: volcano_core, you_lift_off, it_lifts_off

  balloon_grounds:
    first:
      - {if: fuel or actor not in balloon, float_to: "volcano_bottom, you_land, it_lands"}
      - do:
          - {then: lose_balloon, move_first: broken_balloon to volcano_bottom}
          - {tell: you_crash, then: newline}
          - travel: volcano_bottom

  balloon_escapes:
    - let: aboard = actor in balloon
    - {pause: fuel_timer, then: lose_balloon}
    - first:
        - {if: aboard, die: blown_away}
        - {if: balloon_in_sight(), tell: it_escapes}

  lose_balloon:
    - {if: player in balloon, move_first: player to here}
    - {remove: balloon, pause: balloon_timer, set: altitude = volcano_bottom}
