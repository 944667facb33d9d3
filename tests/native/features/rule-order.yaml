# The rules of each holder run in one order, round the action's own phases.
player: {in: cart}
regions:
  farm: {rules: [{before: put_in, say: Before for the region.}]}
rooms:
  hall:
    name: Hall
    region: farm
    rules:
      - {before: put_in, say: Before for the room.}
      - {after: put_in, say: After for the room.}
kinds:
  egg_kind: {rules: [{instead: put_in, say: Instead for the kind., continue: }]}
traits:
  fragile: {rules: [{instead: put_in, say: Instead for the trait., continue: }]}
things:
  cart:
    in: hall
    traits: [vehicle, enterable, container]
    rules: [{before: put_in, as: vehicle, say: Before for the vehicle.}]
  egg:
    kind: egg_kind
    traits: [fragile]
    in: player
    rules:
      - {before: put_in, say: Before for the noun.}
      - {instead: put_in, say: Instead for the noun., continue: }
      - {report: put_in, say: It is in.}
      - {after: put_in, once: true, say: "After for the noun, once."}
      - {blocked: eat, say: Not raw.}
      - {instead: throw, try: drop egg}
  box:
    in: cart
    traits: [container]
    rules: [{before: put_in, as: second, say: Before for the second.}]
rules:
  - {before: put_in, say: Before for the world.}
  - {after: put_in, say: After for the world.}
