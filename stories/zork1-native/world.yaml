# Zork I, ported to the rule engine. Its rooms, things, words and prose are borrowed from the
# player's own copy of the story when the world loads, under the names given in names/. The rules
# are here:
#
#   play/     how a command is carried out: the turn, the clock, light, moving, looking, death
#   verbs/    what each action does when no rule steps in
#   regions/  the puzzles, by where they are
#   people/   the troll, the thief, the cyclops, and fighting
#   things/   what can be carried or met anywhere
#   scripts/  commands of our own that visit its corners, for `twinlamp compare`
#
# The port matches the story draw for draw, so the order of its dice matters as much as their odds.
# Where a rule looks odd, the story behaves so.
id: zork1-native
ifid: DE4F4EF2-826C-4527-B775-A374EE905066
title: Zork I (native port)
author: Infocom, ported by Twinlamp
standard: false

borrow:
  story:
    title: Zork I
    release: 119
    serial: "880429"
    sha256: 37084966477dff679282de42974b2077156b1bd68fad92a65d4ea94d8eb64d79
    source: It is MIT-licensed, and published in historicalsource/zork1 as COMPILED/zork1.z3.

# The first rule that fits ends the action, unless it says `continue`.
order:
  - instead: [world, actor, holder, action, second, noun]
  - execute

# A thing's rules apply whichever part it has in the command, unless they say otherwise.
rules_as: [noun, second]

properties:
  description: text
  initial: {type: text, about: Stands in for the description until the thing is touched.}
  writing: text
  size: number
  capacity: number
  points: {type: number, about: Scored on first taking or entering it.}
  worth: {type: number, about: Scored while it is in the trophy case.}
  strength: {type: number, about: "A villain's, negative while unconscious. The player's is wounds."}
  shares: list of entity
  mentions: list of entity
  next_room: entity
  exits: map of exit

records:
  exit:
    to: entity
    when: formula
    door: entity
    blocked: text
    special: {type: flag, about: Nothing can tell where it leads without going there.}
    do: steps

procedures:
  begin:
    - wind_clock
    - set: that = mailbox
    - show_version
    - newline
    - move_first: player to west_of_house
    - set: light
    - look_around

  status_room: {return: here}

  # A draw must be below the figure, so odds of 30 come off 29 times in 100.
  odds(percent): {return: random(100) < percent}

  # Some odds are three times worse once a mirror is broken.
  luck(percent): {return: random(mirror_broken and 300 or 100) < percent}
