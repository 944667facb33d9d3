# An obvious object is guessed, and an implicit take or open goes through the ordinary rules.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  chest: {in: hall, traits: [container, locked, fixed], key: key}
  key: {in: player}
  bun: {in: hall, traits: [edible]}
  coal:
    in: hall
    rules: [{instead: take, say: It is too hot.}]
  pin:
    in: hall
    rules: [{after: take, say: Ouch.}]
