# Inside the mirror box. It turns while its short pole is up, and slides while it lies along the
# hallway. It passes the Guardians only if it is steady, shut and whole.
flags: [pine_open]

variables:
  box_place: hallway_2
  box_heading: 270  # Of its mahogany end, in degrees from north.
  pole_height: 0  # 0 in the channel or the hole, 1 on the floor, 2 in the air.

tables:
  compass: [north, northeast, east, southeast, south, southwest, west, northwest]

properties:
  turns_by: number

kinds:
  painted_panel:
    rules:
      - instead: push
        first:
          - {if: not pole_height, tell: pole_holds_box if lengthwise() else box_shakes}
          - {if: box_place is watched, crush: guardians_strike if guardians_seen else bludgeons_crush}
          - do:
              - set: box_heading = (box_heading + 360 + self.turns_by) % 360
              - tell: box_turns_right if self.turns_by > 0 else box_turns_left
              - say: "{arrow_indicates}{pointing(0)}."
              - {if: pine_open, set: not pine_open, tell: pine_shuts}

  box_end_panel:
    rules:
      - {instead: close, tell: close_end_panel}
      - instead: [push, open]
        when: doing(push) or self == pine_panel
        first:
          - {if: not lengthwise(), tell: box_rocks}
          - {if: self == pine_panel, then: open_pine}
          - slide_box

  # Any wall that is not one of the box's, or the Royal Puzzle's.
  plain_wall:
    rules:
      - {instead: push, tell: which_panel if here == inside_box else push_plain_wall}

rooms:
  inside_box:
    exits:
      north: &way_out {special: true, by: leave_box(noun)}
      south: *way_out
      east: *way_out
      west: *way_out
      northeast: *way_out
      northwest: *way_out
      southeast: *way_out
      southwest: *way_out
      outward: *way_out
    description:
      - write: "{box_view}"
      - first:
          - {if: over_hole(), write: "{pole_over_hole if pole_height else pole_in_hole}"}
          - {if: lengthwise(), write: "{pole_over_channel if pole_height else pole_in_channel}"}
          - write: "{pole_on_floor}"
      - say: "{long_pole_view}{pointing(0)}.{pine_stands_open if pine_open}"

things:
  red_panel: {kind: painted_panel, turns_by: 45}
  yellow_panel: {kind: painted_panel, turns_by: 45}
  black_panel: {kind: painted_panel, turns_by: -45}
  white_panel: {kind: painted_panel, turns_by: -45}
  mahogany_panel: {kind: box_end_panel}
  pine_panel: {kind: box_end_panel}
  north_wall: {kind: plain_wall}
  south_wall: {kind: plain_wall}
  east_wall: {kind: plain_wall}
  west_wall: {kind: plain_wall}

  short_pole:
    rules:
      - instead: [raise, move]
        tell: pole_up_already if pole_height == 2 else pole_raised
        set: pole_height = 2
      - {instead: [push, lower], then: lower_pole}
      - {instead: put, when: second == stone_channel, then: lower_pole}

  pine_timer:
    kind: timer
    rules:
      - {on: due, if: pine_open, set: not pine_open, tell: pine_shuts, else: continue}

procedures:
  lengthwise: {return: box_heading % 180 == 0}
  over_hole: {return: box_place == hallway_2 and box_heading == 270}
  pointing(turn): {return: "compass[(box_heading + turn) % 360 / 45 + 1]"}

  # PUSH ALL goes on after one of these deaths.
  crush(cause): [{die: cause}, {set: not abandoned}]

  lower_pole:
    first:
      - {if: pole_height == 0, tell: pole_down_already}
      - {if: lengthwise(), set: pole_height = 0, tell: pole_into_channel}
      - {if: over_hole(), set: pole_height = 0, tell: pole_into_hole}
      - {if: pole_height == 1, tell: pole_resting_already}
      - {set: pole_height = 1, tell: pole_onto_floor}

  slide_box:
    - let: ahead = box_place.neighbours[pointing(0)]
    - {if: ahead is not hallway, tell: end_of_channel, return: none}
    - say: "{box_sways if pole_height else box_slides}{pointing(0)}{box_stops}"
    - set: box_place = ahead
    - let: damaged = front_mirror.broken or back_mirror.broken
    - let: suspicious = pole_height or mirror_open or pine_open or damaged
    - if: ahead is watched and here == inside_box and suspicious
      crush: guardians_notice if guardians_seen else bludgeons_pound

  open_pine:
    - tell: pine_swings
    - let: behind = box_place.neighbours[pointing(180)]
    - if: box_place is watched or behind is watched
      tell: pine_in_view if guardians_seen else pine_reveals_guardians
      crush: guardians_strike
      else: {set: pine_open, start: pine_timer after 5}

  leave_box(way):
    first:
      - {if: "mirror_open and way not in [outward, pointing(270)]", tell: box_wall_in_way}
      - {if: mirror_open and lengthwise(), return: "box_place.neighbours[pointing(270)]"}
      - {if: mirror_open, return: "box_place.neighbours[north if box_heading < 180 else south]"}
      - {if: not pine_open, tell: box_closed}
      - {if: "way not in [outward, pointing(180)]", tell: panel_in_way}
      - tell: pine_shuts_behind
        set: not pine_open
        return: box_place.neighbours[south if box_heading == 0 else north]
