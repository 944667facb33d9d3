# The Royal Museum, which the earthquake opens. Each of its rooms is three: as it was being built in
# 776, as it was in the years between, and as it is from 948 on. things/time_machine.yaml has the
# way between them.
flags:
  - cleft_open
  - guards_gone
  - flathead_heard
  # What history records of the player's visit to 776.
  - ring_stolen
  - theft_bungled
  - jewels_disturbed

tables:
  crown_jewels: [sceptre, jewelled_knife, ring]

texts:
  plaque_text:
    - {if: ring_stolen, tell: plaque_after_theft}
    - if: not ring_stolen
      write: "{plaque_dedication}"
      first:
        - {if: theft_bungled, say: "\n\n{plaque_bungled}"}
        - {if: jewels_disturbed, say: "\n\n{plaque_mystery}"}
        - newline

kinds:
  entrance_hall:
    kind: room
    description:
      first:
        - {if: cage is hidden, tell: entrance_unnamed}
        - do:
            - write: "{entrance_view}"
            - tell: iron_door_shut if year < 948 else cleft_there if year == 948 else cleft_filled

  jewel_hall:
    kind: room
    description: "{jewel_room_view}{pedestal_bare if cage is hidden else jewels_caged}"
    rules:
      - on: turn_end
        when: time_machine in self and odds(4)
        tell: robot_tidies
        set: not jewel_door.open, not museum_door.open
        move_first: time_machine to technology_hall

  machine_hall:
    kind: room
    description: "{exhibit_view if cage is hidden else technology_view}{state_of(museum_door)}."

  # The guards are outside for a few turns, and any command may bring one in.
  building_site:
    kind: room
    description:
      - first:
          - {if: self == old_technology_hall, tell: old_technology_view}
          - {if: self == old_museum_entrance, tell: old_entrance_view}
          - do:
              - write: "{old_jewel_room_view}"
              - write: "{pedestal_is_bare if ring_stolen else pedestal_awaits}"
              - if: not ring_stolen and any(crown_jewels, it not in pedestal)
                write: "{jewels_missing}"
              - tell: room_unfinished
      - {if: not guards_gone, tell: voices_outside}
    rules:
      - {on: enter, when: not guards_gone, start: guard_timer after 3 + random(12)}
      - on: turn_end
        when: not guards_gone and not flathead_heard and odds(6)
        set: flathead_heard
        tell: flathead_plans
      - instead: open
        as: holder
        when: not guards_gone and noun in [museum_door, jewel_door]
        tell: peek_at_guards
      - {instead: any, as: holder, when: not guards_gone and odds(3), perish: caught_by_guard}

  crown_jewel:
    rules:
      - instead: take
        when: not inside(noun, player)
        first:
          - {if: year != 776 and cage is not hidden, tell: jewels_locked_away}
          - {set: not noun.scenery, then: continue}
      - instead: put
        when: second == pedestal and noun in player
        tell: jewel_replaced
        move_first: noun to pedestal
        set: noun.scenery

  exhibit:
    rules:
      - {instead: [take, move], tell: move_exhibit}
      - {instead: [push, push_to], tell: push_exhibit}
      - {instead: destroy, tell: break_exhibit}
      - {instead: put, as: second, tell: put_in_exhibit}

rooms:
  museum_entrance: {kind: entrance_hall}
  jewel_room: {kind: jewel_hall}
  technology_hall: {kind: machine_hall}
  mid_museum_entrance: {kind: entrance_hall}
  mid_jewel_room: {kind: jewel_hall}
  mid_technology_hall: {kind: machine_hall}
  old_museum_entrance: {kind: building_site}
  old_jewel_room: {kind: building_site}
  old_technology_hall: {kind: building_site}

  great_door: {description: {tell: great_door_cleft if cleft_open else great_door_view}}

things:
  sceptre: {kind: crown_jewel}
  jewelled_knife: {kind: crown_jewel}
  ring: {kind: crown_jewel}

  # One paragraph describes both.
  spinner: {kind: exhibit, appearance: ""}
  pressurizer:
    kind: exhibit
    appearance: {say: "{exhibits_stand}{exhibits_named if year < 883 else exhibits_rusted}"}

  exhibit_plaque:
    rules:
      - {instead: take, tell: take_plaque}
      - {instead: [examine, read], tell: plaque_legible if year < 883 else plaque_faded}

  jewel_plaque: {rules: [{instead: [examine, read], write: "{plaque_text}"}]}

  pedestal:
    rules:
      - {instead: [examine, look_on], when: children(self), tell: jewels_on_pedestal}
      - {instead: [put, put_on, take], when: cage is not hidden, tell: pedestal_caged}

  cage:
    rules:
      - {instead: open, tell: open_cage}
      - {instead: close, tell: close_cage}

  cleft: {rules: [{instead: any, when: year != 948, tell: no_cleft}]}

  iron_door:
    rules:
      - instead: [open, unlock, go_through]
        tell: iron_door_locked if year < 948 else iron_door_rusted

  museum_door:
    rules:
      - {instead: listen, when: not guards_gone, try: listen voices}
      - {instead: knock, when: not guards_gone, tell: dare_not_knock}

  jewel_door:
    rules:
      - {instead: knock, when: not guards_gone, try: knock museum_door}
      - instead: [open, unlock]
        first:
          - {if: self is open, tell: already_open}
          - {if: here == old_museum_entrance, tell: jewel_door_locked}
          - {tell: jewel_door_opens, set: self.open}

  voices:
    rules:
      - {instead: any, when: guards_gone or year != 776, tell: no_voices}
      - {instead: any, say: "{guards_debate}{guards_topic}."}

  robot:
    rules:
      - {instead: any, tell: follow_robot if doing(follow) else no_robot}

  guard_timer:
    kind: timer
    rules:
      - {on: due, set: guards_gone, tell: guards_march_off}

procedures:
  state_of(door): {return: "'open' if door is open else 'closed'"}
