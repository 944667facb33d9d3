# A character does what it obeys, through the same rules as the player.
player: {in: hall}
rooms:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard, exits: {south: hall}}
things:
  cup: {in: hall}
  vase: {in: hall}
characters:
  robot:
    in: hall
    obeys: [go, take, drop]
    defiance: It buzzes.
    rules: [{before: take, as: actor, noun: vase, say: It dares not., stop: }]
  cat: {in: hall}
