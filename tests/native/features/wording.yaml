# Articles, plurals, agreement, pronouns and lists.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  apple: {in: hall}
  hour: {in: hall, article: an}
  tongs: {in: hall, traits: [plural]}
  sand: {in: hall, traits: [uncountable]}
characters:
  ann: {name: Ann, in: hall, traits: [proper, female]}
rules:
  - instead: touch
    say: "{A noun}. {The noun} {noun:is|are} here, and {they noun} {noun:keeps|keep} {their noun} place. You leave {them noun}."
