# The library for ports of Infocom's stories: what Zork I, II and III have in common. It holds no
# text of theirs. Every sentence is borrowed from the player's own copy, under the names in names/.
#
#   hooks.yaml   the procedures that a port replaces, where the games differ
#   play/        how a command is carried out: the turn, the clock, light, moving, looking
#   verbs/       what each action does when no rule steps in
#   early.yaml   how the stories of 1984 differ from those of 1986
#   things.yaml  what can be spoken of in any room
#
# A port matches its story draw for draw, so the order of the dice matters as much as their odds.
# Where a rule looks odd, the stories behave so.
standard: false

# The first rule that fits ends the action, unless it says `continue`. A port's top-level `instead`
# rules come last, so they are its own defaults for a verb.
order:
  - before: [world]
  - instead: [actor, holder, action, second, noun, world]
  - execute

# A thing's rules apply whichever part it has in the command, unless they say otherwise.
rules_as: [noun, second]

directions: {
  north: {}, east: {}, west: {}, south: {}, northeast: {}, northwest: {}, southeast: {},
  southwest: {}, up: {}, down: {}, inward: {}, outward: {}, ashore: {},
 }

# A port says under `borrow` which of the story's attributes each of these is.
traits:
  alive: {}
  always_described: {about: A room whose description SUPERBRIEF does not leave out.}
  climbable: {}
  container: {}
  door: {}
  drinkable: {}
  dry: {about: A room that can be walked into.}
  edible: {}
  flame: {}
  flammable: {}
  ghost: {about: "A player who is dead but walks on, and needs no light."}
  guarded: {about: "TAKE ALL tries it, but it is never picked up on the way to something else."}
  hidden: {}
  light_source: {}
  lit: {}
  maze: {about: A room that never counts as seen before.}
  open: {}
  portable: {}
  readable: {}
  ruined: {about: "A light that has burnt out, or a room that can no longer be entered."}
  scenery: {}
  searchable: {about: What is in it counts as lying about.}
  stationary: {about: A vehicle that stays behind when whoever is in it goes elsewhere.}
  surface: {}
  tool: {}
  touched: {about: "A thing has been moved, or a room seen."}
  transparent: {}
  turnable: {}
  vehicle: {}
  wall_like: {}
  watery: {about: A room that only a vehicle can enter.}
  weapon: {}
  wearable: {about: It is worn whenever it is held.}

properties:
  description: text
  view: {type: text, about: "Stands in for a room's description and its vehicle's, even once it is ruined."}
  initial: {type: text, about: Stands in for the description until the thing is touched.}
  appearance: {type: text, about: "Stands in for all that a room's list says of it and its contents."}
  heading: {type: text, about: Introduces the list of its contents.}
  writing: text
  size: number
  capacity: number
  points: {type: number, about: Scored on first taking or entering it.}
  shares: list of entity
  mentions: list of entity
  exits: map of exit

records:
  exit:
    to: entity
    when: formula
    door: entity
    blocked: text
    special: {type: flag, about: Nothing can tell where it leads without going there.}
    by: {type: formula, about: "In place of `to`: gives the room, or none after saying why not."}
    do: steps

tables:
  early: false  # See early.yaml.

variables:
  score: 0
  earned: 0  # The points that cannot be lost again.

procedures:
  begin: [set_up, show_version, newline, {set: light}, look_around]

  status_room: {return: here}

  # A draw must be below the figure, so odds of 30 come off 29 times in 100.
  odds(percent): {return: random(100) < percent}

  award(points): [{set: "earned += points, score += points"}, score_changed]

  collect_points(prize): {if: prize.points > 0, award: prize.points, set: prize.points = 0}
