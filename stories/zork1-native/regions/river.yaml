# The boat, the Frigid River and its banks, and the rainbow.
flags: [rainbow_solid, buoy_felt]

variables:
  path_passable: false  # The ledge under the White Cliffs is too narrow for an inflated boat.
  hole_depth: 0

tables:
  sharp_things: [sceptre, knife, sword, rusty_knife, axe, stiletto]
  digging: [dig_1, dig_2, dig_3]

properties:
  launches_to: entity
  flows_to: entity
  drift: {type: number, about: The turns that the current takes to carry a boat on.}

kinds:
  narrow_beach:
    kind: room
    rules:
      - {on: turn_end, set: path_passable = boat not in player}

rooms:
  dam_base: {launches_to: river_1}
  cliffs_beach_north: {kind: narrow_beach, launches_to: river_3}
  cliffs_beach_south: {kind: narrow_beach, launches_to: river_4}
  sandy_beach: {launches_to: river_4}
  shore: {launches_to: river_5}
  stream_view: {launches_to: stream}
  reservoir_south: {launches_to: reservoir}
  reservoir_north: {launches_to: reservoir}

  river_1: {drift: 4, flows_to: river_2}
  river_2: {drift: 4, flows_to: river_3}
  river_3: {drift: 3, flows_to: river_4}
  river_4:
    drift: 2
    flows_to: river_5
    rules:
      - {on: turn_end, when: buoy in player and not buoy_felt, tell: buoy_feels_odd, set: buoy_felt}
  river_5: {drift: 1, launches_to: sandy_beach}

  falls:
    description:
      - tell: falls_view
      - tell: rainbow_solid and rainbow_bridge or rainbow_in_spray

things:
  folded_boat:
    rules:
      - instead: inflate
        first:
          - {if: self not in here, tell: inflate_held}
          - {if: second == lungs, tell: inflate_by_mouth}
          - {if: second != pump, tell: inflate_with_what}
          - do:
              - tell: boat_inflates
              - {if: boat_label is not touched, tell: label_in_boat}
              - {set: not path_passable, change_boat: "self, boat"}

  boat:
    rules:
      - {instead: [go, head_for], as: holder, when: not steerable(noun), tell: boat_needs_label}
      - instead: launch
        as: holder
        first:
          - {if: here == reservoir, tell: afloat_on_reservoir}
          - {if: here == stream, tell: afloat_on_stream}
          - {if: here.flows_to, tell: afloat_on_river}
          - {if: not here.launches_to, tell: no_launch_here}
          - {if: travel(here.launches_to), then: catch_current}
      - {instead: drop, as: holder, when: noun is weapon, hole_boat: noun}
      - {instead: put, as: holder, when: noun is weapon and second == self, hole_boat: noun}
      - {instead: [attack, destroy], as: holder, when: second is weapon, hole_boat: second}
      - instead: board
        when: any(sharp_things, it in player)
        tell: boat_punctured
        change_boat: self, punctured_boat
      - {instead: inflate, tell: inflate_again}
      - instead: deflate
        first:
          - {if: player in self, tell: deflate_aboard}
          - {if: self not in here, tell: deflate_held}
          - {tell: boat_deflates, set: path_passable, change_boat: "self, folded_boat"}

  punctured_boat:
    rules:
      - instead: [put, put_on, plug]
        when: with_putty()
        tell: boat_repaired
        move_first: folded_boat to self.parent
        vanish: self
      - {instead: inflate, tell: inflate_punctured}
      - {instead: plug, tell: with_that}

  current_timer:
    kind: timer
    rules:
      - on: due
        first:
          - {if: not here.drift, pause: self}
          - {if: not here.flows_to, die: over_the_falls}
          - do: [{tell: carried_downstream}, newline, {travel: here.flows_to}, catch_current]

  river:
    rules:
      - instead: put
        as: second
        first:
          - {if: noun == me, die: drowned_in_river}
          - {if: noun == boat, tell: launch_empty_boat}
          - {vanish: noun, tell: noun is flammable and sinks_slowly or sinks_at_once}
      - {instead: [leap, go_through], tell: swim_river}

  white_cliffs:
    rules:
      - {instead: [climb, climb_up, climb_down], tell: climb_white_cliffs}

  buoy:
    rules:
      - {instead: open, collect_points: emerald, then: continue}

  sand:
    rules:
      - {instead: dig, when: second == shovel, then: [dig_sand, continue]}

  sceptre:
    rules:
      - instead: [wave, raise]
        first:
          - {if: here == on_rainbow, set: not rainbow_solid, die: rainbow_gives_way}
          - {if: "here not in [falls, end_of_rainbow]", tell: sceptre_dazzles}
          - {if: rainbow_solid, rob: "on_rainbow, wall", tell: rainbow_fades, set: not rainbow_solid, then: {if: early, then: continue}}
          - set: rainbow_solid, not pot_of_gold.hidden
            tell: rainbow_hardens
            then: {if: here == end_of_rainbow and pot_of_gold in here, tell: pot_appears}

  rainbow:
    rules:
      - instead: [cross, go_through]
        first:
          - {if: here == canyon_view, tell: rainbow_too_far}
          - {if: not rainbow_solid, tell: rainbow_is_vapour}
          - {if: here == on_rainbow, tell: rainbow_which_way}
          - {if: not travel(here == falls and end_of_rainbow or falls), then: continue}
      - {instead: look_under, tell: under_rainbow}

rules:
  - {instead: dig, when: second == shovel, tell: dig_needless}
  - {instead: pump, when: second and second != pump, tell: pump_with_what}
  - {instead: pump, when: pump in player, try: "inflate noun, pump"}
  # The story counts "overboard" as a word for the teeth.
  - {instead: throw_overboard, when: second == teeth and vessel(), move_first: noun to here, tell: overboard}
  - {instead: throw_overboard, when: second == teeth, tell: not_aboard}

procedures:
  is_diggable(room): {return: room == sandy_cave}

  steerable(way):
    return: >-
      way in [ashore, east, west] or way == south and here in [reservoir, stream]
      or way == north and here == reservoir

  catch_current: [{start: current_timer}, {set: current_timer.remaining = here.drift}]

  change_boat(old, new): {vanish: old, move_first: new to here, set: that = new}

  hole_boat(blade):
    - move_first: player to here
    - {vanish: boat, move_first: punctured_boat to here, rob: "boat, here"}
    - tell: boat_holed(blade)
    - if: here is watery
      then: newline
      die: here.drift and drowned_downstream or drowned_in_still_water

  # Stops the action, except at the scarab's depth once the scarab has been found.
  dig_sand:
    - set: hole_depth += 1
    - first:
        - if: hole_depth == 5
          set: hole_depth = 0, scarab.hidden = scarab in here or scarab is hidden
          die: hole_collapses
        - {if: hole_depth < 4, tell: "digging[hole_depth]"}
        - {if: scarab is hidden, tell: scarab_found, set: "not scarab.hidden, that = scarab"}
        - return: none
    - stop
