# Going from room to room, and getting into and out of things.

variables:
  bound_for: none
  came_from: none

events:
  leave:
  enter:
  arrive:

procedures:
  exit_from(room, way): {return: "room.exits[way]"}
  is_passable(exit): {return: exit.to and exit.when}
  ride_of(who): {return: who.parent is vehicle and who.parent}

  teleport(room):
    - raise: leave for here
    - let: from = here
    - move: player to room
    - {if: "from != here and every('tied_to')", draw_ropes: "[player], from"}
    - come_into: here

  come_into(room):
    - raise: enter for room
    - {if: here != room, return: }
    - if: bound_for and bound_for != room
      say: "{heading room}"
      else: {describe_room: true}
    - raise: arrive for room

  check_exit(way, load?):
    - let: exit = exit_from(room_of(actor), way), ride = ride_of(actor)
    - {if: actor.parent.parent and not ride, refuse: must_get_out(actor.parent)}
    - {if: not is_passable(exit) or exit.door is hidden, refuse: "{exit.blocked or no_exit}"}
    - let: rope = every('tied_to') and rope_that_holds([ride or actor] + load, exit.to)
    - {if: rope, refuse: tied_fast(rope)}
    - let: terrain = exit.to.terrain or 'land'
    - let: is_landing = terrain == 'land' and room_of(actor).terrain
    - if: ride and terrain not in (ride.terrains or ['land']) and not is_landing
      refuse: wrong_terrain(ride)
    - {if: not ride and terrain != 'land', refuse: needs_vehicle}

  # Takes the actor through an exit, with any vehicle that it is in. `load` is a thing being pushed.
  pass_through(way, load?):
    - let: from = room_of(actor), exit = exit_from(from, way)
    - {if: exit.door, open_first: exit.door}
    - {if: not run(exit.do), stop: }
    - {if: room_of(actor) != from, return: }
    - {if: actor == player, set: came_from = from, raise: leave for from}
    - let: room = exit.to, was_seen = actor != player and visible(actor)
    - {if: load, move: load to room}
    - move: ride_of(actor) or actor to room
    - {if: "every('tied_to')", draw_ropes: "[ride_of(actor) or actor] + load, from"}
    - first:
        - {if: actor == player, come_into: room}
        - {if: was_seen, see_off: "actor, from, way"}
        - {if: visible(actor), see_in: actor}

  # For GO TO: the room that an exit leads to, if the player has been there and the way is clear.
  known_way(room, way):
    - let: exit = exit_from(room, way)
    - return: is_passable(exit) and exit.to is visited and exit.door is not locked and exit.to

  # The direction in which a door, a ladder or the like leads from here, or in which a room lies.
  way_through(thing):
    - let: room = room_of(actor)
    - if: thing is room
      return: >-
        first(keys(room.exits), room.exits[it].to == thing and is_passable(room.exits[it]))
    - return: thing.leads or first(keys(room.exits), exit_from(room, it).door == thing)

  # The direction of the room's one open exit, if it has just one.
  only_way():
    - let: exits = room_of(actor).exits
    - let: ways = filter(keys(exits), is_passable(exits[it]) and exits[it].door is not hidden)
    - return: count(ways) == 1 and ways[1]

  # What IN means where no exit is called that: the one thing here to get into, or else the one way in.
  only_entrance():
    - let: things = filter(in_sight(none), not inside(it, actor) and not inside(actor, it))
    - let: >-
        found = filter(things, it is enterable) or filter(things, it is door)
        or filter(things, it.leads and it.leads not in [up, down] and it is not plural)
    - return: count(found) == 1 and found[1]

  check_boarding():
    - {if: noun == room_of(actor), refuse: already_there}
    - {if: noun is character and noun is not enterable, refuse: not_welcome}
    - {if: noun is not enterable, refuse: enter_cannot}
    - {if: actor in noun, refuse: already_there}
    - {if: "inside(noun, actor)", refuse: enter_held}

  get_in(): [{open_first: noun}, {move: actor to noun}]

  check_leaving():
    - {if: not actor.parent.parent or (noun and actor not in noun), refuse: exit_cannot}
    - {if: room_of(actor).terrain, refuse: exit_unsafe(actor.parent)}

  get_out():
    - set: noun = actor.parent
    - open_first: noun
    - move: actor to noun.parent

  tell_boarding(): {tell: noun is surface and got_on or got_in}
  tell_leaving(): {tell: noun is surface and got_off or got_out}

