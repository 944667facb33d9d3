# Describing rooms and things, and the actions of the senses.

variables:
  verbosity: "verbose"
  knows_it_is_dark: false

events:
  described:

procedures:
  heading(prose): [{bold: true}, {write: "{Prose}"}, {bold: false}]

  list(things): {join: "things, 'a', list_and"}
  the_list(things): {join: "things, 'the', list_and"}

  join(things, article, last_gap):
    - let: firsts = one_of_each(things), left = count(firsts)
    - for: thing in firsts
      set: left -= 1
      let: how_many = thing.plural_name and count(those_like(thing, things))
      then:
        - first:
            - {if: how_many > 1, write: "{several_of(thing, how_many, article)}"}
            - if: thing is part and count(things, it.name == thing.name) > 1
              write: "{part_with_whole thing}"
            - {if: article == 'a', write: "{a thing}"}
            - {if: article == 'the', write: "{the thing}"}
            - write: "{thing}"
        - {if: left, write: "{left > 1 and list_comma or last_gap}"}

  is_listed(thing): {return: thing != player and thing is not scenery and thing is not hidden}
  listed_in(holder):
    return: filter(children(holder) + holder.portion_of if holder.portion_of else holder, is_listed(it))
  shows_contents(thing):
    return: >-
      thing is surface or (thing is container and (thing is transparent or not is_closed(thing)))

  notice_light():
    - {if: knows_it_is_dark != has_light(), return: }
    - if: knows_it_is_dark
      then: [paragraph, describe_room]
      else: {set: knows_it_is_dark, tell: gone_dark}

  describe_room(briefly?):
    - set: knows_it_is_dark = not has_light()
    - if: knows_it_is_dark
      say: "{heading darkness_heading}"
      tell: darkness_description
      return:
    - let: place = enclosure(player), first_visit = here is not visited
    - {if: place.picture and (first_visit or not briefly), show_picture: place.picture}
    - write: "{heading place}"
    - write_whereabouts: place
    - newline
    - set: here.visited
    - if: not briefly or verbosity == 'verbose' or (first_visit and verbosity == 'brief')
      tell: place.description
    - describe_things: place
    - raise: described for here
    - {if: first_visit and here.points, award: here.points}

  write_whereabouts(place): {if: player not in place, write_holder: player.parent}
  write_holder(holder):
    {if: holder is surface, write: "{while_on holder}", else: {write: "{while_in holder}"}}

  own_line(thing): {return: (thing is not moved and thing.initial) or thing.presence}

  # Four coins that would each print the same line are counted in the list instead.
  shares_line(thing, things):
    return: any(those_like(thing, things), it != thing and own_line(it) == own_line(thing))

  describe_things(place):
    - let: things = filter(listed_in(place), not inside(player, it))
    - let: plain = filter(things, not own_line(it) or it.plural_name and shares_line(it, things))
    - {for: thing in things - plain, tell: own_line(thing)}
    - {if: plain, tell: things_here(plain)}
    - {for: thing in place, if: thing is not hidden, describe_contents: thing}

  # Lists what can be seen in or on a thing. The result is true if there is anything.
  describe_contents(holder):
    - if: not shows_contents(holder)
      return: holder is thing and children(holder) and describe_parts(holder)
    - let: things = listed_in(holder)
    - let: >-
        plain = filter(things, it is moved or not it.initial
        or it.plural_name and shares_line(it, things))
    - {for: thing in things - plain, tell: thing.initial}
    - if: plain
      then:
        if: holder is surface
        tell: things_on(holder, plain)
        else: {tell_inside: "holder, plain"}
    - let: shown = things
    - for: thing in holder
      if: thing is not hidden and describe_contents(thing) and thing is part
      set: shown = shown or [thing]
    - return: shown

  # The library `liquids` replaces these two, to give amounts.
  tell_inside(holder, things): {tell: "things_in(holder, things)"}
  write_portion(vessel, liquid): {write: "{a liquid}"}

  list_possessions(holder, depth):
    - let: things = children(holder) + holder.portion_of if holder.portion_of else holder
    - let: things = filter(things, is_in_inventory(it, depth == 1 or shows_contents(holder)))
    - for: thing in one_of_each(things)
      then:
        - {for: "step in range(1, depth)", write: "  "}
        - first:
            - {if: thing.plural_name, write: "{list(those_like(thing, things))}"}
            - {if: thing is liquid, write_portion: "holder, thing"}
            - write: "{a thing}"
        - {if: thing is worn, write: "{note_worn thing}"}
        - {if: thing is lit, write: "{note_lit thing}"}
        - newline
        - {if: children(thing) or thing.portion_of, list_possessions: "thing, depth + 1"}

  # A part is listed only for the sake of what it holds.
  is_in_inventory(thing, is_in_view):
    return: >-
      thing is not hidden
      and (any(thing, is_in_inventory(it, shows_contents(thing))) if thing is part else is_in_view)

  examine_room(): {if: noun == room_of(actor), try: look, else: {tell: room_lies(way_through(noun))}}

  # Unhides a thing. One that has no place yet appears in the player's room.
  reveal(thing):
    - set: not thing.hidden
    - {if: not thing.parent and thing is not door and thing is not scenery, move: thing to here}

  # Reveals those of the things that are hidden, says so, and returns them.
  discover(things):
    - let: found = filter(things, it is hidden)
    - {for: thing in found, reveal: thing}
    - {if: found, tell: discovered(found)}
    - return: found

