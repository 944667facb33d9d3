# What can be seen and reached, and so what the parser finds.

records:
  slot:
    thing: flag
    things: flag
    direction: flag
    number: flag
    text: flag
    order: flag
    second: flag
    place: {type: flag, about: A room that has been visited}
    held: {type: flag, about: Prefers what the actor holds}
    loose: {type: flag, about: Prefers what the actor does not hold}
    character: {type: flag, about: Prefers characters}
    departed: {type: flag, about: Takes a character who was seen to leave the room}
    key: {type: flag, about: "Takes the noun's key, if that is held and nothing is named"}
    prefer: {type: trait, about: Prefers what has this trait}
    guess: {type: trait, about: "Prefers what has this trait, and takes it if nothing is named"}
    anywhere: {type: trait, about: "Also takes what has this trait, wherever it is"}
    nearby: {type: flag, about: "Also takes this room, or one that an exit leads to"}
    repeats: {type: flag, about: The number says how often to carry out the command}
    verb_as_second: {type: flag, about: The verb that was typed becomes the second}
    floor: {type: flag, about: "Also takes the floor, and gives the room for it"}
    otherwise: {type: flag, about: Its line is also tried if an earlier one names nothing in sight}

procedures:
  is_closed(thing): {return: thing is openable and thing is not open}

  # The limit of sight from a thing: the nearest closed container around it that is not transparent,
  # or else its room.
  enclosure(thing):
    - let: at = thing.parent or thing
    - while: at.parent and (at is transparent or not is_closed(at) or is_outside_of(thing, at))
      set: at = at.parent
    - return: at

  is_concealed(thing):
    - while: thing
      then: [{if: thing is hidden, return: true}, {set: thing = thing.parent}]

  # The scenery and doors that are in a room without being its children.
  shared_with(room):
    - let: shared = room.shares + room.region.shares or []
    - for: way in keys(room.exits)
      let: door = room.exits[way].door
      if: door and door not in shared
      set: shared += door
    - return: shared + reaching_into(room)

  # The library `ropes` replaces the first of these, and `views` the others.
  reaching_into(room): []
  is_seen_from(place, thing): []
  in_view_beyond(phrase?): []
  is_distant(who, thing): {return: thing is distant}

  is_lit(place):
    return: >-
      (place is room and place is not dark) or place is lit
      or any(descendants(place), it is lit and enclosure(it) == place and not is_concealed(it))

  can_see(viewer, thing):
    - {if: is_concealed(thing), return: false}
    - let: place = enclosure(viewer), its_place = enclosure(thing)
    - if: its_place != place and thing != place
      then:
        - let: shared = place is room and shared_with(place) + everywhere
        - {if: thing not in shared and its_place not in shared, return: "is_seen_from(place, thing)"}
    - return: >-
        thing == viewer or inside(thing, viewer) or inside(viewer, thing) or is_lit(place)

  # The closed container that stops someone from reaching a thing, or none. The first loop looks for
  # one around the thing, and the second for one around the person.
  barrier(who, thing):
    - let: at = thing.parent
    - while: at and not inside(who, at)
      then:
        - {if: "is_closed(at) and not is_outside_of(thing, at)", return: at}
        - set: at = at.parent
    - set: at = who.parent
    - while: at and at != thing and not inside(thing, at)
      then: [{if: is_closed(at), return: at}, {set: at = at.parent}]

  # The character who carries a thing, even inside something else, or none.
  keeper(thing):
    - let: at = thing.parent
    - {while: at and at is not character, set: at = at.parent}
    - return: at

  carried(thing): {return: "inside(thing, player)"}
  visible(thing): {return: "can_see(player, thing)"}
  reachable(thing):
    return: visible(thing) and not is_distant(player, thing) and not barrier(player, thing)
  has_light(): {return: is_lit(enclosure(player))}

  in_sight(phrase):
    - let: place = enclosure(actor)
    - let: found = named(descendants(place), phrase)
    - if: place is room
      then:
        - let: others = descendants(everywhere)
        - {for: thing in shared_with(place), set: others += descendants(thing) + thing}
        - set: found += named(others, phrase) - found
      else: {set: "found += named([place], phrase)"}
    - return: filter(found, can_see(actor, it))

  # Whether a thing is of the sort that a slot prefers, as a held thing is for `<held>`.
  suits(slot, thing):
    return: >-
      (not slot.held or inside(thing, actor)) and (not slot.loose or thing not in actor)
      and (not slot.character or thing is character)
      and (not (slot.prefer or slot.guess) or thing[slot.prefer or slot.guess])

  # Whether ALL includes a thing. TAKE ALL takes what lies about, and DROP ALL what is held but not
  # worn.
  all_covers(slot, thing):
    first:
      - {if: thing == second or thing is character or thing is fixed, return: false}
      - {if: slot.prefer, return: "suits(slot, thing)"}
      - {if: slot.held, return: thing in actor and thing is not worn}
      - {if: slot.loose and second, return: thing in second}
      - if: slot.loose
        return: >-
          not keeper(thing) and not inside(actor, thing) and not barrier(actor, thing)
          and thing is not distant and thing is not liquid
          and (thing.parent is not thing or thing.parent is fixed or inside(actor, thing.parent))
      - return: true

  # The parser calls this to list what a phrase may mean. If several things in sight fit, those that
  # suit the slot are preferred.
  find(phrase, slot, all):
    - if: slot.place
      return: >-
        named(every('visited'), phrase)
        or slot.nearby and (named(rooms_nearby(), phrase) or in_sight(phrase))
    - let: found = in_sight(phrase)
    - {if: all, return: "filter(found, all_covers(slot, it))"}
    - {if: not found, return: "find_elsewhere(phrase, slot)"}
    - {if: count(found) < 2, return: found}
    - return: >-
        filter(found, suits(slot, it)) or slot.verb_as_second and filter(found, it not in actor)
        or found

  find_elsewhere(phrase, slot):
    - {if: slot.anywhere, return: "named(every(slot.anywhere), phrase)"}
    - let: found = in_view_beyond(phrase) or at_source(phrase)
    - {if: found, return: found}
    - {if: slot.departed, return: "filter(named(every('went'), phrase), it.went_from == here)"}
    - let: word = phrase[count(phrase)]
    - if: slot.floor and word in words_for_floor or slot.nearby and word in words_for_room
      return: "[room_of(actor)]"
    - {if: word in words_for_lock, return: "filter(in_sight(none), it is lockable)"}
    - return: named(rooms_nearby(), phrase) if slot.nearby and has_light() else []

  # Beside a pump, DRINK WATER means the pump, and X WATER the liquid that it gives.
  at_source(phrase):
    - {if: "not doing(fill, drink, examine, take, smell, taste)", return: }
    - let: source = first(in_sight(none), it.source_of and named([it.source_of], phrase))
    - return: source and [source if doing(fill, drink) else source.source_of]

  # The actor's room, and those that its open ways lead to.
  rooms_nearby():
    - let: room = room_of(actor), rooms = [room]
    - for: way in keys(room.exits)
      let: exit = room.exits[way]
      if: is_passable(exit) and exit.door is not hidden and exit.to not in rooms
      set: rooms += exit.to
    - return: rooms

  # The parser calls this for a slot that the player left out. It gives a thing only if just one
  # will do.
  guess(slot):
    - let: found = slot.key and inside(noun.key, actor) and [noun.key]
    - if: slot.guess or slot.character
      set: found = filter(in_sight(none), it != actor and it != noun and suits(slot, it))
    - if: count(found) == 1
      tell: guessed(found[1])
      return: found[1]
