# A liquid is carried only in something watertight.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  well: {in: hall, traits: [fixed], source_of: water}
  water: {traits: [liquid, drinkable, uncountable]}
  cup: {in: player, traits: [container, watertight]}
  jug: {in: player, traits: [container, watertight]}
  sieve: {in: player, traits: [container]}
