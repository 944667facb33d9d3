# A word of the prose in sight is not unknown, though it names nothing, and may describe a thing.
player: {in: beach}
rooms:
  beach:
    name: Beach
    description: >-
      Grey pebbles run down to the sea, past an iron post. A path leads to the tower, where the
      crown was lost.
    exits: {north: tower}
  tower: {name: Tower, traits: [dark], description: Cobwebs., exits: {south: beach}}
things:
  post: {in: beach, traits: [scenery], description: It is hung with weed.}
  crown: {in: tower}
characters:
  gull: {in: beach, presence: An enormous gull is here.}
  keeper: {name: Mrs Pellow, traits: [proper], in: beach, description: Weathered.}
rules:
  - {on: turn, say: Tick.}
