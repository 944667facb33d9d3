# The anvil is too heavy to carry, and must be brought to the forge.
uses: [ropes]
player: {in: yard, capacity: 5}
rooms:
  shed: {exits: {east: yard}}
  yard: {exits: {west: shed, east: forge}}
  forge: {exits: {west: yard}}
things:
  rope: {in: forge, traits: [rope]}
  anvil: {in: shed, weight: 50}
rules:
  - {on: turn, when: anvil in forge, win: The smith nods.}
