uses: [postures]
player: {in: hall}
rooms:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard, exits: {south: hall}}
things:
  chair: {in: hall, traits: [seat]}
  bench: {in: hall, traits: [seat, fixed]}
  cot: {name: camp bed, in: hall, traits: [bed, fixed]}
  jar: {in: hall, distant: {formula: "self in hall and (player not in chair or player is sitting)"}}
  cart: {in: yard, traits: [enterable, container, fixed]}
  stump: {in: yard, traits: [low, scenery]}
characters:
  cook: {in: bench, traits: [sitting]}
