# Zork III, ported to the rule engine. Its rooms, things, words and prose are borrowed from the
# player's own copy of the story when the world loads, under the names given in names/. The turn and
# the default verbs are the `infocom` library's. The rest is here:
#
#   play/     the score, death and darkness
#   regions/  the puzzles, by where they are
#   people/   the old man, the hooded figure and the dungeon master
#   things/   what can be carried or pushed from one region to another
#   scripts/  commands of our own that win it and visit its corners, for `twinlamp compare`
#
# The port matches the story draw for draw, so the order of its dice matters as much as their odds.
# Where a rule looks odd, the story behaves so.
id: zork3-native
ifid: 3A109B7E-4FC3-4085-83E7-A57B84C80843
title: Zork III (native port)
author: Infocom, ported by Twinlamp
uses: [infocom]

borrow:
  story:
    title: Zork III
    release: 25
    serial: "860811"
    sha256: b637a242865d059890184164ce8dec28554cc80901dcbf26c740b2d1ed0d4eb8
    source: >-
      It is MIT-licensed, and F9 in the menu or "twinlamp add --zork" fetches it from
      historicalsource/zork3.
  lacks: [sailor_tenth, sailor_twentieth, swim_forbidden, swim_in_that]

  # The story would fault on this list, and Twinlamp's Z-machine has it draw from all four each time.
  strings:
    scoff: {random: [~rk2s6w, ~uoomea, ~cz4epj, ~95v5gz]}

# ENTER by itself is a direction, and not the same as IN.
directions:
  entering: {}

flags: [prompted]

procedures:
  set_up:
    - {enrol: lamp_timer, set: lamp_timer.remaining = 200}
    - start: channel_timer after 4
    - {tell: dream, then: newline}
    - move_first: player to endless_stair
    - move_first: lamp to endless_stair

  # The earthquake is timed once the first command is over, even if that was not understood.
  before_clock: {if: earthquake not in clock, start: earthquake after 70 + random(70)}
  before_prompt: {if: prompted, then: before_clock, else: {set: prompted}}

  unchecked:
    return: >-
      doing(board) and noun in [lake, water_channel, seat] or doing(destroy) and noun == beam
      or doing(put) and noun == short_pole

things:
  tunnel:
    rules:
      - {instead: [take, follow], tell: follow_path}
      - {instead: find, tell: find_path}
      - {instead: dig, tell: dig_path}

rules:
  - instead: [examine, look_inside]
    when: noun is surface and noun is container
    if: not list_contents(noun, 0)
    tell: nothing_on_it
