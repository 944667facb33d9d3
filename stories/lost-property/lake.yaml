# The Lake of Lost Sleep, which takes a boat and a peppermint.
regions:
  lake:
    shares: [sleep_lake]
    ambient_chance: 15
    ambient:
      random:
        - A small wave turns over, and tries its other side.
        - Something surfaces, remembers what it said at a party in 1997, and sinks again.
    rules:
      - instead: swim
        say: You would be asleep before your feet touched bottom.

kinds:
  open_water:
    region: lake
    terrain: water
    rules:
      - on: arrive
        when: not wide_awake and not drowsiness.running
        say: You yawn until your ears click. It would be wise to go back.
        start: drowsiness
      - instead: [drop, throw]
        say: It would sink without a murmur. You think better of it.

timers:
  drowsiness:
    after: 4
    do:
      die: You rest your eyes for just a moment, and slip over the side like a spoon into custard.

rooms:
  jetty:
    name: Jetty
    region: lake
    description: >-
      Felt-covered planks run out into the Lake of Lost Sleep, which lies to the east, black and
      soft and filled a night at a time by the parents of small children. The lift waits to go up.
    exits:
      up:
        to: lift
        say: The trunk goes missing for a moment, as lost weight will, and the lift rises.
      east: shallows
    rules:
      - {on: arrive, cancel: drowsiness}

  shallows:
    kind: open_water
    name: The Small Hours
    description: >-
      The lake is only about forty winks deep here. The jetty is west, and it gets deeper to the
      east.
    exits:
      west: jetty
      east:
        to: deeps
        when: wide_awake
        blocked: You paddle a few strokes, nod off, and wake facing the other way.

  deeps:
    kind: open_water
    name: The Dead of Night
    description: >-
      Nothing moves but you. There is bleating to the north, a line of broken columns to the east,
      and shallower sleep to the west.
    sound: Bleating, to the north.
    exits: {west: shallows, north: island, east: landing}

  island:
    name: Isle of Uncounted Sheep
    region: lake
    description: >-
      When somebody drops off at last, the next sheep in the queue comes here. They stand about in
      thousands, each still rather keyed up for the jump. The lake is south.
    exits: {south: deeps}

  landing:
    name: Marble Steps
    region: lake
    points: 5
    description: >-
      Broad steps climb out of the lake, hung with weed. Open sleep lies west, and a street of
      columns leads east.
    exits: {west: deeps, east: city}

characters:
  peep:
    name: Mrs. Peep
    nouns: [shepherdess, woman, bo]
    traits: [proper, female]
    in: island
    presence: Mrs. Peep, a weathered shepherdess, is sitting on a stile with her pipe.
    description:
      if: mitten in self
      say: She keeps holding up both hands to look at them.
      else:
        say: She wears one red mitten. Her other hand is blue, and has a lighter in it.
    greeting:
      if: mitten in self
      say: '"Warm as toast," she says.'
      else:
        say: >-
          "Leave them alone and they'll come home, I was told. So I came to them. It's not the
          sheep I miss now, it's my other mitten."
    topics:
      - words: [lighter, pipe, fire]
        when: lighter in self
        say: '"It is the only thing that keeps this hand warm. Find my mitten and it is yours."'
      - words: [mitten, glove]
        say: '"Red, with sheep on. It will have gone in with the gloves."'
      - words: [train, thought]
        say: '"Water in the boiler, and something that nobody will miss in the firebox."'
      - words: [finch, doctor]
        say: '"Nice manners. He lost his marbles in the old city, and went on without them."'
    shrug: '"I only know sheep, dear."'
    gifts:
      - thing: mitten
        move: lighter to player
        say: >-
          "Well, I never. Wagging its tail behind it." She pulls it on, and finds that she cannot
          work the lighter any more. "You had better have this."
        award: 3
    refusal: '"I have nowhere to put it, dear. It is all sheep."'

things:
  sleep_lake:
    name: lake
    nouns: [sleep, water]
    traits: [scenery]
    description: It looks extremely comfortable.
    rules:
      - instead: [drink, taste, enter]
        say: Not on duty.
      - instead: fill
        as: second
        say: It would only send the flask to sleep. You want real water.

  sheep:
    nouns: [flock]
    in: island
    traits: [scenery, plural]
    description: Each has a number on its side. The lowest that you can see is 212.
    rules:
      - instead: count
        say: You reach four thousand and six without so much as a yawn. That was some peppermint.
        achieve: insomniac

  lighter:
    name: pipe lighter
    in: peep
    traits: [lightable, self_lighting, precious]
    description: Brass, and the sort that would light in a gale.
