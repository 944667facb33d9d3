# A rope trails after what it is tied to, or else holds it back.
player: {in: yard}
rooms:
  yard: {name: Yard, exits: {north: barn}}
  barn: {name: Barn, exits: {south: yard}}
things:
  rope: {in: yard, traits: [rope]}
  crate: {in: yard}
  bun: {in: yard, traits: [edible]}
  barrow: {in: barn, traits: [pushable]}
  box: {in: barn, traits: [container, openable, open, fixed]}
