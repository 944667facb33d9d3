# Describing rooms and things, and the actions of the senses.

variables:
  verbosity: "verbose"
  knows_it_is_dark: false

procedures:
  heading(prose): [{bold: true}, {write: "{Prose}"}, {bold: false}]

  list(things): {join: "things, 'a', list_and"}
  the_list(things): {join: "things, 'the', list_and"}

  join(things, article, last_gap):
    - let: left = count(things)
    - for: thing in things
      set: left -= 1
      then:
        - first:
            - {if: article == 'a', write: "{a thing}"}
            - {if: article == 'the', write: "{the thing}"}
            - write: "{thing}"
        - {if: left, write: "{left > 1 and list_comma or last_gap}"}

  is_listed(thing): {return: thing != player and thing is not scenery and thing is not hidden}
  listed_in(holder): {return: "filter(holder, is_listed(it))"}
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
    - write: "{heading place}"
    - if: player not in place
      then:
        if: player.parent is surface
        write: "{while_on player.parent}"
        else: {write: "{while_in player.parent}"}
    - newline
    - set: here.visited
    - if: not briefly or verbosity == 'verbose' or (first_visit and verbosity == 'brief')
      tell: place.description
    - describe_things: place
    - {if: first_visit and here.points, award: here.points}

  own_line(thing): {return: (thing is not moved and thing.initial) or thing.presence}

  describe_things(place):
    - let: things = filter(listed_in(place), not inside(player, it))
    - {for: thing in things, tell: own_line(thing)}
    - let: plain = filter(things, not own_line(it))
    - {if: plain, tell: things_here(plain)}
    - {for: thing in place, if: thing is not hidden, describe_contents: thing}

  # Lists what can be seen in or on a thing. The result is true if there is anything.
  describe_contents(holder):
    - {if: not shows_contents(holder), return: false}
    - let: things = listed_in(holder), plain = filter(things, it is moved or not it.initial)
    - {for: thing in things, if: thing is not moved, tell: thing.initial}
    - if: plain
      then:
        if: holder is surface
        tell: things_on(holder, plain)
        else: {tell: "things_in(holder, plain)"}
    - {for: thing in holder, if: thing is not hidden, describe_contents: thing}
    - return: things

  list_possessions(holder, depth):
    - for: thing in filter(holder, it is not hidden)
      then:
        - {for: "step in range(1, depth)", write: "  "}
        - write: "{a thing}"
        - {if: thing is worn, write: "{note_worn thing}"}
        - {if: thing is lit, write: "{note_lit thing}"}
        - newline
        - {if: shows_contents(thing), list_possessions: "thing, depth + 1"}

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
    report:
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
  search:
    needs_light: true
    execute:
      - {if: discover(noun.conceals), return: }
      - first:
          - {if: noun is container and not shows_contents(noun), tell: not_open(noun)}
          - {if: describe_contents(noun), return: }
          - {if: noun is container, tell: is_empty(noun)}
          - tell: found_nothing
  look_under:
    needs_light: true
    execute: {if: not discover(noun.under), tell: found_nothing}
  look_behind:
    needs_light: true
    execute: {if: not discover(noun.behind), tell: found_nothing}
  listen: {report: {tell: (noun or room_of(actor)).sound or listen_nothing}}
  smell: {report: {tell: (noun or room_of(actor)).smell or smell_nothing}}
  taste: {touches: noun, report: {tell: noun.taste or taste_nothing}}
  touch: {touches: noun, report: {tell: noun.feel or touch_nothing}}
  inventory:
    report:
      if: any(actor, it is not hidden)
      tell: inventory_heading
      list_possessions: actor, 1
      else: {tell: inventory_empty}
  verbose: {free: true, execute: {set: verbosity = 'verbose'}, report: {tell: verbose_done}}
  brief: {free: true, execute: {set: verbosity = 'brief'}, report: {tell: brief_done}}
  superbrief:
    free: true
    execute: {set: verbosity = 'superbrief'}
    report: {tell: superbrief_done}
