# Going from room to room, on foot or by boat.
events:
  enter: {}  # Raised for a room, before it is described.

actions:
  go:
    execute:
      - let: way = here.exits[noun]
      - first:
          - if: not way and not light and odds(80) and here is not watery
            die: walked_into_grue
          - if: barred(way)
            tell: way.blocked or no_way
            set: abandoned
          - if: way.door and way.door is not open
            set: abandoned
            first:
              - {if: way.blocked, tell: way.blocked}
              - {tell: is_closed(way.door), set: that = way.door}
          - {do: [{run: way.do}, {travel: way.to}]}

procedures:
  barred(way): {return: "not way.to or 'when' in keys(way) and not way.when"}

  vessel: {return: player.parent is vehicle and player.parent}

  # Returns whether the player got there.
  travel(room, unseen?):
    - let: boarded = vessel()
    - let: origin = here
    - let: was_light = light
    - first:
        - {if: room is not dry and not boarded, tell: needs_boat, return: false}
        - if: boarded and room is not watery and (room is not dry or here is dry)
          tell: not_by_boat(boarded)
          return: false
        - {if: room is ruined, tell: room.description, return: false}
        - if: boarded and room is dry and here is not dry and player is not ghost
          tell: boat_lands(boarded)
          then: newline
    - move_first: (boarded or player) to room
    - check_light
    - if: not was_light and not light and odds(80)
      write: "{grue_attack}{boarded or grue_room}"
      die: grue_attack_end
      set: not abandoned
      return: true
    - {if: not light, tell: entered_dark, then: drop_line}
    - raise: enter for room
    - collect_points: room
    - {if: here == room and not unseen and not (origin == room and room == hades_gate), then: arrive}
    - return: true

  # Takes the player to the room after this one in a list. Returns whether it is in the list.
  tour(rooms):
    - for: place in range(1, count(rooms) - 1)
      if: rooms[place] == here
      do: [{if: "not travel(rooms[place + 1])", set: abandoned}, {return: true}]
    - return: false
