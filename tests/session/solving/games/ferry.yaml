# Counted coins for a fare, three dials, a computer's password, a rope and a tide.
edition: 2
title: The Ferryman's Price
player: {in: square, capacity: 12}
flags: [logged_in, sluice_open, paid]
variables: {tide: 0, password: heron}
kinds:
  penny: {name: silver penny, plurals: [pennies, coins]}
  wheel: {traits: [fixed, settable], setting: 0}
actions:
  log_in:
    grammar: [type <text>, type <text> on <thing>]
    validate: {if: terminal not in here or terminal is not on, refuse: Nothing is listening.}
    execute:
      first:
        - {if: not logged_in and text == password, set: logged_in, say: WELCOME.}
        - {if: "logged_in and text == 'open sluice'", set: sluice_open, say: DONE.}
        - say: ERROR.
timers:
  tides: {every: 5, running: true, do: {set: tide = (tide + 1) % 4}}
rooms:
  square: {description: A well., exits: {north: church, east: mill, south: quay, west: market, down: {to: well, when: rope.tied_to == windlass, blocked: Too deep.}}}
  well: {description: Wet., exits: {up: square}}
  church: {description: Pews., exits: {south: square, up: belfry, down: crypt}}
  belfry: {description: Bats., exits: {down: church}}
  crypt: {description: Tombs., traits: dark, exits: {up: church}}
  market: {description: Stalls., exits: {east: square}}
  mill: {description: Flour., exits: {west: square, up: loft, east: {to: race, when: sluice_open, blocked: Water.}}}
  loft: {description: Sacks., exits: {down: mill}}
  race: {description: Mud., exits: {west: mill}}
  quay:
    description: Steps.
    exits:
      north: square
      east: {to: sands, when: tide == 2, blocked: The tide is in.}
      south: {to: far_shore, when: paid, blocked: The ferryman holds out his hand.}
  sands:
    description: Ripples.
    exits: {west: quay}
    rules: [{on: turn, when: tide == 0, die: The sea comes back.}]
  far_shore: {rules: [{on: arrive, end: across}]}
characters:
  ferryman:
    in: quay
    traits: male
    gifts:
      - thing: [p1, p2, p3, p4, p5, p6]
        if: count(self, it is penny) >= 5
        set: paid
        say: '"That is the fare."'
        else: {say: '"More."'}
  pedlar:
    in: market
    gifts:
      - {thing: [p1, p2, p3, p4, p5, p6], when: candle in self, move: candle to player, say: A candle.}
      - {thing: [p1, p2, p3, p4, p5, p6], say: He thanks you kindly.}
things:
  p1: {kind: penny, in: player}
  p2: {kind: penny, in: well}
  p3: {kind: penny, in: chest}
  p4: {kind: penny, in: chest}
  p5: {kind: penny, in: race}
  p6: {kind: penny, traits: hidden, in: sands}
  sand: {in: sands, traits: scenery, rules: [{instead: dig, second: spade, reveal: p6, say: A penny.}]}
  spade: {in: loft, weight: 4}
  sack: {in: loft, weight: 6, traits: container}
  rope: {in: belfry, traits: rope, weight: 4}
  windlass: {in: square, traits: fixed}
  candle: {in: pedlar, traits: lightable}
  lamp: {name: altar lamp, in: church, traits: [fixed, burning]}
  hymnal: {in: church, writing: "Hymns 4, 7 and 1."}
  apple: {in: market, traits: edible}
  left_wheel: {kind: wheel, in: crypt}
  middle_wheel: {kind: wheel, in: crypt}
  right_wheel: {kind: wheel, in: crypt}
  chest:
    in: crypt
    traits: [fixed, container, openable]
    rules:
      - instead: open
        when: not (left_wheel.setting == 4 and middle_wheel.setting == 7 and right_wheel.setting == 1)
        say: It will not budge.
  terminal: {in: mill, traits: [fixed, switchable]}
endings:
  across: {won: true, text: You step ashore.}
