# Zork I, ported to the rule engine. Its rooms, things, words and prose are borrowed from the
# player's own copy of the story when the world loads, under the names given in names/. The rules
# that it shares with the other Zorks are in the bundled Infocom library, and the rest are here:
#
#   play/     death and the score
#   regions/  the puzzles, by where they are
#   people/   the troll, the thief, the cyclops, and fighting
#   things/   what can be carried or met anywhere
#   release_88.yaml  how the release of 1984 differs
#   scripts/  commands of our own that visit its corners, for `twinlamp compare`
#
# The port matches the story draw for draw, so the order of its dice matters as much as their odds.
# Where a rule looks odd, the story behaves so.
id: zork1-native
ifid: DE4F4EF2-826C-4527-B775-A374EE905066
title: Zork I (native port)
author: Infocom, ported by Twinlamp
uses: [infocom]

borrow:
  story:
    title: Zork I
    release: 119
    serial: "880429"
    sha256: 37084966477dff679282de42974b2077156b1bd68fad92a65d4ea94d8eb64d79
    source: >-
      It is MIT-licensed, and F9 in the menu or "twinlamp add --zork" fetches it from
      historicalsource/zork1.
  lacks: [attack_fails]

properties:
  worth: {type: number, about: Scored while it is in the trophy case.}
  strength: {type: number, about: "A villain's, negative while unconscious. The player's is wounds."}
  next_room: entity

procedures:
  set_up:
    - start: fight_timer
    - {enrol: sword_timer, set: sword_timer.remaining = -1}
    - start: thief_timer
    - {enrol: candle_timer, set: candle_timer.remaining = 40}
    - {enrol: lamp_timer, set: lamp_timer.remaining = 200}
    - set: that = mailbox
    - move_first: player to west_of_house

  # Some odds are three times worse once a mirror is broken.
  luck(percent): {return: random(mirror_broken and 300 or 100) < percent}
