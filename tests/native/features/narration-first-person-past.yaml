# Stock messages and their replacements are retold. Other prose keeps its tense.
narration: {person: first, tense: past}
player: {in: hall}
rooms:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard}
things:
  box: {in: hall, traits: [container, openable]}
  coins: {in: box, traits: plural}
  anvil: {in: hall, traits: fixed}
characters:
  dog: {in: hall, traits: follower}
messages: {sing_done: "{The actor} {actor:hums|hum} to {their actor} dog, for it {~is} late and {~snows/snowed}."}
conjugations: [hums|hum / hummed]
rules:
  - {instead: swim, say: '"{The actor} {actor:is|are} too cold" was the excuse.'}
