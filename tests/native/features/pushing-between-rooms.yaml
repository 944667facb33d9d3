# Only a pushable thing goes along.
player: {in: hall}
rooms:
  hall: {name: Hall, exits: {east: yard}}
  yard: {name: Yard}
things:
  barrow: {in: hall, traits: [pushable, fixed]}
  statue: {in: hall, traits: [fixed]}
