# The quay, the shore, the breakwater and the cottage.
rooms:
  quay:
    name: The Quay
    description: >-
      Wet granite, and a smell of tar and mackerel. The breakwater runs out to the east, steps lead
      west to the shingle, and a lane climbs north towards the tower on the hill. An iron bollard
      stands ready for the mail boat.
    smell: Tar and mackerel, in about equal parts.
    # Each exit goes one way, so the other room needs its own way back.
    exits: {north: lane, east: breakwater, west: shingle}

  shingle:
    name: The Shingle
    description: >-
      A scoop of grey pebbles that the sea keeps counting and losing count of. An old dinghy lies
      upside down above the weed. The quay is back to the east.
    exits: {east: quay}

  breakwater:
    name: The Breakwater
    description: >-
      A long arm of boulders, with the harbour asleep on one side and the sea wide awake on the
      other. The Low Light is at the east end, and the quay at the west.
    exits: {east: low_light, west: quay}
    rules:
      # A room's `turn` event follows each turn that ends in it. The dice are the session's, so the
      # same --seed brings the same waves.
      - on: turn
        if: random(3) == 1
        say: A wave stands up, looks you over, and goes down the back of your neck.

  low_light:
    name: The Low Light
    description: >-
      A white hut hardly bigger than a wardrobe, with one round window facing the sea. A copper lamp
      takes up most of it. The way back is west.
    exits: {west: breakwater}

  lane:
    name: Capstan Lane
    description: >-
      The lane is so narrow that the houses have to take turns with the view. Mrs Pellow's cottage
      stands open to the west. The quay is south, and the hill north.
    exits: {north: pasture, south: quay, west: kitchen}

  kitchen:
    name: The Kitchen
    description: >-
      Everything here is either scrubbed or knitted. A table fills the middle of the floor, steps go
      down to the cellar, and the lane is to the east.
    exits: {east: lane, down: cellar}
    # STAND is an `exit` too, which has a second, and should not take the player outside.
    rules: [{instead: [exit, leave], when: not noun and not second, try: go east}]

  cellar:
    name: The Cellar
    # Nothing in a dark room can be seen without something lit.
    traits: [dark]
    description: Jars of pickles stand round the walls like an audience. Steps lead up.
    exits: {up: kitchen}

characters:
  pellow:
    # The words of a name are understood without being listed. `nouns` adds others.
    name: Mrs Pellow
    nouns: [lamplighter, woman]
    traits: [proper, female]
    in: quay
    # Her own line in the room's description, in place of a mention in a list.
    presence: Mrs Pellow, the lamplighter, sits on a fish box with one boot off.
    description: >-
      Seventy years old and built like a lobster pot. Her ankle is the colour of a plum.
    # Steps may stand wherever a text is wanted, so what she says follows the player's progress.
    greeting:
      first:
        - if: not matches.parent
          move: matches to player
          say: >-
            "There you are," says Mrs Pellow, as if she had sent for you. "I've turned my ankle,
            and the Marigold can't cross the bar without both lights. You'll have to do them." She
            presses a box of matches into your hand. "Ask me about anything you're stuck on."
        - if: low_lamp is not lit
          say: '"Low Light first. It''ll want oil."'
        - if: high_lamp is not lit
          say: '"One''s no use without the other. Up the hill with you."'
        - say: '"Prettily done. Now stand by to tie her up."'
    # ASK MRS PELLOW ABOUT … runs the first topic with a word that was typed.
    topics:
      - words: [ankle, boot, foot]
        say: '"Trod on a dogfish. We were both surprised."'
      - words: [light, lights, lamp, lamps, match, matches]
        say: >-
          "Low Light on the breakwater, High Light on the hill. A skipper who keeps the one above
          the other is in deep water all the way home."
      - words: [oil, can]
        say: '"Down my cellar. Take the torch, and mind the pickles."'
      - words: [goat, admiral, key]
        say: >-
          "The Admiral minds the tower key. Nobody has ever stolen it. He'd sell his own mother for
          a biscuit, mind."
      - words: [gull, whistle]
        say: >-
          "That bird heeds nothing but my whistle, and I dropped that somewhere about the dinghy."
      - words: [boat, mail, marigold]
        when: marigold not in quay
        say: '"The Marigold. She''s out there now, going round in circles and using language."'
      - words: [wedding, village, villagers, groom, bride]
        say: '"All gone over the hill to see Jenny married. Somebody had to stop and do the lights."'
    shrug: '"Ask me after, my bird. Lights first."'
    refusal: '"Keep it, my bird. You''re the one with the legs."'

