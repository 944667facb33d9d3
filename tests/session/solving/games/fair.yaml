# Money, two jugs, a riddle, a game of chance and a ferry that goes one way.
title: Goose Fair
player: {in: gate}
flags: [riddled]
variables: {pence: 0, big: 0, small: 0}
actions:
  buy:
    grammar: [buy <thing>]
    validate:
      - {if: not noun.price or noun.parent != stall, refuse: That is not for sale.}
      - {if: pence < noun.price, refuse: You cannot afford it.}
    execute: {set: pence -= noun.price, move: noun to player}
    report: {say: Sold.}
properties: {price: number}
rooms:
  gate: {description: Bunting., exits: {north: green}}
  green: {description: Crowds., exits: {south: gate, north: market, east: dairy, west: tent}}
  dairy: {description: Churns., exits: {west: green}}
  tent: {description: Incense., exits: {east: green}}
  market: {description: Stalls., exits: {south: green, east: shy, west: pens, north: bank}}
  shy: {description: Coconuts., exits: {west: market}}
  pens: {description: Geese., exits: {east: market}}
  bank:
    description: A ferry.
    exits: {south: market, north: {to: island, when: carried(ticket), blocked: '"Ticket?"'}}
  island: {description: The ferry has gone., exits: {north: orchard, east: chapel}}
  orchard: {description: Pears., exits: {south: island}}
  chapel: {description: Candles., exits: {west: island, up: belfry}}
  belfry: {description: Bats., exits: {down: chapel}}
characters:
  milkmaid:
    in: dairy
    topics:
      - {words: [milk, pints, work], when: big == 4 and not self.paid, set: "pence += 3, self.paid", say: '"Four pints!"'}
      - {words: [milk, pints, work], say: '"Measure me four pints."'}
    properties: {paid: false}
  seer:
    in: tent
    greeting:
      if: not riddled
      say: '"What two things has a river?"'
      capture:
        if: mentions(text, 'bed') and mentions(text, 'mouth')
        set: riddled, pence += 2
        say: '"Just so."'
        else: {say: '"No."'}
  hermit:
    in: belfry
    gifts:
      - {thing: coconut, when: carried(pear) and ribbon is worn, win: He crowns you.}
things:
  can:
    name: big can
    in: dairy
    traits: fixed
    rules:
      - {instead: fill, set: big = 5, say: Five pints.}
      - {instead: pour, second: jug, let: "n = min(big, 3 - small)", set: "big -= n, small += n", say: Slosh.}
      - {instead: pour, set: big = 0, say: Empty.}
  jug:
    name: small jug
    in: dairy
    traits: fixed
    rules:
      - {instead: fill, set: small = 3, say: Three pints.}
      - {instead: pour, second: can, let: "n = min(small, 5 - big)", set: "small -= n, big += n", say: Slosh.}
      - {instead: pour, set: small = 0, say: Empty.}
  stall: {in: market, traits: [fixed, surface], rules: []}
  ticket: {in: stall, price: 3, traits: ware}
  ribbon: {in: stall, price: 2, traits: [ware, wearable]}
  toffee: {in: stall, price: 1, traits: [ware, edible]}
  ball: {in: pens}
  straw: {in: pens, traits: scenery}
  coconut:
    in: shy
    traits: distant
    rules:
      - instead: throw
        as: second
        noun: ball
        when: self is distant
        if: random(6) == 4
        set: not self.distant
        say: It falls.
        else: {say: You miss.}
  pear: {in: orchard, traits: edible}
traits:
  ware: {rules: [{instead: take, when: self in stall, say: You must pay first.}]}
