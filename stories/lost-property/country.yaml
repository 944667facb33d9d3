# Beyond the lake: the lost city, the Train of Thought, and Dr. Finch.
regions:
  country:
    shares: [sky]

kinds:
  track:
    region: country
    terrain: rail
    rules:
      - instead: [drop, throw]
        say: A notice asks you not to let anything slip your mind while the train is moving.

procedures:
  # Once is enough, or a tin left on the far side of the fog would be lost for good.
  has_bearings(): {return: carried(bearings) or registry is visited or allotments is visited}

scripts:
  # What becomes of anything said on the tip of the tongue: only the first letter comes out.
  almost(line): |
    local letter = string.upper(string.sub(line, 1, 1))
    if letter < "A" or letter > "Z" then return say("Nothing at all comes out.") end
    say('"' .. letter .. '..." you say. No, it has gone. ' ..
        "Nothing will come here but the one name that is stuck, or the way back east.")

rooms:
  city:
    name: Lost City
    region: country
    description: >-
      Several lost cities, in fact, stacked to save space. A fountain plays in the square, and a
      museum has fallen down round one of its cases. There is a library to the north and a railway
      halt to the east. The lake is west.
    exits: {west: landing, north: library, east: country_halt}

  library:
    name: Library of Lost Works
    region: country
    description: >-
      The other plays of everybody. The shelves of masterpieces are roped off, but there is a bin
      by the door marked PLOTS, PLEASE TAKE ONE. The square is south.
    exits: {south: city}

  country_halt:
    name: Brown Study Halt
    region: country
    description: >-
      A short wooden platform, where you cannot remember what you came for. A single line runs
      east, and the city is west.
    exits: {west: city, east: cutting}

  cutting:
    kind: track
    name: Deep Cutting
    description: >-
      One thing leads to another between high green banks. The line runs east and west, with a
      great many sidings.
    exits:
      west: country_halt
      east: viaduct
      north: {blocked: That is a tangent. You would never get back.}

  viaduct:
    kind: track
    name: Viaduct
    description: >-
      Forty arches carry the line east and west over a yawning gap in the argument. It is a very
      long way down to the conclusion.
    exits: {west: cutting, east: terminus}
    rules:
      - instead: jump
        die: You jump to the conclusion.

  terminus:
    name: The Point
    region: country
    description: >-
      You have come to it at last: two buffers and a tub of geraniums. The line goes back west. A
      path leads north, into a wall of fog.
    exits: {west: viaduct, north: fog}

  fog:
    name: Fog
    region: country
    description:
      if: has_bearings()
      say: >-
        You can see nothing whatever, but you have got your bearings, and know perfectly well that
        the Registry is north, a garden west and the railway south.
      else: {say: White in all directions. You have completely lost your bearings.}
    exits: {south: terminus, north: registry, west: allotments}
    rules:
      - instead: go
        when: not has_bearings()
        one_of:
          - say: You stride out confidently, and fall over a tub of geraniums.
          - say: You follow some footprints for a while. They turn out to be yours.
        paragraph:
        teleport: terminus

  allotments:
    name: Garden of Lost Causes
    region: country
    description: >-
      Neat beds of spelling reform, airships and the perfectly good old way of doing things, all
      lovingly watered. The fog is east. To the west, a pink headland sticks out over nothing.
    exits: {east: fog, west: tongue}

  tongue:
    name: Tip of the Tongue
    region: country
    description:
      if: forgotten_name.parent
      say: A damp pink headland, with nothing on its mind. The garden is east.
      else:
        say: >-
          A damp pink headland. Just off the end hangs somebody's first name, which has been about
          to be said for forty years. It begins with E. The garden is east.
    exits: {east: allotments}
    rules:
      - on: line
        when: >-
          not forgotten_name.parent and not mentions(text,
          ['east', 'e', 'look', 'l', 'hint', 'help', 'save', 'restore', 'restart', 'quit'])
        if: mentions(text, ['edith'])
        move: forgotten_name to player
        say: >-
          "Edith!" Of course it is. The name drops into your hand, and the whole headland relaxes.
        award: 5
        else: {almost: text}

