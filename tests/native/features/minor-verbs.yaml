# The minor verbs, and the freer forms of the main ones.
player: {in: yard}
rooms:
  yard: {name: Yard, exits: {north: {to: shed, door: door}, east: lane}}
  shed: {name: Shed, exits: {south: {to: yard, door: door}}}
  lane: {name: Lane, exits: {west: yard}}
things:
  door: {traits: [door, locked], key: key}
  table: {in: yard, traits: [scenery, surface]}
  stump: {in: yard, traits: [scenery, low]}
  key: {in: table}
  almanac: {in: table, writing: Rain.}
  bun: {in: player, traits: [edible]}
  ring: {in: player, traits: [wearable]}
  bell: {in: yard, traits: [fixed], rules: [{instead: ring, say: Dong.}]}
  boat: {in: yard, traits: [fixed, rope]}
characters:
  goat: {in: yard, greeting: Meh., gifts: [{thing: bun, say: Munch.}]}
timers:
  cuckoo: {after: 2, running: true, do: {say: Cuckoo.}}
