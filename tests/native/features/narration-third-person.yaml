# The player goes by a name, and takes the verbs and pronouns that go with it.
narration: {person: third}
player: {in: hall, name: Alice, traits: female}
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
