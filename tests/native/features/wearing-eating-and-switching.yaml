# Each trait allows its actions, and other things refuse them.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  hat: {in: hall, traits: [wearable]}
  bun: {in: hall, traits: [edible], taste: It is sweet.}
  radio: {in: hall, traits: [switchable, fixed]}