actions:
  go:
    rules:
      - instead: go
        when: noun == out and actor.parent.parent and not (ride_of(actor) and exit_from(here, out))
        try: leave
      - instead: go
        when: noun.opposite == out and not exit_from(room_of(actor), noun) and only_entrance()
        tell: guessed(only_entrance())
        try: enter only_entrance()
      - instead: go
        when: noun == out and not exit_from(room_of(actor), out) and only_way()
        try: go only_way()
    validate: {check_exit: noun}
    execute: {pass_through: noun}
  go_to:
    needs_rule: true
    rules:
      - {instead: go_to, when: noun is not visited and way_through(noun), try: go way_through(noun)}
    validate:
      - {if: noun == room_of(actor), refuse: already_there}
      - {if: noun is distant, refuse: no_route}
      - {if: noun is thing or noun is character, must_reach: noun, refuse: is_near(noun)}
      - {if: "not route(room_of(actor), noun, 'known_way')", refuse: no_route}
    execute:
      - set: bound_for = noun
      - let: walked = []
      - while: true
        let: from = room_of(actor), way = bound_for and from not in walked and route(from, noun, 'known_way')
        set: walked += from
        then:
          - if: not way or not try(go, way) or room_of(actor) == noun
            set: bound_for = none
            return:
          - end_turn
  push_to:
    needs_trait: pushable
    touches: noun
    validate:
      - {if: noun is not pushable or noun not in room_of(actor), refuse: push_nowhere}
      - check_exit: second, noun
    execute: {pass_through: "second, noun"}
  enter:
    rules:
      - instead: enter
        when: way_through(noun) and not (second and noun is low)
        try: go way_through(noun)
      - {instead: enter, when: noun is vehicle, try: board noun}
      # The second is the verb, if that was SIT, LIE or STAND.
      - instead: enter
        when: second and noun is not enterable
        first:
          - {if: noun is room, tell: rest_done}
          - {if: "(noun is low or noun is surface) and not inside(noun, actor)", tell: rest_on_done}
          - refuse: rest_on_cannot
      - {instead: enter, when: noun is low and noun is not enterable, try: "enter noun, 'stand'"}
    touches: noun
    validate: check_boarding
    execute: get_in
    report: tell_boarding
  board: {touches: noun, validate: check_boarding, execute: get_in, report: tell_boarding}
  exit:
    rules:
      - {instead: exit, when: actor.parent.parent, try: "leave noun"}
      - {instead: exit, when: "exit_from(room_of(actor), out)", try: go out}
      - {instead: exit, when: (not noun or noun is room) and not second and only_way(), try: go only_way()}
      - {instead: exit, when: noun is room, try: exits}
    validate: {if: second, refuse: get_up_already, else: {refuse: exit_cannot}}
  # It is an `exit`, so that a world's rules for getting out of a seat apply to STAND too.
  get_up: {needs_rule: true, execute: {try: "exit none, 'stand'"}}
  leave:
    needs_trait: enterable
    rules:
      - {instead: leave, when: not noun and not actor.parent.parent, try: exit}
      # Scenery may stand for the room, as in LEAVE HUT.
      - instead: leave
        when: (noun is room or noun is scenery and noun is not enterable) and not actor.parent.parent
        try: exit room_of(actor)
      - {instead: leave, when: noun in actor, try: drop noun}
    validate: check_leaving
    execute: get_out
    report: tell_leaving
  climb:
    rules:
      - {instead: climb, when: way_through(noun), try: go way_through(noun)}
      - {instead: climb, when: noun is enterable or noun is low, try: enter noun}
    touches: noun
    validate: {refuse: climb_cannot}
  exits:
    needs_light: true
    report:
      - let: room = room_of(actor)
      - let: >-
          ways = filter(keys(room.exits), is_passable(room.exits[it]) and room.exits[it].door is not
          hidden)
      - {if: ways, tell: exits_are(ways), else: {tell: exits_none}}
  jump:
    rules:
      # JUMP IN and JUMP ON have a second, which is the verb.
      - {instead: jump, when: second, try: enter noun}
      - {instead: jump, when: noun and actor in noun, try: leave noun}
    report: {tell: jump_done}
  swim: {validate: {refuse: swim_cannot}}
