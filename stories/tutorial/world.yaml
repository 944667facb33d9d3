# Leading Lights: a small game, written to be read. Start here, then read harbour.yaml, hill.yaml
# and scenery.yaml. Every .yaml file in the folder is part of the world, so divide yours as you like.
#
# ../tutorial-z is the same game as a story file. The two agree reply for reply on the scripts
# in this folder.

# The IFID tells this world from every other. Give a new world a new one, as `twinlamp new` does.
id: tutorial
ifid: 5A9C6F04-E334-42D3-87DC-251CC7F67206
edition: 2
title: Leading Lights
author: The Twinlamp project

# After `>-`, a text runs on over as many lines as are indented, and needs no quoting.
intro: >-
  You only came down to the quay to watch the mail boat in. But the sun has set, the whole village
  is at a wedding two valleys away, and neither of the harbour lights is burning.

player:
  in: quay
  description: >-
    Eleven and three quarters, and the only person in Port Ennor who is not at the wedding.

# The library keeps `score`. It only needs telling what a perfect one is.
variables:
  max_score: 50

actions:
  # A new verb is one entry. This is what MOOR does to most things; the boat has a rule of its own.
  moor:
    grammar: [moor <thing>, tie/moor up <thing>, tie <thing> up]
    touches: noun
    report: {say: "{The noun} {noun:is|are} not going anywhere."}
  # One of the library's verbs is changed by giving only what differs.
  blow:
    report: {say: "You blow on {the noun}, to no effect."}

# A kind holds what several things share. In its rules, `self` is whichever of them is meant.
kinds:
  harbour_lamp:
    traits: [scenery]
    nouns: [wick]
    rules:
      # `first` runs the first step whose `if` holds. The last has no `if`, so it is the default.
      - instead: [light, burn]
        first:
          - if: self is lit
            say: It is burning already.
          - if: not carried(matches)
            say: You have no matches. Mrs Pellow is sure to have some.
          - if: not self.filled
            say: The dry wick glows, sulks and goes out. It needs oil.
          - set: self.lit
            tell: self.kindling
            award: 10
            then:
              if: low_lamp is lit and high_lamp is lit
              say: Far out on the water, a green spark swings round and starts for home.
              start: crossing
      - instead: fill
        when: self.filled
        say: It is full already.
      - {instead: tinker, when: "second == 'oil'", try: fill self}
      - instead: [switch_on, use]
        try: light self
      - instead: use
        as: second
        if: noun == oil
        try: fill self
        else: {if: noun == matches, try: light self, else: continue}
      - instead: [extinguish, switch_off]
        when: self is lit
        say: After all that trouble, and with a boat depending on it?

# Declaring a property lets things give it as a key, and has its values checked.
properties:
  filled: flag
  kindling: text

# A timer waits until a step starts it, and counts that turn as its first.
timers:
  crossing:
    after: 7
    do:
      - move: marigold to quay
      - move: rope to quay
      - if: here == quay
        say: The Marigold slides in out of the dusk, and a rope thumps down at your feet.
        else: {say: "A steam whistle hoots from the quay. The Marigold is in, and wants tying up."}

# HINT gives the first of these whose condition holds.
hints:
  - {when: not carried(matches), text: Talk to Mrs Pellow.}
  - {when: oil is not moved, text: "There is oil in the cellar, and a torch in the kitchen."}
  - {when: low_lamp is not lit, text: "Fill the lamp at the end of the breakwater, and light it."}
  - {when: key in goat, text: The goat would like what is in the tin.}
  - {when: gull in high_light, text: "Look under the dinghy, and use what you find on the gull."}
  - {when: high_lamp is not lit, text: Light the lamp at the top of the tower.}
  - text: Wait on the quay, and tie up the boat.

endings:
  home_and_dry:
    won: true
    text: >-
      Mrs Pellow looks at her two lights, one above the other, and then at you. "Same time
      tomorrow," she says.
