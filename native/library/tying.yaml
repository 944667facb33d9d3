# Ropes with one knot, which keep what they are tied to in the same room as themselves. The optional
# library `ropes` adds a second end and a length.
#
# `movers` is a list of what is leaving a room, such as a player and the barrow that is being pushed.

procedures:
  goes_with(thing, movers): {return: "any(movers, it == thing or inside(thing, it))"}

  # Doors and shared scenery have no parent, but they have not been destroyed.
  is_in_play(thing): {return: thing.parent or thing is fixed}

  # Whether a pull would bring the thing along.
  lies_loose(thing):
    return: >-
      thing is thing and (thing is not fixed or thing is pushable) and not keeper(thing)
      and not inside(player, thing) and not barrier(room_of(thing), thing)

  is_tied(rope, thing): {return: thing and rope.tied_to == thing}
  rope_on(thing): {return: "first(every('tied_to'), is_tied(it, thing))"}

  # The rope that stops the movers from going to a room, or none.
  rope_that_holds(movers, room): {return: "first(every('tied_to'), holds_back(it, movers, room))"}

  holds_back(rope, movers, room):
    - if: goes_with(rope, movers)
      return: is_in_play(rope.tied_to) and not goes_with(rope.tied_to, movers)
    - return: >-
        goes_with(rope.tied_to, movers) and room_of(rope) == room_of(movers[1])
        and (not lies_loose(rope) or rope_on(rope))

  # Called once the movers have left a room.
  draw_ropes(movers, from):
    for: rope in every('tied_to')
    if: goes_with(rope.tied_to, movers) and room_of(rope) == from and lies_loose(rope)
    move: rope to room_of(rope.tied_to)
    then: {if: room_of(rope) == here, tell: rope_trails(rope)}

  # Called before a thing is destroyed.
  free_ropes_from(thing):
    for: rope in every('tied_to')
    if: rope.tied_to == thing
    set: rope.tied_to = none

actions:
  tie:
    touches: [noun, second]
    rules:
      - {instead: tie, when: noun is not rope and second is rope, try: "tie second, noun"}
    validate:
      - {if: noun is not rope or second is not thing or second == noun, refuse: tie_cannot}
      - {if: noun.tied_to, refuse: tie_already}
    execute: {set: noun.tied_to = second}
    report: {tell: tie_done}
  untie:
    touches: noun
    rules:
      - instead: untie
        when: not noun.tied_to and can_see(actor, rope_on(noun))
        try: untie rope_on(noun), noun
    validate: {if: not noun.tied_to, refuse: untie_cannot}
    execute: {set: noun.tied_to = none}
    report: {tell: untie_done}
