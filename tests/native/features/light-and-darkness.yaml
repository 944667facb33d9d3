# Light passes through glass, and not through wood.
player: {in: hall}
rooms:
  hall: {name: Hall, exits: {down: cave}}
  cave: {name: Cave, traits: [dark], description: It drips., exits: {up: hall}}
things:
  torch: {in: player, traits: [lamp]}
  jar: {in: player, traits: [container, openable, open, transparent]}
  box: {in: player, traits: [container, openable, open]}
  gem: {in: cave}
