# ALL covers what makes sense for the verb, less any exceptions.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  apple: {in: hall}
  pear: {in: hall}
  plum: {in: hall}
  wall: {in: hall, traits: [scenery]}
  bag: {in: hall, traits: [container]}
