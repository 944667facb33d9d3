# Where the games differ. A port replaces any of these by defining a procedure of the same name.
procedures:
  # Before the banner: starts the timers, and puts the player in the first room.
  set_up: []

  # After each command that was understood, and before the timers.
  before_clock: []

  # Before each prompt for a command: the first, and those after a line that was not understood too.
  before_prompt: []

  # The entity whose `on: answer` rule is to have the next line in place of the parser, if any.
  line_taker: {return: none}

  die(cause): [note_death, {tell: cause}, game_over]
  show_score: {say: "{score}"}
  score_changed: []

  # ATTACK, once it is known that the noun is alive and that the actor holds a weapon.
  strike_villain: {tell: attack_fails}
  blade_of(fighter): {return: "first(children(fighter), it is weapon)"}

  # Whether a portable thing cannot be picked up just now. If the try was deliberate, it says why.
  withheld(thing, deliberate): {return: false}
  # The actor has picked it up. Returns whether they still have it.
  lifted(thing): [{collect_points: thing}, {return: true}]
  # Whether BOARD, DESTROY or PUT is to skip its first checks, and leave the noun to its own rules.
  unchecked: {return: false}
  is_diggable(room): {return: false}
  turns_by_hand(thing): {return: false}
  # It has been shaken out of its container.
  spill(thing): {if: here is dry, move_first: thing to here, else: {remove: thing}}

  # Whether that vehicle is at home in that room, as a boat is on a river.
  carries_into(vessel, room): {return: room is watery}
  land(vessel): [{tell: boat_lands(vessel)}, newline]
  shows_arrival(origin, room): {return: true}

  # The player has walked into a wall in the dark, or from one dark room into another.
  lost_in_dark: {die: walked_into_grue}
  caught_in_dark: {write: "{grue_attack}{vessel() or grue_room}", die: grue_attack_end}

  describe_darkness: {say: "{pitch_black}{grue_warning if not sprayed}"}
  # What follows a thing's line in a list.
  thing_note(thing): {return: none}
  # Comes between the things that have words of their own and the rest. Returns whether it spoke.
  after_initials(holder, level): {return: false}
