# Going from room to room, on foot or by boat.
events:
  enter: {}  # Raised for a room before it is described, and for a vehicle that is boarded.

actions:
  go:
    execute:
      - let: way = room_of(actor).exits[noun]
      - first:
          - if: not way and not light and odds(80) and actor == player and here is not watery
            first:
              - {if: sprayed, tell: noises_in_dark, set: abandoned}
              - lost_in_dark
          - if: way.special and 'by' in keys(way)
            let: room = way.by
            first:
              - {if: room, travel: room}
              - set: abandoned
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

  vessel: {return: actor.parent is vehicle and actor.parent}

  # Returns whether the actor got there.
  travel(room, unseen?):
    - let: boarded = actor.parent is not stationary and vessel()
    - let: origin = room_of(actor)
    - let: was_light = light
    - first:
        - {if: room is not dry and not boarded, tell: needs_boat, return: false}
        - if: boarded and not carries_into(boarded, room) and (room is not dry or origin is dry)
          tell: not_by_boat(boarded)
          return: false
        - {if: room is ruined, tell: room.description, return: false}
        - {if: boarded and room is dry and origin is not dry and player is not ghost, land: boarded}
    - move_first: (boarded or actor) to room
    - check_light
    - if: not was_light and not light and odds(80)
      first:
        - {if: sprayed, tell: gurgles_in_dark}
        - {then: caught_in_dark, set: not abandoned, return: true}
    - {if: not light and actor == player, tell: entered_dark, then: drop_line}
    - raise: enter for room
    - collect_points: room
    - first:
        - {if: room_of(actor) != room, return: true}
        - {if: actor != player and player in origin, tell: actor_leaves}
        - {if: "actor == player and not unseen and shows_arrival(origin, room)", then: arrive}
    - return: true