things:
  # Scenery can be examined, but is neither listed nor taken.
  bollard:
    name: iron bollard
    in: quay
    traits: [scenery, low]
    description: A century of ropes has given it a waist.

  # With no `in`, a thing is nowhere until a step moves it.
  matches:
    name: box of matches
    nouns: [matches, match, matchbox]
    description: Storm matches, with heads like radishes.
    rules:
      # They are "it" as a box, and "them" as matches.
      - {after: [drop, examine], set: pronoun_them = self}
      # STRIKE MATCH is an attack, as far as the standard grammar knows.
      - instead: [light, burn, attack]
        say: Save them for the lamps.
      - instead: [open, search, count_up]
        say: There are plenty left.

  marigold:
    name: Marigold
    nouns: [mail boat, ship]
    traits: [fixed]
    presence: The Marigold lies alongside, puffing.
    description: Small, stout and very glad to be here.
    rules:
      - instead: [moor, tie]
        try: tie rope, second or bollard
      - instead: [enter, board, climb]
        say: Not until she is tied up.

  rope:
    name: mooring rope
    nouns: [loop]
    presence: Her mooring rope lies across the stones, waiting to be tied.
    description: As thick as your wrist, with a loop that would just fit the bollard.
    rules:
      # An `instead` rule takes the place of the action.
      - instead: take
        say: It is too heavy to carry about. You could tie it to the bollard.
      # Rules are tried in order, so the special case comes first.
      - instead: tie
        second: bollard
        say: >-
          You drop the loop over the bollard, and the Marigold leans on it with a sigh. Down the
          plank come the mailbags, a crate of hens, and a young man in a wilted collar who asks if
          he is too late for the wedding. He is the groom.
        award: 5
        end: home_and_dry
      - instead: tie
        say: The bollard would hold her better.
      # A `before` rule comes sooner, ahead of the player's trying to pick the rope up.
      - before: [moor, use, put_on, throw]
        try: tie rope, second or bollard
        stop:

  dinghy:
    name: old dinghy
    in: shingle
    nouns: [boat]
    traits: [scenery, low]
    description: One side is propped on a stone, leaving a gap you could look under.
    rules:
      - instead: [look_under, search]
        once: true
        move: whistle to player
        say: >-
          Something gleams among the pebbles. After a short dispute with a crab, you come away with
          a silver whistle.
        award: 5
      - instead: [look_under, search]
        say: Only a crab, who would like to be left alone.
      - instead: [raise, move, turn, push, pull, enter, board]
        when: not second
        say: It is too heavy to right, but you could look under it.

  whistle:
    name: silver whistle
    description: It has a dried pea inside, and tooth marks outside.
    rules:
      - instead: blow
        when: gull in here
        remove: gull
        say: >-
          PHEEEP! In the little glass room it is like being stabbed in both ears. The gull gives you
          a look that you will remember all your life, and leaves by the vent.
        award: 5
      - instead: blow
        say: Pheep! Somewhere a dog wakes up.
      - instead: [use, play]
        try: blow whistle

  low_lamp:
    kind: harbour_lamp
    name: copper lamp
    in: low_light
    kindling: The flame climbs the wick, and a red road unrolls across the water.
    description:
      first:
        - {if: self is lit, say: It burns with a steady red flame.}
        - {if: self.filled, say: "It is full of oil, and wants only a match."}
        - say: The wick is trimmed, but there is not a drop of oil in it.
    # A thing's own rules are tried before its kind's.
    rules:
      - instead: fill
        when: not self.filled
        if: carried(oil)
        set: self.filled
        say: Glug, glug, glug. Most of it goes in the lamp.
        else: {say: You have no oil to fill it with.}

  # Things start in or on other things just as they start in rooms.
  table:
    in: kitchen
    traits: [scenery, surface]
    description: Scrubbed so often that the knots stand up like knuckles.

  torch:
    nouns: [flashlight]
    in: table
    # A lamp can be switched on and off, and gives light while it is on.
    traits: [lamp]
    description: A rubber torch with a switch. Mrs Pellow thinks electricity is cheating.

  tin:
    in: table
    traits: [container, openable]
    description: The lid shows a king whom nobody can now identify.

  biscuit:
    name: ship's biscuit
    in: tin
    description: Baked for a voyage that ended before you were born.
    rules:
      - instead: [eat, taste]
        say: You try a corner. It would take the teeth of a goat.

  pickles:
    nouns: [jars, jar]
    in: cellar
    traits: [scenery, plural]
    description: Onions, mostly. They seem to follow you round the room.
    rules:
      - instead: [take, open, taste]
        say: You were told to mind the pickles.

  oil:
    name: can of oil
    nouns: [oil]
    in: cellar
    # Scored when it is first taken.
    points: 5
    description: Best lamp oil, in a can with a spout like a heron.
    smell: Like a very old whale.
    rules:
      # `try` starts another action, with all of its rules: here, for another way of saying FILL.
      - instead: [pour, put_in]
        second: harbour_lamp
        try: fill second
      - instead: [pour, use]
        when: not second and low_lamp in here
        try: fill low_lamp
      - instead: [pour, open, search, light, burn, taste, drink]
        say: It is for the Low Light, and the spout is all ready to fill it.
