# Describing a room, and listing what is in it or in anything else.
flags: [verbose, superbrief]

events:
  glimpse: {}   # Raised for a room that is named but not described.
  look_out: {}  # Raised for the player's vehicle, after the room's description.

actions:
  look: {execute: look_around}
  verbose: {execute: {set: "verbose, not superbrief", tell: now_verbose}}
  brief: {execute: {set: "not verbose, not superbrief", tell: now_brief}}
  superbrief: {execute: {set: superbrief, tell: now_superbrief}}
  inventory:
    execute:
      if: children(actor)
      list_contents: actor, 0
      else: {tell: holding_nothing}

procedures:
  look_around: {if: "describe_room(here, true)", list_contents: "here, -1"}
  arrive: {if: "describe_room(here, false) and not superbrief", list_contents: "here, -1"}

  # Shows a room that the player is not in, by its own light or the player's.
  look_afar(room):
    - let: was_light = light
    - set: light = is_light(room) or shines(player, true)
    - {if: "describe_room(room, true)", list_contents: "room, -1"}
    - set: light = was_light

  # Returns whether there is light to see by.
  describe_room(room, asked):
    - {if: not light, then: describe_darkness, return: false}
    - let: in_full = asked or verbose or room is not touched
    - set: room.touched = room is not maze
    - let: boarded = vessel()
    - if: boarded
      tell: heading_aboard(room, boarded)
      else: {tell: room}
    - first:
        - {if: superbrief and not asked and room is not always_described, return: true}
        - {if: in_full and room.view, tell: room.view, return: true}
        - {if: in_full and room.description, tell: room.description}
        - signal: glimpse for room
    - {if: boarded, signal: look_out for boarded}
    - return: true

  # Things that have never been touched come first, each in its own words. The rest follow under a
  # heading, indented to `level`, where -1 is a room. Returns whether anything was said.
  list_contents(holder, level):
    - let: boarded = vessel()
    - let: carried = holder == actor or holder in actor
    - let: things = filter(children(holder), it is not hidden and it != boarded)
    - let: spoken = false
    - let: headed = false
    - for: thing in things
      if: thing.initial and thing is not touched and not carried
      do:
        - {if: thing is not scenery, tell: thing.initial, set: spoken}
        - {if: "shows_contents(thing) and not holder.appearance and list_contents(thing, 0)", set: headed}
    - {if: "not carried and after_initials(holder, level)", set: headed}
    - for: thing in things
      if: carried or thing is touched or not thing.initial
      first:
        - if: thing is not scenery
          do:
            - {if: not headed, set: "headed, level = head_list(holder, level)"}
            - set: level = max(level, 0)
            - describe_thing: thing, level
        - {if: shows_contents(thing), list_contents: "thing, level + 1", set: level += 1 if early}
    - {if: boarded and boarded in holder, list_contents: "boarded, level + 1"}
    - return: headed or spoken

  shows_contents(thing): {return: see_inside(thing) and children(thing)}

  # Returns the level of what is to be listed.
  head_list(holder, level):
    - {if: holder is room, return: level + 1}
    - {if: not holder.heading and holder != actor, indent: level}
    - first:
        - {if: holder.heading, tell: holder.heading}
        - {if: holder == actor, tell: inventory_heading}
        - {if: holder is surface, tell: surface_heading(holder)}
        - {if: holder is alive, tell: person_heading(holder)}
        - tell: container_heading(holder)
    - return: max(level, 0) + 1

  describe_thing(thing, level):
    - {if: level == 0 and thing.appearance, tell: thing.appearance, return: none}
    - let: own_words = thing is not touched and thing.initial or thing.description
    - let: glow = thing is lit and giving_light or none
    - first:
        - if: level > 0
          indent: level
          write: "{listed(thing)}{glow or (being_worn if thing is wearable and thing in actor)}"
        - {if: own_words, write: "{own_words}"}
        - write: "{lying_here(thing)}{glow}."
    - write: "{thing_note(thing)}"
    - let: boarded = level == 0 and vessel()
    - {if: boarded, write: "{outside_boat(boarded)}"}
    - newline
    - {if: shows_contents(thing), list_contents: "thing, level"}

  indent(level): {for: "step in range(1, level)", write: "  "}

  # Names what is inside, within a sentence.
  list_briefly(holder):
    - let: things = children(holder)
    - for: thing in things
      do:
        - {if: "thing != things[1]", write: ", "}
        - {if: "thing != things[1] and thing == things[count(things)]", write: "{and_word}"}
        - write: "{a_word}{thing}"
    - {if: count(things) == 1, set: "that = things[1]"}
