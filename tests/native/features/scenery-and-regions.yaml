# Scenery is shared by rooms, by a region or by all, and a region's rules hold in its rooms.
player: {in: hall}
regions:
  outdoors:
    shares: [sky]
    rules: [{instead: jump, say: You startle a rook.}]
rooms:
  hall: {name: Hall, shares: [window], exits: {north: lawn}}
  lawn: {name: Lawn, region: outdoors, shares: [window], exits: {north: wood}}
  wood: {name: Wood, region: outdoors}
things:
  window: {traits: [scenery], description: It is leaded.}
  sky: {traits: [scenery], description: It is blue.}
  air: {in: everywhere, traits: [scenery], description: It is thin.}
