# Seeing into other rooms. What is there can be named and examined, but is out of reach.

properties:
  overlooks: {type: list of entity, about: "The rooms that are seen from this room, or through this thing"}
  from_afar: {type: text, about: What the room looks like from another}

procedures:
  lets_light_through(window):
    return: window is not hidden and (window is transparent or not is_closed(window))

  rooms_in_view(room):
    - let: rooms = room.overlooks or []
    - for: window in every('overlooks')
      if: window is not room and lets_light_through(window) and is_present_in(room, window)
      set: rooms += window.overlooks - rooms
    - return: rooms - room

  is_present_in(room, thing):
    return: enclosure(thing) == room or any(shared_with(room), goes_with(thing, [it]))

  is_seen_from(place, thing):
    return: place is room and any(rooms_in_view(place), is_lit(it) and is_present_in(it, thing))

  is_distant(who, thing):
    - {if: thing is distant, return: true}
    - {if: thing is not thing and thing is not character, return: false}
    - let: room = room_of(who)
    - return: is_seen_from(room, thing) and not is_present_in(room, thing)

  in_view_beyond(phrase?):
    - let: rooms = rooms_in_view(enclosure(actor)), things = []
    - {for: room in rooms, set: things += descendants(room) + shared_with(room) - things}
    - let: things = filter(named(things, phrase), can_see(actor, it) and is_distant(actor, it))
    - return: things + named(rooms, phrase) if phrase else things

  rooms_through(window):
    return: window is not room and lets_light_through(window) and window.overlooks - room_of(actor)

  # The rooms that are seen by looking in a direction. With no exit that way, a view is downward.
  rooms_toward(way):
    - let: room = room_of(actor), exit = exit_from(room, way)
    - {if: exit.to in rooms_in_view(room), return: "[exit.to]"}
    - return: way == down and not exit.to and room.overlooks

  describe_view(room):
    - {if: not is_lit(room), tell: view_dark(room), return: }
    - tell: room.from_afar
    - {if: not list_view(room) and not room.from_afar, tell: view_empty(room)}

  list_view(room):
    - let: things = listed_in(room)
    - {if: things, tell: "things_afar(room, things)"}
    - {for: thing in room, if: thing is not hidden and describe_contents(thing), set: things += thing}
    - return: things

  describe_views(rooms): {for: room in rooms, describe_view: room}

  tell_departure(who, room, way):
    tell: seen_leaving(who, way) if room == here else leaving_afar(who, room, way)
  see_in(who): {tell: "seen_arriving(who) if room_of(who) == here else arriving_afar(who)"}

rules:
  - on: described
    when: enclosure(player) == here
    for: room in here.overlooks
    if: is_lit(room)
    list_view: room
  # These actions do not ask for reach, since anything that is seen is usually near.
  - before: [search, look_under, look_behind, smell, read]
    when: is_distant(actor, noun) and noun is not distant
    refuse: too_far(noun)

actions:
  examine:
    rules:
      - {instead: examine, when: noun in rooms_in_view(room_of(actor)), describe_view: noun}
      - report: examine
        when: rooms_through(noun)
        tell: noun.description
        describe_views: rooms_through(noun)
  search:
    rules:
      - {instead: search, when: noun in rooms_in_view(room_of(actor)), describe_view: noun}
      - {instead: search, when: rooms_through(noun), describe_views: rooms_through(noun)}
      - {instead: search, when: noun.overlooks and is_closed(noun), refuse: not_open(noun)}
  look_toward:
    rules: [{report: look_toward, when: rooms_toward(noun), describe_views: rooms_toward(noun)}]
  follow:
    rules:
      - instead: follow
        when: visible(noun) and room_of(noun) != here and is_distant(actor, noun)
        if: way_through(room_of(noun))
        try: go way_through(room_of(noun))
        else: {refuse: too_far(noun)}
