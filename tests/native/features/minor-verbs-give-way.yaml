# A world that was written before the library had its minor verbs plays as it did.
player: {in: hall}
variables: {came_from: 7, group_done: 0}
rooms:
  hall: {name: Hall}
traits:
  part: {description: A spare part.}
things:
  lantern: {in: hall}
  petal: {in: hall}
  cog: {in: hall, traits: [part], tags: [low, pocket]}
  left_glove: {in: hall}
  right_glove: {in: hall}
characters:
  cook: {in: hall, traits: [obedient], topics: [{words: time, say: '"Noon."'}]}
actions:
  use: {grammar: [employ <thing>], report: {say: "Employed {came_from}."}}
  peal: {grammar: [ring <thing> with <held>], report: {say: Pealed.}}
grammar:
  "take that": wait
messages:
  miss_muddled: Eh?
  miss_unknown(word): No "{word}" here.
