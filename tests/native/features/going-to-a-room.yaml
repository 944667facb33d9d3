# GO TO walks to a room that has been visited, by way of the ordinary rules.
player: {in: hall}
rooms:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard, exits: {south: hall, east: {to: barn, door: gate}}}
  barn: {name: Old Barn, exits: {west: {to: yard, door: gate}}}
things:
  gate: {traits: [door]}
