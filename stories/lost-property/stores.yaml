# The Lower Stores: a hall, and the departments round it.
regions:
  stores:
    shares: [labels]
    ambient_chance: 10
    ambient:
      shuffle:
        - Somewhere a chute rattles, and somebody upstairs begins patting their pockets.
        - A ball-point pen drops out of the air and rolls away to join the others.
        - A lost chord goes by, high up, looking for an organ.

tables:
  blows:
    - {margin: -99, results: [miss, miss, stagger, wound]}
    - {margin: 0, results: [miss, stagger, wound, wound, disarm]}
    - {margin: 3, results: [stagger, wound, wound, knockout]}

kinds:
  hiding_place:
    traits: [scenery]
    rules:
      - instead: [search, look_under, look_behind, open, move, raise, turn]
        look_for_key: self

scripts:
  # The key is always in the last place that you look, so it is nowhere until then.
  look_for_key(place): |
    if place.searched then return say("You have looked there. You look again, as one does.") end
    place.searched = true
    local left = 0
    for _, other in ipairs(every("hiding_place")) do
      if not other.searched then left = left + 1 end
    end
    if left > 0 then return say(place.disappointment) end
    move(key, player)
    say("And there it is, the very key you want: in the last place you look.")
    award(5)

properties:
  searched: flag
  disappointment: text

procedures:
  leave_porter():
    if: porter is follower
    set: not porter.follower
    say: '"My beat stops here," says the porter, and stays behind.'

  subdue_temper():
    - if: temper.parent
      remove: temper
    - reveal: handle
    - say: Where it was lying, there is a winding handle.
    - award: 5

actions:
  count_to:
    grammar: [count to <number>, count <number>]
    report: {say: "You count to {number}. It passes the time."}
  count:
    grammar: [count <thing>]
    report: {say: You lose count.}
  wind:
    grammar:
      - wind/crank <thing>
      - wind/crank up <thing>
      - wind/crank <thing> up
      - wind/crank <thing> with <held>
    touches: noun
    validate: {refuse: "{The noun} {noun:does|do} not wind."}

rooms:
  stair:
    name: Stair That Is Not on the Plans
    region: stores
    traits: [dark]
    description: >-
      It winds down past the drains, past the Underground, and past a layer of Roman umbrellas.
      There is a glow from below.
    exits:
      up: shelves
      down:
        to: sorting_hall
        when: has_light() or sorting_hall is visited
        blocked: Not without a light. You would lose your footing.
    rules:
      - {on: arrive, raise: clocks_go_forward}

  sorting_hall:
    name: Sorting Hall
    region: stores
    points: 3
    description: >-
      A hall like a cathedral, with chutes for organ pipes. Enamel signs point north to GLOVES,
      west to KEYS, northwest to NAVIGATION, south to TEMPERS and east to WEIGHT. The stair goes
      up.
    exits:
      up: {to: stair, leave_porter: }
      north: glove_gallery
      west: key_cellar
      northwest: navigation
      south: kennels
      east: {to: weigh_house, leave_porter: }
    rules:
      - on: arrive
        when: porter in here and porter.wound and bearings is distant and porter is not follower
        set: porter.follower
        say: The porter falls in behind you again.

  glove_gallery:
    name: Gallery of Single Gloves
    region: stores
    description: >-
      They lie in drifts up to the windows, every one of them waving goodbye. The hall is south.
      To the east, a crack between two gigantic cushions leads into darkness.
    exits:
      south: sorting_hall
      east: {to: sofa, say: You breathe in and slide between the cushions.}

  sofa:
    name: Down the Back of the Sofa
    region: stores
    traits: [dark]
    description: >-
      All sofas are the same sofa, if you go down far enough. Springs rise round you like redwoods,
      and the fluff is knee deep. The way out is west.
    smell: Toast, and old Sundays.
    exits: {west: glove_gallery}

  key_cellar:
    name: Key Cellar
    region: stores
    description: >-
      Nine million keys hang from the vaulting, and you can tell at a glance that none is the one
      you want. The only other things here are a doormat, a flowerpot and an overcoat. The hall is
      east.
    exits: {east: sorting_hall}

  navigation:
    name: Navigation Aisle
    region: stores
    description: >-
      Lost ways, rolled up and stacked like carpets, and bins of lost tracks and lost directions.
      One shelf is a good twelve feet up. The hall is southeast, unless that has gone too.
    exits: {southeast: sorting_hall}

  kennels:
    name: Kennels
    region: stores
    description: >-
      Rows of scorched cages, where lost tempers are kept until their owners are sorry. One cage
      has been kicked open from inside. A card on the wall is headed IN EMERGENCY. The hall is
      north.
    exits: {north: sorting_hall}

  weigh_house:
    name: Weigh House
    region: stores
    description: >-
      All the weight that anybody ever lost is kept here, since they generally come back for it.
      The hall is west. To the east, the floor slopes gently to the gate of a goods lift.
    exits: {west: sorting_hall, east: lift}

  lift:
    name: Goods Lift
    region: stores
    description: >-
      An iron cage with no buttons, hanging over a shaft that smells of warm pillows. A plate says
      MINIMUM LOAD 20 STONE. The weigh house is west.
    exits:
      west: weigh_house
      down:
        to: jetty
        when: sum(children(lift), it.weight) >= 280
        blocked: You bounce a little. The lift takes no notice of anybody so insubstantial.
        play_sound: lift
        say: The lift sighs, and sinks for a long time.

