# Hidden things are absent until they are found, and each is found once.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  rug: {in: hall, traits: [scenery], under: coin}
  mirror: {in: hall, traits: [scenery], behind: note}
  straw: {in: hall, traits: [scenery, uncountable], conceals: needle}
  coin: {in: hall, traits: [hidden]}
  note: {in: hall, traits: [hidden]}
  needle: {in: hall, traits: [hidden]}
