# Each pronoun remembers what it last could have meant.
player: {in: hall, description: You look well.}
rooms:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard}
things:
  cup: {in: hall}
  tongs: {in: hall, traits: [plural]}
  spoon: {in: hall}
characters:
  king: {in: hall, traits: [male], description: He is stout.}
  queen: {in: hall, traits: [female], description: She is stern.}
