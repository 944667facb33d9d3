# An entity's own value wins over its trait's and its kind's, and a trait's rules last while it does.
player: {in: hall}
kinds:
  fruit: {traits: [edible], description: It is ripe., properties: {pips: 5}}
traits:
  cursed:
    description: It glows.
    rules: [{instead: take, say: "{The self} stings, once.", set: not self.cursed}]
rooms:
  hall: {name: Hall}
things:
  apple: {kind: fruit, in: hall, tags: [red]}
  pear: {kind: fruit, traits: [cursed], in: hall}
  plum: {kind: fruit, in: hall, description: It is bruised., properties: {pips: 1}, tags: [red]}
rules:
  - {instead: smell, noun: fruit, say: "Pips: {noun.pips}."}
  - {instead: listen, say: "Red: {list every('red')}."}
