# Fire passes from a match to a candle, and destroys a letter.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  match: {in: player, traits: [lightable, self_lighting]}
  candle: {in: player, traits: [lightable]}
  letter: {in: hall, traits: [flammable]}
  stone: {in: hall}