characters:
  porter:
    name: clockwork porter
    nouns: [automaton, robot, hole, back]
    traits: [male]
    in: sorting_hall
    properties: {wound: false}
    presence:
      if: self.wound
      say: The clockwork porter stands by, ticking respectfully.
      else:
        say: A clockwork porter, ten feet tall, has run down in the act of touching his cap.
    description: >-
      Tin, with a painted moustache and telescopic arms. There is a square hole in his back for a
      winding handle.
    greeting: '"Carry your bag? Reach you something down? You have only to say PORTER, and then what."'
    topics:
      - words: [bearings, shelf, tin]
        when: bearings is distant and here == navigation
        make: porter, take bearings
      - words: [hour, time, hours]
        say: '"Time is with the Registrar. Down the lift, over the lake, end of the line."'
      - words: [lake, sleep]
        say: '"Never been. They say you want something to float in, and something to keep you awake."'
      - words: [finch, doctor]
        say: '"Tall gentleman? Went through in 1984. Said he would only be a minute."'
    shrug: '"Not my department."'
    obeys: [go, take, wait]
    defiance: '"More than my spring is worth."'
    rules:
      - before: [talk, ask, tell, answer, ask_for, give, show]
        as: [noun, second]
        when: not self.wound
        say: He has run down.
        stop:
      - before: any
        as: actor
        when: not self.wound
        say: He has run down.
        stop:
      - before: follow
        as: actor
        when: noun == player
        first:
          - {if: self is follower, say: '"Right behind you."'}
          - {set: self.follower, say: '"As far as my beat goes," he says, and falls in behind you.'}
        stop:
      - before: wait
        as: actor
        set: not self.follower
        say: '"I shall be here if I am wanted."'
        stop:
      - before: go
        as: actor
        when: direction in [up, east] and self in sorting_hall
        say: '"My beat stops here."'
        stop:
      - before: [take, touch]
        as: actor
        first:
          - if: noun == bearings and bearings is distant
            set: not bearings.distant, not porter.follower
            move: bearings to player
            say: >-
              His arm goes up in sections, and comes down with the tin. "Your bearings," he says.
              "I shall stop here, unless I am wanted." You feel at once that you know where you are.
            award: 5
          - say: '"You can reach that yourself, if I may say so."'
        stop:
      - instead: ask_for
        when: second == bearings
        make: porter, take bearings
      - instead: wind
        first:
          - if: self.wound
            say: Any more and he would be overwrought.
          - if: not carried(handle)
            say: You need a handle to fit the hole in his back.
          - set: self.wound, self.follower
            play_sound: winding
            remove: handle
            say: >-
              Forty turns, and the handle folds itself away. The porter finishes touching his cap.
              "...evening," he says, and falls in behind you.
            award: 5
      - instead: [wake, switch_on, turn, repair]
        try: wind porter
      - instead: put_in
        as: second
        when: noun == handle
        try: wind porter

  temper:
    name: lost temper
    nouns: [beast, creature]
    in: kennels
    strength: 4
    presence: >-
      A lost temper, red and about the size of a boar, is lying on something metal and looking for
      a reason.
    description: It was lost over a parking space, and has been growing ever since.
    greeting: '"DO NOT TELL ME TO CALM DOWN," it says. There must be an approved method.'
    shrug: '"OH, THAT IS TYPICAL," it says.'
    refusal: It does not want a present. It wants to be right.
    rules:
      - before: [attack, touch, push, kiss, take, move, search, look_under]
        when: self is not hostile
        set: self.hostile
        say: That is all the reason it needs.
      - instead: [touch, push, kiss, take, move, search, look_under]
        say: It goes for your fingers.
      - instead: gesture
        tell: self.shrug
      - on: knockout
        say: Out cold, it cools quickly, and soon there is nothing left but a slight huff.
        subdue_temper:
      - on: defeat
        subdue_temper:

  cat:
    name: lost cat
    nouns: [tabby, biscuit]
    in: key_cellar
    wanders: [sorting_hall, key_cellar, glove_gallery, navigation]
    wander_chance: 30
    presence:
      if: self in office
      say: The cat is asleep on the ledger.
      else:
        say: A thin tabby is here, whom you recognise from a poster on a lamp post.
    description: Answers to Biscuit, the poster said, optimistically. She looks hungry.
    greeting: She looks at your hands, in case of fish.
    shrug: She washes a foot.
    refusal: It is not fish.
    gifts:
      - thing: supper
        remove: supper
        set: self.follower, self.wanders = []
        say: The haddock goes in four bites. She decides that you are hers, and had better be watched.
    rules:
      - instead: [take, touch, rub]
        say: She pours out from under your hand.

