# Ropes with two ends, which reach from room to room and drag what they are tied to.
#
# One end is at `tied_to`. The other is at `also_tied_to`, or else it is free and is wherever the
# rope's entity is. `course` lists the rooms that the rope passes through, from the first end to the
# other. So with a rope tied to a post in the yard and carried into the barn, it is [yard, barn].

events:
  dragged:

properties:
  also_tied_to: {type: entity, about: What the rope's other end is tied to}
  reaches: {type: number, about: How many rooms apart the rope's ends can be}
  course: {type: list of entity, about: "The rooms that a tied rope passes through, which the library keeps"}

traits:
  rope: {reaches: 1}

procedures:
  is_tied(rope, thing): {return: thing and (rope.tied_to == thing or rope.also_tied_to == thing)}
  other_end(rope): {return: rope.also_tied_to or rope}
  reaching_into(room): {return: "filter(every('course'), room in it.course and room_of(it) != room)"}

  backwards(course):
    - let: back = []
    - {for: room in course, set: "back = [room] + back"}
    - return: back

  # The course with its last end taken to a room. Going back along it takes up the slack.
  course_to(course, room):
    - let: kept = []
    - for: passed in course
      then: [{if: passed == room, return: kept + room}, {set: kept += passed}]
    - return: kept + room

  course_from(end, rope): {return: rope.course if end == rope.tied_to else backwards(rope.course)}
  way_between(from, to): {return: "first(keys(from.exits), from.exits[it].to == to)"}

  # A rope that is tied to a cart's handle drags the cart.
  load_at(end): {return: load_at(end.parent) if end is part else end}

  # Whether an end could be dragged all along a course that starts where it is.
  would_come(end, course):
    - let: from = course[1]
    - for: room in course
      then:
        - {if: "is_closed(from.exits[way_between(from, room)].door)", return: false}
        - set: from = room
    - return: lies_loose(load_at(end)) and count(every('tied_to'), is_tied(it, end)) < 2

  holds_back(rope, movers, room):
    - let: first_goes = goes_with(rope.tied_to, movers)
    - {if: "first_goes == goes_with(other_end(rope), movers)", return: false}
    - let: still = other_end(rope) if first_goes else rope.tied_to
    - let: course = course_to(course_from(still, rope), room)
    - return: count(course) > rope.reaches + 1 and not would_come(still, [course[1], course[2]])

  draw_ropes(movers?, from?):
    for: rope in every('rope')
    if: rope.tied_to or rope.also_tied_to or rope.course
    pay_out: rope

  # Brings a rope's course up to date with wherever its ends have got to.
  pay_out(rope):
    - for: knot in [rope.also_tied_to, rope.tied_to]
      if: knot and not (is_in_play(knot) and is_in_play(rope))
      loosen: rope, knot
    - {if: not rope.tied_to, loosen: "rope, none"}
    - {if: not rope.tied_to, return: }
    - let: first_end = rope.tied_to, last_end = other_end(rope)
    - let: course = rope.course or [room_or(first_end, room_of(rope))]
    - let: first_room = room_or(first_end, course[1]), last_room = room_or(last_end, course[count(course)])
    - first:
        - {if: first_room == last_room, set: "rope.course = [first_room]"}
        - if: first_room != course[1]
          set: rope.course = backwards(course_to(backwards(course_to(course, last_room)), first_room))
          take_up_slack: rope, last_end, first_end
        - if: last_room != course[count(course)]
          set: rope.course = course_to(course, last_room)
          take_up_slack: rope, first_end, last_end
        - {if: not rope.course, set: rope.course = course}
    - if: rope.also_tied_to and rope is not fixed and rope not in rope.course[count(rope.course)]
      move: rope to rope.course[count(rope.course)]

  # A door or shared scenery is in no one room, so a knot on it is in the room where it was tied.
  room_or(thing, otherwise): {return: room_of(thing) if room_of(thing) is room else otherwise}

  # After one end has moved, drags the other if the rope is too short. A free end always trails. If
  # the other end will not come, as after a `teleport`, the one that moved is pulled away.
  take_up_slack(rope, still, moved):
    - let: course = course_from(still, rope)
    - let: most = 1 if still == rope and would_come(rope, course) else rope.reaches + 1
    - {if: count(course) <= most, return: }
    - if: would_come(still, [course[1], course[2]])
      then:
        - {while: count(course) > most, set: "course -= course[1]"}
        - set: rope.course = course if still == rope.tied_to else backwards(course)
        - move: load_at(still) to course[1]
        - if: here in course
          tell: rope_trails(rope) if still == rope else rope_drags(rope, load_at(still))
        - raise: dragged for load_at(still)
        - return:
    - {if: here == room_of(moved), tell: rope_slips(rope)}
    - set: course -= course[count(course)]
    - set: rope.course = course if still == rope.tied_to else backwards(course)
    - {if: moved != rope, loosen: "rope, moved"}
    - {if: moved == rope or rope.tied_to, hand_over: "rope to course[count(course)]"}

  loosen(rope, knot):
    - if: knot == rope.tied_to
      set: rope.tied_to = rope.also_tied_to, rope.course = backwards(rope.course)
    - set: rope.also_tied_to = none
    - {if: not rope.tied_to, set: rope.course = none}

  free_ropes_from(thing):
    {for: rope in every('tied_to'), if: "is_tied(rope, thing)", loosen: "rope, thing"}

  knots_in(room, rope):
    return: >-
      filter([rope.tied_to if rope.course[1] == room,
      rope.also_tied_to if rope.course[count(rope.course)] == room], it)

  # The rooms next to this one along the rope.
  rooms_along(room, rope):
    - let: at = count(course_to(rope.course, room))
    - return: filter([rope.course[at - 1], rope.course[at + 1]], it)

  ways_along(room, rope):
    - let: ways = []
    - {for: "next in rooms_along(room, rope)", set: "ways += way_between(room, next)"}
    - return: ways

  describe_rope(rope):
    - {if: not rope.course or here not in rope.course, return: }
    - {if: "knots_in(here, rope)", tell: "rope_tied(rope, knots_in(here, rope))"}
    - {if: count(rope.course) > 1, tell: "rope_leads(rope, ways_along(here, rope))"}

  # The end that PULL would bring. One that is in another room is preferred.
  end_to_haul(rope):
    - let: room = room_of(actor)
    - let: ends = filter([rope.tied_to, other_end(rope)], would_come(it, course_to(course_from(it, rope), room)))
    - return: first(ends, room_of(it) != room) or (count(rope.course) == 1 and first(ends - rope))

  # The end that LOWER would let down: a load if there is one, or else the free end.
  end_to_lower(rope):
    return: >-
      first([rope.also_tied_to, rope.tied_to, rope if not rope.also_tied_to], it is thing
      and room_of(it) == room_of(actor) and (inside(it, actor) or lies_loose(it)))

rules:
  - {on: [start, upkeep], draw_ropes: }
  - {on: described, for: rope in every('course'), if: visible(rope), describe_rope: rope}

actions:
  tie:
    offered: noun is rope and not noun.also_tied_to and second is thing
    rules:
      # TIE CRATE TO POST uses both ends of whatever rope there is.
      - instead: tie
        when: noun is not rope and second is not rope and noun != second
        let: rope = rope_on(noun) or rope_on(second) or first(descendants(actor), it is rope)
        then:
          - {if: "not rope or not can_see(actor, rope)", continue: }
          - for: thing in [noun, second]
            if: not is_tied(rope, thing) and not try(tie, rope, thing)
            stop:
          - {if: "not is_tied(rope, noun) or not is_tied(rope, second)", continue: }
    validate:
      - if: noun is not rope or (second is not thing and second is not character) or second == noun
        refuse: tie_cannot
      - {if: second is liquid, refuse: tie_cannot}
      - {if: "is_tied(noun, second)", refuse: tie_again}
      - {if: noun.also_tied_to, refuse: rope_tied_twice(noun)}
      - {if: keeper(noun) and keeper(noun) != actor, refuse: take_kept(keeper(noun))}
      - if: second is character and second != actor and second is not obliging and is_awake(second)
        refuse: tie_resisted
    execute:
      - if: noun.tied_to
        set: noun.also_tied_to = second, noun.moved, not noun.worn
        else: {set: noun.tied_to = second}
      - set: noun.course = course_to(noun.course, room_of(actor))
      - pay_out: noun
    report: {tell: tie_oneself if second == actor else tie_other_end if noun.also_tied_to else tie_done}
  untie:
    validate:
      - {if: not noun.tied_to, refuse: untie_cannot}
      - {if: "second and not is_tied(noun, second)", refuse: untie_not_there}
      - {if: "not knots_in(room_of(actor), noun)", refuse: untie_too_far}
    execute:
      - let: knots = [second] if second else knots_in(room_of(actor), noun)
      - {for: knot in knots, loosen: "noun, knot"}
      - set: second = knots[1] if noun.tied_to
      - if: room_of(noun) != room_of(actor) and not keeper(noun) and noun is not fixed
        move: noun to room_of(actor)
    report: {tell: untie_one_end if second else untie_done}
  take:
    rules: [{instead: take, when: noun.also_tied_to, refuse: rope_tied_twice(noun)}]
  pull:
    offered: noun.course
    execute:
      - set: second = noun.course and load_at(end_to_haul(noun))
      - {if: second, move: second to room_of(actor), pay_out: noun}
    report:
      first:
        - {if: second == noun, tell: haul_in_done}
        - {if: second, tell: haul_done}
        - tell: haul_fails if noun.course else nothing_happens
    rules:
      - {after: pull, when: second, raise: dragged for second}
  drag_to:
    needs_rule: true
    execute:
      - let: rope = noun if noun is rope else rope_on(noun)
      - {if: not rope.tied_to, try: "push_to noun, second", return: }
      - take_first: rope
      - {if: "try(go, second) and count(rope.course) > 1", try: pull rope}
  raise:
    rules: [{instead: raise, when: count(noun.course) > 1, try: pull noun}]
  lower:
    rules:
      - instead: lower
        when: noun is not rope and can_see(actor, rope_on(noun))
        try: lower rope_on(noun)
    execute:
      - let: exit = exit_from(room_of(actor), down)
      - set: second = noun.course and noun.reaches and exit.to and not is_closed(exit.door) and end_to_lower(noun)
      - if: second and not holds_back(noun, [second], exit.to)
        hand_over: second to exit.to
        pay_out: noun
        else: {set: second = none}
    report: {tell: lower_done if second else nothing_happens}
  climb:
    rules:
      - &along_the_rope
        instead: [climb, follow]
        when: not way_through(noun) and noun.course and ways_along(room_of(actor), noun)
        try: go ways_along(room_of(actor), noun)[1]
  follow:
    rules: [*along_the_rope]
  examine:
    rules:
      - {report: examine, when: noun.course, tell: noun.description, describe_rope: noun}
  inventory:
    rules:
      - {after: inventory, for: rope in every('course'), if: carried(rope), describe_rope: rope}
