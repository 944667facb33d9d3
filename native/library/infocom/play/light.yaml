# Light is worked out at each new line, each move, and when something is done that may change it.
flags:
  - light
  - sprayed  # With grue repellent.

procedures:
  check_light:
    set: light = here is lit or player is ghost or shines(player, true) or shines(here, true)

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
    - {if: holder == everywhere or holder == shared_scenery and thing in here.shares, return: true}
    - {if: room_of(thing) != here, return: false}
    - return: holder in [actor, here, actor.parent] or holder is open and accessible(holder)
