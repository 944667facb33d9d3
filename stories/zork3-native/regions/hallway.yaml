# The long hallway: the beam and button that open the mirror box, the box from outside, and the
# Guardians. While the box lies along the hallway, there is a narrow room on each side of it.
flags: [guardians_seen, mirror_open, mirror_ever_opened]

properties:
  neighbours: {type: map of entity, about: Those to east and west are there only when the box is.}
  beyond: {type: text, about: What can be seen along the hallway from a narrow room.}
  door_heading: {type: number, about: The box's heading when its door faces this narrow room.}

texts:
  guardians_to_north: {set: guardians_seen, say: "{somewhat_north}{guardians_stand}"}
  guardians_to_south: {set: guardians_seen, say: "{somewhat_south}{guardians_stand}"}

traits:
  # The story gives the Guardians' own replies at the end of any turn here, whatever was named.
  watched:
    rules:
      - {on: enter, when: not invisible, die: pulverised}
      - on: turn_end
        first:
          - {if: doing(examine), tell: examine_guardians}
          - {if: doing(attack), tell: attack_guardians}
          - {if: doing(hello), tell: greet_guardians}
          - {if: doing(throw) and second == guardians and noun == me, tell: step_before_guardians}
          - {if: doing(throw) and second == guardians, tell: throw_to_guardians, remove: noun}

kinds:
  hallway:
    kind: room
    view: [{tell: hallway_view}, look_along_hallway]

  narrow_room:
    kind: room
    view: [look_beside_box, {write: "{self.beyond}"}]
  east_side: {kind: narrow_room, door_heading: 180}
  west_side: {kind: narrow_room, door_heading: 0}

rooms:
  beam_room:
    neighbours: {north: hallway_1}
    exits: &northwards
      north: &along {special: true, by: walk_hallway(noun)}
      northeast: *along
      northwest: *along
    description:
      - tell: beam_room_view
      - {if: beam_blocker(), tell: beam_blocked}
      - look_along_hallway
    rules:
      - instead: drop
        as: holder
        when: noun in player and not beam_blocker()
        move_first: noun to self
        tell: dropped_in_beam

  hallway_1:
    kind: hallway
    neighbours: {north: hallway_2, south: beam_room, east: east_side_1, west: west_side_1}
    exits: {<<: *northwards, entering: &into_box {special: true, by: enter_box()}}
  hallway_2:
    kind: hallway
    neighbours: {north: hallway_3, south: hallway_1, east: east_side_2, west: west_side_2}
    exits: &both_ways
      <<: [*northwards, &southwards {south: *along, southeast: *along, southwest: *along}]
      entering: *into_box
  hallway_3:
    kind: hallway
    neighbours: {north: hallway_4, south: hallway_2, east: east_side_3, west: west_side_3}
    exits: *both_ways
  hallway_4:
    kind: hallway
    traits: [watched]
    neighbours: {north: hallway_5, south: hallway_3, east: east_side_4, west: west_side_4}
    exits: *both_ways
  hallway_5:
    kind: hallway
    neighbours: {north: dungeon_entrance, south: hallway_4, east: east_side_5, west: west_side_5}
    exits: *southwards

  dungeon_entrance:
    neighbours: {south: hallway_5}
    exits: {south: *along}
    description: [look_along_hallway, {say: "{barred_panel}{state_of(dungeon_door)}."}]
    rules: [{on: enter, cancel: follow_timer}]

  east_side_1: &east
    kind: east_side
    beyond: {tell: hall_to_north}
    exits: &box_to_west {west: *into_box, entering: *into_box}
  east_side_2: {<<: *east, beyond: {tell: halls_both_ways}}
  east_side_3: {<<: *east, beyond: "{guardians_to_north}"}
  east_side_4: {<<: *east, beyond: {tell: guardians_mirrored}, traits: [watched]}
  east_side_5: {<<: *east, beyond: "{guardians_to_south}"}

  west_side_1: &west
    kind: west_side
    beyond: {tell: hall_to_north}
    exits: {east: *into_box, entering: *into_box}
  west_side_2: {<<: *west, beyond: {tell: halls_both_ways}}
  west_side_3: {<<: *west, beyond: "{guardians_to_north}"}
  west_side_4: {<<: *west, beyond: {tell: guardians_mirrored}, traits: [watched]}
  # The story gives this one the east side's exits, and describes east_side_5 as on the west.
  west_side_5: {<<: *west, beyond: "{guardians_to_south}", exits: *box_to_west}

things:
  # The box's two long sides. The front is its door.
  front_mirror: {properties: {broken: false}}
  back_mirror: {properties: {broken: false}}

  mentioned_torch: &torches {rules: [{instead: any, tell: torches_too_high}]}
  mentioned_torche: *torches

  compass_rose: {rules: [{instead: move, tell: move_rose}]}

  beam:
    rules:
      - {instead: leap, tell: leap_beam, travel: hallway_1}
      - {instead: follow, tell: follow_beam}
      - {instead: examine, say: "{examine_beam}{beam_broken_by if beam_blocker()}"}
      - {instead: put, as: second, break_beam: noun}
      - {instead: destroy, as: noun, when: second, break_beam: second}
      - {instead: take, as: noun, tell: take_beam}

  red_button:
    rules:
      - instead: push
        if: beam_blocker() and not mirror_open
        tell: button_works
        start: mirror_timer after 7
        set: mirror_open, mirror_ever_opened, not hallway_1.touched
        else: {tell: button_clicks}

  mirror_timer:
    kind: timer
    rules:
      - on: due
        set: not mirror_open
        first:
          - {if: facing_mirror() == front_mirror or here == inside_box, tell: mirror_shuts}
          - {if: here == button_room, tell: button_pops}
          - continue

  # Some of the replies for the front mirror depend on the state of the back one.
  mirror:
    rules:
      - instead: any
        let: glass = facing_mirror()
        first:
          - {if: not glass, tell: no_mirror}
          - {if: "doing(open, move)", tell: open_mirror}
          - if: doing(look_inside) and glass.broken and back_mirror.broken
            tell: look_in_broken_mirror
          - {if: doing(look_inside), tell: no_reflection if invisible else reflection}
          - if: doing(destroy)
            tell: broken_already if glass.broken else mirror_breaks
            set: glass.broken
          - {if: glass.broken or back_mirror.broken, tell: mirror_gone}
          - {if: doing(push), tell: mirror_gives if glass == front_mirror else mirror_firm}
          - continue

  mirror_panel:
    rules:
      - instead: any
        let: glass = facing_mirror()
        first:
          - {if: not glass, tell: no_panel}
          - {if: "doing(open, move)", tell: open_panel}
          - {if: doing(destroy), tell: panel_sturdy if glass.broken else mirror_first}
          - {if: doing(push), tell: panel_gives if glass == front_mirror else panel_firm}
          - continue

  box_end:
    rules:
      - {instead: any, when: not (lengthwise() and way_to_box()), tell: no_box_end}
      - {instead: push, tell: push_box_end}

procedures:
  beam_blocker: {return: "first(children(beam_room), it not in [player, beam])"}

  break_beam(thing):
    first:
      - {if: thing in player, move_first: thing to here, tell: beam_interrupted(thing)}
      - {if: thing in here, tell: in_beam_already(thing)}
      - {if: thing == hands, tell: hand_in_beam}
      - tell: not_held_at_beam(thing)

  way_to_box: {return: "first([north, south], here.neighbours[it] == box_place)"}

  # The side of the box that is toward the player, or would be if it were not end on.
  near_side:
    - if: here is narrow_room
      return: front_mirror if box_heading == here.door_heading else back_mirror
    - {if: lengthwise(), return: back_mirror}
    - return: front_mirror if (box_heading > 180) == (way_to_box() == north) else back_mirror

  facing_mirror: {return: near_side() if here is narrow_room or way_to_box() and not lengthwise()}

  walk_hallway(way):
    - let: ahead = here.neighbours[north if way in [north, northeast, northwest] else south]
    - let: straight = way in [north, south]
    - first:
        - {if: ahead != box_place, return: ahead}
        - {if: lengthwise() and straight, tell: box_end_in_way}
        - if: lengthwise()
          return: ahead.neighbours[east if way in [northeast, southeast] else west]
        - {if: straight and mirror_open and near_side() == front_mirror, return: inside_box}
        - let: angle = (box_heading + 180) % 360 if way == south else box_heading
          do:
            - let: glass = front_mirror if angle == 270 else back_mirror if angle == 90
            - tell: broken_mirror_in_way if glass.broken else mirror_in_way

  enter_box:
    first:
      - {if: facing_mirror() != front_mirror, tell: box_in_way}
      - {if: mirror_open, return: inside_box}
      - {if: mirror_ever_opened or front_mirror.broken, tell: panel_shut}
      - tell: mirror_blocks

  look_along_hallway:
    - let: way = way_to_box()
    - first:
        - {if: here == hallway_1, tell: hallway_goes_south}
        - {if: here == hallway_3, write: "{guardians_to_north}"}
        - {if: here == hallway_4, set: guardians_seen, tell: between_guardians}
        - {if: here == hallway_5, write: "{guardians_to_south}"}
        - {if: here == dungeon_entrance, tell: hallway_ends}
    - {if: way, look_at_box: "north_stem if way == north else south_stem"}
    - let: open_north = way != north and here not in [hallway_3, dungeon_entrance]
    - let: open_south = way != south and here not in [hallway_1, hallway_5]
    - first:
        - {if: open_north and open_south, tell: corridor_both_ways}
        - {if: open_north, tell: corridor_north}
        - {if: open_south, tell: corridor_south}

  look_at_box(stem):
    - {if: lengthwise(), tell: box_divides(stem), return: none}
    - say: "{panel_fills if near_side().broken else mirror_fills}{stem}{side_of_hallway}"
    - note_open_mirror: near_side()

  look_beside_box:
    - let: on_east = here is east_side and here != east_side_5
    - let: glass = front_mirror if box_heading == (180 if on_east else 0) else back_mirror
    - write: "{narrow_room_view}{west if on_east else east}{wall_is_a_large}"
    - tell: bare_panel if glass.broken else whole_mirror
    - note_open_mirror: glass
    - tell: opposite_wall

  note_open_mirror(glass):
    if: glass == front_mirror and mirror_open
    tell: panel_stands_open if glass.broken else mirror_stands_open
