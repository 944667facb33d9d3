edition: 2
uses: [schedules]
variables: {time: 8:20}
player: {in: shop}
rooms:
  shop: {name: Shop, exits: {north: {to: square, door: door}}}
  square: {name: Square, exits: {south: {to: shop, door: door}, east: lane}}
  lane: {name: Lane, exits: {west: square}}
things:
  door: {traits: [door]}
  bench: {in: square, traits: [enterable, surface, fixed]}
characters:
  baker:
    in: shop
    schedule:
      - {at: 6:00, to: shop, presence: The baker is kneading dough.}
      - {at: 8:30, to: bench, say: The baker settles on the bench.}
      - {at: 17:00, to: lane, leaves: true, award: 1}
