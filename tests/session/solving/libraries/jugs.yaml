# Four litres from jugs of three and five.
uses: [liquids]
player: {in: yard}
rooms: {yard: }
things:
  tap: {in: yard, traits: [scenery], source_of: water}
  water: {traits: [liquid]}
  jug: {in: player, traits: [watertight], volume: 3}
  pail: {in: player, traits: [watertight], volume: 5}
rules:
  - {on: turn, when: pail.amount == 4, win: Four litres.}