characters:
  finch:
    name: Dr. Finch
    nouns: [doctor, man, arthur]
    traits: [proper, male]
    in: allotments
    presence:
      first:
        - if: self in concourse
          say: Dr. Finch stands under the clock, a yard from Miss Larkin and an hour away.
        - if: self is follower
          say: Dr. Finch is at your elbow, straightening his tie.
        - say: A tall old man with a stethoscope is listening to a marrow. His label says DR. FINCH.
    description: He has a forty-year-old carnation in his buttonhole, and ears.
    greeting:
      first:
        - if: forgotten_name in self
          say: '"Edith," he says, for practice.'
        - if: marbles in self
          say: >-
            "I cannot possibly go back until I have her name. It is on the tip of my tongue. Just
            over there, in fact, but I have never been able to get it down."
        - say: >-
            "Good morning, nurse. Is it Wednesday in here?" He pats his pockets. "I had some little
            glass things. I used to think with them."
    topics:
      - words: [edith, larkin, name, her]
        when: marbles in self and forgotten_name not in self
        say: >-
          It goes in at one ear, and you watch it sail off west to the tip of his tongue. You will
          have to say it there.
      - words: [edith, larkin, name, her]
        when: forgotten_name in self
        say: '"She had had her hair done. I saw it from the train."'
      - words: [marbles, glass, things]
        when: marbles not in self
        say: '"Somebody put them in a museum. They do, with marbles."'
      - words: [hour, time, registry, registrar]
        when: marbles in self
        say: '"The Registrar has it. But I was not the claimant, you see, and I had no slip."'
    shrug: '"Take two, and see how you go on."'
    gifts:
      - thing: marbles
        say: >-
          He counts them, and with each one his eyes come a little further into focus. "Good God. I
          came down for an hour. I am meeting somebody! I am meeting..." His face falls. "It is on
          the tip of my tongue."
        award: 5
      - thing: forgotten_name
        when: marbles not in self
        refuse: '"Pretty," he says, "but I have nothing to keep it in." He taps his head, which echoes.'
      - thing: forgotten_name
        set: self.follower
        say: >-
          "Edith," he says, as if it were a diagnosis, but a hopeful one. He puts down the marrow.
          "Lead on. Am I very late?"
        award: 5
    refusal: '"No, no, I never accept anything from patients."'

