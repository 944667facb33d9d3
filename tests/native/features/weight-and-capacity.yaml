# A load counts what is inside it, and a holder may limit weight or number.
player: {in: hall, capacity: 10}
rooms:
  hall: {name: Hall}
things:
  anvil: {in: hall, weight: 8}
  brick: {in: hall, weight: 3}
  pin: {in: hall}
  sack: {in: hall, traits: [container], capacity: 4}
  hook: {in: hall, traits: [surface, fixed], max_items: 1}
