# A plural names all that have it, where the verb takes several things.
player: {in: hall}
rooms:
  hall: {name: Hall}
kinds:
  coin: {plurals: [coins]}
things:
  gold_coin: {kind: coin, in: hall}
  silver_coin: {kind: coin, in: hall}
  copper_coin: {kind: coin, in: player}
  purse: {in: hall}
