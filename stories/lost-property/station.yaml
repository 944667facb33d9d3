# The station, where the game begins and ends.
regions:
  station:
    shares: [loudspeaker]

timers:
  announcements:
    every: 9
    running: true
    when: here in [concourse, platform]
    do:
      say:
        cycle:
          - The loudspeaker apologises, but does not say what for.
          - The loudspeaker announces that the 23:50 to the coast has been found safe and well.
          - The loudspeaker clears its throat, and loses its place.

rooms:
  office:
    name: Lost Property Office
    region: station
    description: >-
      Brown paint, a brown counter, and a ledger that has been open since 1911. The concourse is
      east, and the shelves begin to the west. In the corner is the mouth of the chute by which
      things arrive, though you have never thought to ask where from.
    exits: {east: concourse, west: shelves}
    rules:
      - on: arrive
        when: cat is follower
        move: cat to office
        set: not cat.follower
        say: The cat inspects your office, finds the ledger, and goes to sleep on the letter U.
        achieve: reunited

  shelves:
    name: Back Shelves
    region: station
    description: >-
      Everything that can be left on a train, in order of size. Against the far wall stands a
      wardrobe, which somebody once forgot on the 8:15. The office is east.
    shares: [oddments]
    exits:
      east: office
      down:
        to: stair
        when: hatch is not hidden
        blocked: There is only floor that way, though a draught is coming from somewhere.
        if: cap is not worn and stair is not visited
        refuse: >-
          A small brass eye in the hatch looks at the top of your head. "Staff only," it says.
          "In uniform."

  concourse:
    name: Concourse
    region: station
    description: >-
      An acre of empty marble under the great four-faced clock. A sweet machine glows beside the
      arch to the platform, north. Your office is west, and an iron ladder goes up to a door in
      the underside of the clock.
    sound: The clock, chewing.
    exits:
      west: office
      north: platform
      south: {blocked: The street gates are locked until five.}
      up: {to: clock_room, door: clock_door}
    rules:
      - on: arrive
        when: finch is follower
        move: finch to concourse
        set: not finch.follower
        say: Dr. Finch stops under the clock. "I shall wait here," he says. "I know how."

  platform:
    name: Platform One
    region: station
    description: >-
      The rails shine away into the night in both directions. There is one bench, on which a great
      many people have put something down just for a moment. The concourse is south.
    exits:
      south: concourse
      down: {blocked: There is a notice about that.}

  clock_room:
    name: Inside the Clock
    region: station
    description: >-
      Four white faces glow round you, all backwards. Between them stands the movement, a brass
      wheel with twenty-four sockets, from which rods run out to the hands. The ladder goes down.
    exits:
      down: {to: concourse, door: clock_door}

characters:
  larkin:
    name: Miss Larkin
    nouns: [edith, woman, lady, customer]
    traits: [proper, female]
    in: office
    presence:
      first:
        - if: self in concourse
          say: Miss Larkin stands under the clock, with her handbag held in front of her.
        - say: An elderly lady in a very good coat is waiting at the counter.
    description: >-
      Miss Edith Larkin, according to her luggage label. She has the look of somebody who has
      rehearsed this on the bus.
    greeting:
      first:
        - if: carried(hour)
          say: >-
            She looks at what you are carrying, and then quickly away. "It goes in the clock, I
            should think," she says.
        - if: briefed
          say: '"Any luck?" she asks.'
        - say: '"Larkin," she says. "I wish to report a loss."'
    menu:
      - option: Ask what she has lost
        when: not briefed
        say: >-
          "An hour. A young man asked me to meet him under the clock at half past one, off the
          night train. But it was the night that the clocks went forward. It was one o'clock, and
          then it was two, and so of course he never came." She slides a claim slip across the
          counter. "I have been meaning to ask about it for forty years."
        move: slip to player
        set: briefed
        award: 5
      - option: Ask about the young man
        when: briefed
        say: >-
          "Dr. Finch. He was very thorough. He would have gone to look for it, you know, and I have
          sometimes wondered whether he did."
      - option: Explain that you deal mostly in umbrellas
        say: '"Then it will make a change for you," she says. "Have you tried your ledger?"'
      - option: Say that you will see what you can do
        last: true
        say: '"I can wait," says Miss Larkin. "I am known for it."'
    topics:
      - words: [finch, doctor, man, arthur]
        when: finch in here
        say: '"Where?" she says, looking straight through him. They are still an hour apart.'
      - words: [finch, doctor, man, arthur]
        say: '"Tall. Ears. I should know him anywhere."'
      - words: [hour, time, clock, slip, year, loss]
        say: '"Half past one, in the spring of 1984. I had had my hair done."'
      - words: [name, herself, edith]
        say: '"Edith. He said it as if it were a diagnosis, but a hopeful one."'
    shrug: '"I am afraid I only know about the one thing," she says.'
    gifts:
      - thing: hour
        refuse: >-
          "Oh, not in my hands," she says. "It wants to be in the clock, where it can happen."
      - thing: supper
        refuse: '"How kind. Not in these gloves."'
    refusal: '"That is not mine," she says, "though I hope that it finds somebody."'

