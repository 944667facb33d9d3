uses: [liquids]
player: {in: yard}
rooms:
  yard: {name: Yard}
things:
  tap: {in: yard, traits: [scenery], source_of: water}
  water: {traits: [liquid, drinkable]}
  jug: {in: player, traits: [watertight], volume: 3}
  pail: {in: player, traits: [watertight], volume: 5}
  pot: {in: yard, traits: [watertight], starts_holding: blue}
  tin: {in: yard, traits: [watertight], volume: 4, amount: 1, starts_holding: yellow}
  salt: {in: player, traits: [uncountable]}
  blue: {name: blue paint, traits: [liquid]}
  yellow: {name: yellow paint, traits: [liquid]}
  green: {name: green paint, traits: [liquid], made_of: [blue, yellow], rules: [{on: mixed, award: 1}]}
  brine: {traits: [liquid], made_of: [water, salt]}
