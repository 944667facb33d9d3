# Commands as players put them: with words to spare, or naming what the world has no thing for.
player: {in: lane}
rooms:
  lane:
    name: Lane
    description: A gate is painted on the wall.
    exits: {north: {to: shop, door: door}, south: {blocked: A turnstile is in the way.}}
  shop: {name: Shop, exits: {south: {to: lane, door: door}}}
  field: {name: Field}
things:
  door: {traits: [door, locked], key: key}
  key: {in: player}
  bun: {in: player}
  track: {in: lane, traits: [scenery], description: Rusty.}
  gate: {in: field, traits: [fixed], rules: [{instead: open, say: It creaks.}]}
  pie: {in: field}
  boots: {name: old boots, in: field}
characters:
  cook:
    nouns: [woman]
    in: lane
    greeting: She nods.
    topics: [{words: [pie], say: '"Sold out."'}]
