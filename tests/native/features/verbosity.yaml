# BRIEF describes a room once, and SUPERBRIEF only when asked.
player: {in: hall}
rooms:
  hall: {name: Hall, description: It is bare., exits: {north: yard}}
  yard: {name: Yard, description: It is wet., exits: {south: hall}}