actions:
  look: {report: {if: actor == player, describe_room: , else: {tell: look_around}}}
  examine:
    needs_light: true
    rules:
      - {instead: examine, when: noun is room, examine_room: }
    report:
      - {if: noun.picture and actor == player, show_picture: noun.picture}
      - let: shown = noun.description or noun.writing
      - {if: shown, tell: shown}
      - if: noun is openable and not shown
        tell: (noun is open and state_open or state_closed)
        set: shown
      - if: noun is switchable and not shown
        tell: (noun is on and state_on or state_off)
        set: shown
      - if: noun is character and noun != player and listed_in(noun)
        tell: things_held(noun, listed_in(noun))
        set: shown
      - {if: not describe_contents(noun) and not shown, tell: examine_nothing}
  read:
    needs_light: true
    report: {tell: noun.writing or noun.description or read_nothing}
  look_toward:
    needs_light: true
    needs_rule: true
    report:
      - let: exit = exit_from(room_of(actor), noun)
      - first:
          - {if: not is_passable(exit) or exit.door is hidden, tell: nothing_that_way}
          - {if: is_closed(exit.door), tell: door_that_way(exit.door)}
          - {if: exit.to is visited, tell: room_that_way(exit.to)}
          - tell: exit_that_way
  search:
    needs_trait: conceals
    needs_light: true
    rules:
      - {instead: search, when: noun is room, tell: search_room}
    execute:
      - {if: discover(noun.conceals), return: }
      - first:
          - {if: noun is container and not shows_contents(noun), tell: not_open(noun)}
          - {if: describe_contents(noun), return: }
          - {if: noun is container, tell: is_empty(noun)}
          - {if: noun is character and describe_parts(noun), return: }
          - tell: found_nothing
  look_under:
    needs_trait: under
    needs_light: true
    execute: {if: not discover(noun.under), tell: found_nothing}
  look_behind:
    needs_trait: behind
    needs_light: true
    execute: {if: not discover(noun.behind), tell: found_nothing}
  listen: {report: {tell: (noun or room_of(actor)).sound or listen_nothing}}
  smell: {report: {tell: (noun or room_of(actor)).smell or smell_nothing}}
  taste: {touches: noun, report: {tell: noun.taste or taste_nothing}}
  touch:
    touches: noun
    report: {tell: noun.feel or noun is character and touch_character or touch_nothing}
  inventory:
    report:
      if: any(actor, is_in_inventory(it, true))
      tell: inventory_heading
      list_possessions: actor, 1
      else: {tell: inventory_empty}
  verbose: {free: true, execute: {set: verbosity = 'verbose'}, report: {tell: verbose_done}}
  brief: {free: true, execute: {set: verbosity = 'brief'}, report: {tell: brief_done}}
  superbrief:
    free: true
    execute: {set: verbosity = 'superbrief'}
    report: {tell: superbrief_done}
