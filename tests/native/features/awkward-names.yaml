# Prepositions and directions in names do not spoil the sentences that use them as such.
player: {in: roof}
rooms:
  roof: {name: On the Roof, exits: {north: wing}}
  wing: {name: In the North Wing}
things:
  red_ball: {in: player}
  blue_ball: {in: player}
  crate: {in: roof, traits: [container, pushable, fixed]}
  cord: {in: player, traits: [rope]}
  chimney: {in: roof, traits: [scenery]}
