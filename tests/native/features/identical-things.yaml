# Things that are alike are counted in lists, and can be taken and dropped by number.
player: {in: hall}
rooms:
  hall: {name: Hall}
kinds:
  copper: {name: copper coin, plurals: [coins]}
  silver: {name: piece of silver, nouns: [silver coin], plurals: [pieces, coins]}
  plum: {name: plum, plurals: [plums], traits: [edible], initial: A plum lies in the dust.}
things:
  copper1: {kind: copper, in: hall}
  copper2: {kind: copper, in: hall}
  purse: {in: hall, traits: [container]}
  copper3: {kind: copper, in: hall}
  copper4: {kind: copper, in: hall}
  silver1: {kind: silver, in: chest}
  silver2: {kind: silver, in: chest}
  chest: {in: hall, traits: [container, openable, fixed]}
  plum1: {kind: plum, in: hall}
  plum2: {kind: plum, in: hall}
  plum3: {kind: plum, in: hall}
  seals: {name: seven seals, in: hall, traits: [scenery]}
  slot:
    in: hall
    traits: [scenery]
    rules: [{instead: put_in, as: second, remove: noun, say: Clink.}]
