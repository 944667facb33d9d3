uses: [ropes]
player: {in: yard}
rooms:
  yard: {name: Yard, exits: {north: lane}}
  lane: {name: Lane, exits: {south: yard, north: {to: green, door: gate}}}
  green: {name: Green, exits: {south: {to: lane, door: gate}, north: field, down: well}}
  field: {name: Field, exits: {south: green}}
  well: {name: Well}
things:
  rope: {in: player, traits: [rope]}
  post: {in: yard, traits: [scenery]}
  crate: {in: yard}
  gate: {traits: [door, open]}
  ring: {in: green, traits: [scenery]}
  bucket: {in: green}
  wand: {in: player, rules: [{instead: wave, teleport: yard}]}
