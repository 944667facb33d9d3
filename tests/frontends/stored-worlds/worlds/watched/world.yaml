id: watched
player: {in: beach}
rooms:
  beach: {description: Sand and more sand., exits: {north: dune}}
  dune: {description: Marram grass hisses., exits: {south: beach}}