things:
  sky:
    nouns: [roof, ceiling]
    traits: [scenery, distant]
    description: A lost summer afternoon, a little faded along the folds.

  fountain:
    name: Fountain of Youth
    nouns: [spring, water]
    article: the
    in: city
    traits: [scenery]
    source_of: water
    description: Lost youth, mostly misspent. Chemically it is just water.
    rules:
      - instead: [drink, taste]
        say: &youth For a moment you are nineteen, and know everything. Mercifully it wears off.
      - instead: put_in
        try: fill second, self

  water:
    traits: [liquid, drinkable, uncountable]
    description: It cannot keep still.
    rules:
      - report: drink
        say: *youth

  display_case:
    name: glass case
    nouns: [museum, cases, lock, card]
    in: city
    traits: [fixed, container, transparent, locked]
    description: >-
      The card says "Marbles, acquired 1984. The museum is unable to consider requests for their
      return." The lock has rusted solid, but the glass is thin.
    rules:
      - instead: [break, attack]
        first:
          - if: self is open
            say: You have made your point.
          - if: second in [stick, lamp, flask, bearings, handle] or carried(stick)
            play_sound: glass
            set: not self.locked, self.open
            say: You restore the marbles to circulation, with a crash that brings down two more columns.
          - say: Not with your bare hands. Break it with something hard.
      - instead: [open, unlock, pry, take]
        when: self is not open
        say: The lock has rusted solid, but the glass is thin.
      - instead: close
        say: It is past that.

  marbles:
    kind: abstraction
    name: bag of marbles
    nouns: [marbles]
    in: display_case
    points: 5
    description: A good set, hardly chipped. The bag is marked A. FINCH, M.D.

  masterpieces:
    nouns: [shelves, plays, books, works]
    in: library
    traits: [scenery, plural, distant]
    description: You can just make out the spine of Love's Labour's Mislaid.

  bin:
    in: library
    traits: [scenery, container]
    description: People lose them faster than the library can give them away.

  plot:
    name: lost plot
    nouns: [manuscript, plots, novel]
    in: bin
    traits: [flammable, precious]
    tags: [paper]
    weight: 4
    description: Nine hundred pages, and as dry as tinder.
    writing: There are twins, and a will, and then for some reason everybody goes to Peru.
    rules:
      - instead: [burn, light]
        first:
          - if: self not in firebox
            say: It would be a waste of good fuel out here.
          - if: not carried(lighter)
            say: You have nothing to light it with.
          - if: not boiler_filled
            say: With a dry boiler? You would burn the bottom out.
          - remove: self
            play_sound: whistle
            set: steam_up
            say: >-
              You put the lighter to chapter one. The plot thickens, catches, and settles down to
              burn for years. The train begins to mutter to itself.
            award: 5

  train:
    name: Train of Thought
    nouns: [engine, locomotive, cab]
    article: the
    in: country_halt
    traits: [fixed, vehicle, enterable, container]
    terrains: [rail]
    presence: Somebody's Train of Thought stands here, just where they lost it.
    description:
      first:
        - if: steam_up
          say: It has steam up, and is full of ideas. Get in, and think of a direction.
        - say: A small green engine, stone cold. It has a boiler and a firebox, and room for one.
    rules:
      - before: go
        as: vehicle
        when: not steam_up and direction == east
        say: The train has run out of steam.
        stop:
      - instead: [switch_on, repair]
        tell: self.description
      - instead: switch_off
        say: It stops whenever you do.
      - instead: think
        as: vehicle
        try: go east
      - instead: [exit, leave]
        as: vehicle
        when: here.terrain
        say: Not in the middle of a thought.
      - instead: [board, enter]
        when: finch in here
        say: '"There is only room for one," says Dr. Finch, "and the Registry has a chute."'

  boiler:
    nouns: [tank, gauge]
    in: country_halt
    traits: [scenery]
    description:
      if: boiler_filled
      say: The gauge says ENOUGH.
      else: {say: The gauge says DRY. It would not take much; it is only a small thought.}
    rules:
      - instead: [open, search]
        tell: self.description
      - instead: [pour, put_in]
        as: second
        try: fill boiler, noun
      - instead: fill
        first:
          - if: boiler_filled
            say: The gauge says ENOUGH.
          - if: not carried(water) or second not in [none, water, flask]
            say: It needs water, and something to bring the water in.
          - remove: water
            set: boiler_filled
            say: The water gurgles in, and the engine looks ten years younger.
            award: 5

  firebox:
    nouns: [furnace, grate, fire]
    in: country_halt
    traits: [scenery, container]
    description:
      if: steam_up
      say: The twins have just caught.
      else: {say: It was built to run on paper.}
    rules:
      - instead: put_in
        as: second
        when: noun != plot
        if: noun is paper
        say: Miss Larkin has waited forty years to fill that in.
        else: {say: It was built to run on paper.}
      - instead: [open, close]
        say: Its door was lost some time ago.
      - instead: [light, burn]
        if: plot in self
        try: burn plot
        else: {say: There is nothing in it that wants lighting.}

  geraniums:
    nouns: [tub, flowers]
    in: terminus
    traits: [scenery, plural]
    description: They are beside the Point.

  causes:
    name: lost causes
    nouns: [beds, airships, reform]
    in: allotments
    traits: [scenery, plural]
    description: They are coming along nicely. Any year now.

  forgotten_name:
    kind: abstraction
    name: name
    nouns: [edith]
    description: Two syllables, worn smooth.
