# Things go in and on other things, but never inside themselves.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  table: {in: hall, traits: [surface, fixed]}
  box: {in: table, traits: [container, openable]}
  bag: {in: hall, traits: [container]}
  coin: {in: box}
