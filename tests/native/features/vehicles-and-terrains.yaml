# A boat goes on water and comes ashore, but goes no further inland.
player: {in: hall}
rooms:
  hall: {name: Bank, exits: {east: river, west: field}}
  river: {name: River, terrain: water, exits: {west: hall, east: isle}}
  isle: {name: Isle}
  field: {name: Field}
things:
  boat: {in: hall, traits: [vehicle, enterable, container, fixed], terrains: [water]}
  oar: {in: player}
