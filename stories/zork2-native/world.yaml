# Zork II, ported to the rule engine. Its rooms, things, words and prose are borrowed from the
# player's own copy of the story when the world loads, under the names given in names/. The turn,
# the parser and the default verbs are the Infocom library's. What is Zork II's own is here:
#
#   regions/  the puzzles, by where they are
#   people/   the Wizard, the demon, the dragon, the princess and the robot
#   magic/    the Wizard's spells, his wand and the crystal spheres
#   things/   what can be carried, ridden or met anywhere
#   play/     death, the score, and the library's hooks
#   scripts/  commands of our own that win it and visit its corners, for `twinlamp compare`
#
# The port matches the story draw for draw, so the order of its dice matters as much as their odds.
# Where a rule looks odd, the story behaves so.
id: zork2-native
ifid: 3C00BDD5-2129-4E8D-A66B-7CFB56FC4861
title: Zork II (native port)
author: Infocom, ported by Twinlamp
uses: [infocom]

borrow:
  story:
    title: Zork II
    release: 63
    serial: "860811"
    sha256: 3ae7d5558943e9721f3e4b273c8a7faec1a03a604e1ae4ee1cde472c21cb24ac
    source: >-
      It is MIT-licensed, and F9 in the menu or "twinlamp add --zork" fetches it from
      historicalsource/zork2.
  grammar: {verbless_answers: true}
  lacks: [wish_reply]

procedures:
  set_up:
    - start: wizard_timer after 4
    - {enrol: lamp_timer, set: lamp_timer.remaining = 200}
    - move_first: player to barrow