things:
  loudspeaker:
    nouns: [speaker, tannoy]
    traits: [scenery, distant]
    description: A grey trumpet, full of pigeon.

  bell:
    in: office
    traits: [scenery]
    description: Brass, and meant for the other side of the counter.
    rules:
      - instead: [ring, push, use, attack]
        play_sound: bell
        say: Ting. You wonder where that clerk has got to.

  counter:
    in: office
    traits: [scenery, surface]
    description: Worn into two shallow dips by the elbows of the bereaved, with a bell between them.

  ledger:
    in: office
    nouns: [book, page, pages, cover]
    traits: [scenery]
    description: &ledger >-
      Umbrella, umbrella, glove, umbrella. Inside the cover a predecessor has written: "For nerve,
      heart, face, time and other abstracts, apply to Lower Stores (behind wardrobe). Wear cap.
      Take light. If you meet a temper, do as your mother told you."
    writing: *ledger
    rules:
      - instead: [consult, search, open, turn]
        try: read ledger

  chute_mouth:
    name: chute
    nouns: [mouth]
    in: office
    traits: [scenery]
    description: It comes up through the floor, which you now realise is odd for a chute.
    rules:
      - instead: [enter, climb, search]
        say: It is dark, steep and strictly for arrivals.

  supper:
    name: fish and chips
    nouns: [fish, chips, supper, haddock]
    in: counter
    traits: [edible, uncountable]
    description: Haddock, still warm.
    taste: Salt, vinegar and newsprint.
    smell: Any cat within half a mile knows about it.
    rules:
      - instead: eat
        when: not hungry_enough
        set: hungry_enough
        say: You eat the chips. The fish is still there, in case anybody else should want it.
      - report: eat
        say: You finish the haddock. Somewhere below, a cat feels a pang.

  flask:
    name: tartan flask
    nouns: [thermos]
    in: counter
    traits: [container, watertight, precious]
    capacity: 2
    description: It held tea until about midnight, and does not leak.
    rules:
      - instead: put_in
        as: second
        when: noun is not liquid
        say: It is for liquids. You would never get the taste out.
      - instead: drink
        when: water not in self
        say: The tea ran out at about midnight.
      - instead: [open, close]
        say: The stopper sees to itself.

  slip:
    name: claim slip
    nouns: [form, paper]
    traits: [precious]
    tags: [paper]
    description: &slip >-
      "Claimant: Edith Larkin. Article: one hour, unused. Lost: 25 March 1984. Distinguishing
      marks: had half past one in it."
    writing: *slip

  oddments:
    nouns: [shelves, shelf, tuba, teeth, box]
    traits: [scenery, plural]
    description: All spoken for, or about to be.
    rules: [{instead: [take, play, blow], tell: self.description}]

  wardrobe:
    nouns: [door]
    in: shelves
    traits: [scenery, container, openable]
    description: Mahogany. It stands a little way out from the wall.
    rules:
      - instead: [push, pull, move, look_behind]
        when: hatch is not hidden
        say: The wardrobe is as far out as it need be. Behind it, the hatch leads down.
      - instead: [push, pull, move]
        try: look_behind wardrobe
      - instead: enter
        say: You are thinking of a different wardrobe.
      - instead: look_behind
        once: true
        reveal: hatch
        say: Behind the wardrobe is a hatch in the floor, and under the hatch are stairs going down.
        award: 2

  cap:
    name: peaked cap
    nouns: [hat, uniform]
    in: wardrobe
    traits: [wearable, precious]
    description: Your uniform cap. So that is where it went.

  hatch:
    nouns: [stairs, eye, trapdoor]
    in: shelves
    traits: [hidden, fixed]
    leads: down
    presence: Behind the wardrobe, a hatch leads down.
    description: It stands open. There is a small brass eye in the frame, with a small brass eyebrow.
    rules:
      - instead: [open, raise, pull, unlock]
        say: It is open already, and the stairs go down.
      - instead: close
        say: The eye gives you such a look that you leave it open.
      - instead: search
        say: Stairs, going down.

  lamp:
    name: bicycle lamp
    nouns: [light, torch]
    in: shelves
    traits: [lamp, precious]
    description: Handed in without its bicycle. The switch works.
    rules:
      - instead: drop
        when: here is dark
        say: Not in here. Even you would never find it again.

  umbrella:
    name: golf umbrella
    nouns: [brolly, boat]
    in: shelves
    initial: An enormous golf umbrella leans in the corner, too big for any shelf.
    traits: [openable, vehicle, enterable, container, precious]
    weight: 6
    terrains: [water]
    description:
      if: self is open
      say: Open and upside down, it is very like a coracle with a mast.
      else:
        say: It would keep the water off a family of five, whichever side the water was on.
    rules:
      - instead: open
        when: here.region != lake
        say: Indoors? You have enough to do without seven years of that.
      - instead: put_in
        second: sleep_lake
        try: open umbrella
      - instead: close
        when: self is open
        say: The catch has gone. It is a boat now.
      - instead: take
        when: self is open
        say: It is afloat, and much happier.
      - report: open
        play_sound: boom
        move: self to here
        say: >-
          It opens with a boom, leaps out of your hands, and lands upside down on the lake, where
          it bobs invitingly.
      - instead: [exit, leave, swim]
        as: vehicle
        when: here.terrain
        say: You would be asleep before your feet touched bottom.

  bench:
    in: platform
    traits: [scenery, surface, enterable]
    description: Green slats. Things tend to roll under it.
    under: stick
    conceals: stick

  stick:
    name: walking stick
    nouns: [cane, blackthorn]
    in: platform
    traits: [hidden, weapon]
    weight: 3
    power: 3
    description: Blackthorn, with a knob like a fist. Its owner must have felt suddenly better.

  rails:
    nouns: [rail, track, notice]
    in: platform
    traits: [scenery, distant, plural]
    description: Nothing is due until five.

  machine:
    name: sweet machine
    nouns: [slot, vending machine, glass]
    in: concourse
    traits: [scenery, container, openable, transparent, locked]
    description:
      if: mint in self
      say: >-
        Behind the glass is one Admiralty Extra Strong Peppermint ("Keeps the Watch Awake"). The
        slot takes sixpences, which may be why it is still there.
      else: {say: Sold out at last.}
    rules:
      - instead: put_in
        as: second
        first:
          - if: noun == sixpence
            play_sound: coin
            remove: sixpence
            move: mint to player
            say: The machine thinks back, remembers how it goes, and drops a peppermint in your hand.
            award: 3
          - say: The slot takes sixpences.
      - instead: [attack, break, knock, push, wave, move, pry]
        if: chance(50)
        say: The machine has been hit by experts.
        else:
          say: Its light flickers, in a way that suggests that it is taking your name.

  mint:
    name: peppermint
    nouns: [mint, sweet]
    adjectives: [extra, strong, admiralty]
    in: machine
    traits: [edible, precious]
    description: Your eyes water from here.
    smell: You feel it at the back of your head.
    rules:
      - instead: buy
        when: self in machine
        say: The slot takes sixpences.
      - report: eat
        set: wide_awake
        cancel: drowsiness
        say: >-
          It is like being shouted at by a glacier. You can feel each of your eyelashes. You may
          never sleep again.

  station_clock:
    name: great clock
    nouns: [face, faces]
    in: concourse
    traits: [scenery, distant]
    description: People have been meeting under it for a century, or failing to.
    sound: It is chewing.

  ladder:
    name: iron ladder
    in: concourse
    traits: [scenery]
    leads: up
    description: It goes up to the clock.

  clock_door:
    name: little door
    nouns: [lock, keyhole]
    traits: [door, locked, scenery]
    key: key
    description: The key was lost years ago. Everybody has looked everywhere, nearly.

  movement:
    name: brass wheel
    nouns: [movement, socket, sockets, clock, gap]
    in: clock_room
    traits: [scenery, container]
    max_items: 1
    description:
      if: hour in self
      say: Every socket is full, and the wheel hums like a hive. It only remains to set the hands.
      else: {say: Twenty-three sockets hold an hour each. The one after one o'clock is empty.}
    rules:
      - instead: put_in
        as: second
        when: noun != hour
        say: The trains would never recover.
      - report: put_in
        as: second
        set: hour.fixed
        say: >-
          The hour goes in with a click that you feel in your back teeth. The clock stops, and
          waits to be told what time it is.
        award: 5
      - instead: set_to
        try: set_to hands, second

  hands:
    nouns: [hand, rods, time]
    in: clock_room
    traits: [scenery, plural, settable]
    description: You could set them to any time that you liked, such as 4:45.
    rules:
      - instead: set_to
        first:
          - if: hour not in movement
            say: The hands spring back. The clock cannot show a time that it has not got.
          - if: number != 90
            say: The clock considers that, but nobody is waiting for it.
          - award: 5
            play_sound: finale
            if: finch in concourse
            end: under_the_clock
            else: {end: half_past_one}