rules:
  - {instead: [say, shout], when: temper in here, tell: temper.shrug}
  - {instead: rest, when: temper in here, tell: temper.greeting}
  - instead: count_to
    when: temper in here
    first:
      - if: number < 10
        say: The temper wavers for a moment, but you stopped too soon.
      - say: >-
          At four it is the size of a spaniel. At seven it says that it has been under a lot of
          strain. At ten it goes out like a match.
        achieve: as_mother_said
        subdue_temper:

things:
  labels:
    nouns: [label, signs, sign]
    traits: [scenery, plural]
    description: Everything down here is labelled, in what looks worryingly like your handwriting.

  gloves:
    nouns: [drifts, drift, glove]
    in: glove_gallery
    traits: [scenery, plural]
    description: Mostly black and mostly left. A search might turn up something more cheerful.
    conceals: mitten
    rules: [{instead: [dig, take, move, wear], try: search self}]

  mitten:
    name: red mitten
    in: glove_gallery
    traits: [hidden, wearable, precious]
    points: 2
    description: Hand-knitted, with a pattern of sheep. A tape inside says B. PEEP.

  cushions:
    nouns: [crack, cushion, sofa]
    in: glove_gallery
    traits: [scenery, plural]
    leads: east
    description: Brown corduroy, with ribs like a ploughed field.

  fluff:
    nouns: [crumbs, sofa]
    in: sofa
    traits: [scenery, uncountable]
    description: There is always money in it, if you can bear to search.
    conceals: sixpence
    rules: [{instead: [dig, take, move], try: search self}]

  sixpence:
    nouns: [coin, money]
    in: sofa
    traits: [hidden, precious]
    points: 2
    description: It has been through at least one Christmas pudding.

  hanging_keys:
    name: nine million keys
    in: key_cellar
    traits: [scenery, plural, distant]
    description: None of these. You know where keys always are.

  doormat:
    kind: hiding_place
    nouns: [mat]
    in: key_cellar
    description: It says WELCOME, but has been asked that before.
    disappointment: Not under the mat. You could have sworn.

  flowerpot:
    kind: hiding_place
    nouns: [pot]
    in: key_cellar
    description: Just the sort of place where one would leave a key.
    disappointment: Only a woodlouse, who has not seen it either.

  overcoat:
    kind: hiding_place
    nouns: [coat, pocket, pockets]
    in: key_cellar
    description: It is everybody's other coat.
    disappointment: You try every pocket twice. A bus ticket, but no key.

  key:
    name: brass key
    traits: [precious]
    description: Its label says STATION CLOCK. DO NOT LOSE.

  high_shelf:
    name: high shelf
    in: navigation
    traits: [scenery, surface, distant]
    description: You would need to be about ten feet tall, with arms to match.

  ways:
    name: lost ways
    nouns: [bins, tracks, directions, carpets]
    in: navigation
    traits: [scenery, plural]
    description: None of them leads anywhere now.

  bearings:
    kind: abstraction
    name: tin of bearings
    nouns: [bearings]
    in: high_shelf
    traits: [distant]
    description: The label says "Yours". Nobody who has them can be lost in a fog.

  cages:
    nouns: [cage, rows, tempers]
    in: kennels
    traits: [scenery, plural]
    description: >-
      Most hold something small and sulky. The bars of the empty one are bent outwards, and still
      warm.
    rules:
      - instead: [open, close, enter, unlock, search, tinker]
        say: They are best left until their owners are sorry.

  card:
    nouns: [notice]
    in: kennels
    traits: [scenery]
    description: &card >-
      "IN EMERGENCY: a stout stick may be used. Staff who were properly brought up will know a
      quieter way, which takes about ten seconds."
    writing: *card

  handle:
    name: winding handle
    nouns: [crank]
    in: kennels
    traits: [hidden, precious]
    weight: 2
    description: Square at one end, and still warm.
    rules:
      - {instead: [turn, use], when: porter in here, try: wind porter}

  trunk:
    name: trunk of lost weight
    nouns: [weight, castors]
    in: weigh_house
    traits: [pushable, low]
    weight: 280
    initial: A trunk on castors is labelled JANUARY, VARIOUS, 20 STONE.
    description: It wobbles slightly. You could never lift it, but you might push it somewhere.
    rules:
      - instead: [raise, pull, move, take]
        say: You could never lift it or pull it, but it might go downhill with a push.
      - instead: open
        say: It would only go straight to your hips.
      - instead: push
        when: self in weigh_house
        try: push_to trunk, east
      - instead: push_to
        when: direction != east or self in lift
        say: Weight is much easier to put on than to shift. It will only go downhill.
      - instead: push_to
        set: self.moved
        continue:
      - after: push_to
        say: The lift creaks, and takes an interest. It would go down now.
        award: 5

  lift_gate:
    name: goods lift
    nouns: [gate]
    in: weigh_house
    traits: [scenery]
    leads: east
    description: It stands open, just downhill of the trunk's usual place.

  plate:
    nouns: [sign]
    in: lift
    traits: [scenery]
    description: &plate MINIMUM LOAD 20 STONE. PASSENGERS DO NOT COUNT.
    writing: *plate
