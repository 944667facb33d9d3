# A follower keeps up, and a wanderer keeps to its rooms.
player: {in: hall}
rooms:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard, exits: {south: hall, north: barn}}
  barn: {name: Barn, exits: {south: yard}}
characters:
  dog: {in: hall, traits: [follower]}
  hen: {in: hall, wanders: [hall, yard], wander_chance: 100}
