# Filling one vessel leaves the others as they were, and `water in jug` is true of each.
player: {in: yard}
rooms:
  yard: {name: Yard, exits: {north: hall}}
  hall: {name: Hall, exits: {south: yard}}
things:
  pump: {in: yard, traits: [scenery], source_of: water}
  water: {traits: [liquid, drinkable], description: Clear and cold.}
  wine: {traits: [liquid, drinkable]}
  jug: {in: yard, traits: [watertight]}
  cup: {in: yard, traits: [watertight]}
  bowl: {in: hall, traits: [watertight, fixed]}
  flask: {in: hall, traits: [watertight], starts_holding: wine}
rules:
  - instead: jump
    say: "Water is in {list filter([jug, cup, bowl], water in it)}{', and is carried' if carried(water)}."
