# Light is worked out at each new line, each move, and when something is done that may change it.
flags:
  - light
  - always_light  # The player can see anywhere.
  - sprayed  # With grue repellent.

procedures:
  check_light: {set: light = is_light(room_of(actor) if actor.parent else here)}

  is_light(room):
    return: >-
      room is lit or player is ghost or always_light and actor == player
      or room == here and shines(player, true) or shines(room, true)

  # Light gets out of one open container, and of any more that are easy to see into.
  shines(holder, deeply):
    for: thing in holder
    do:
      - {if: thing is lit and thing is not hidden, return: true}
      - let: plain = thing is surface or thing is searchable
      - if: (deeply or plain) and (thing is open or thing is transparent) and shines(thing, plain)
        return: true

  # Whether there was light and now is none.
  light_lost:
    - let: before = light
    - check_light
    - return: before and not light

  vanish(thing):
    - {if: that == thing, set: that = none}
    - remove: thing
    - {if: light_lost(), tell: left_in_dark}

  see_inside(thing): {return: thing is not hidden and (thing is open or thing is transparent)}

  accessible(thing):
    - let: holder = thing.parent
    - {if: not holder or thing is hidden, return: false}
    - let: room = room_of(actor)
    - {if: holder == everywhere or holder == shared_scenery and thing in room.shares, return: true}
    - {if: room_of(thing) != room, return: false}
    - return: holder in [actor, room, actor.parent] or holder is open and accessible(holder)
