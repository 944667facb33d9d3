uses: [players]
player: {name: Alice, in: hall, traits: [female, playable], description: Ink on her cuffs.}
rooms:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard}
  cell: {name: Cell, exits: {south: hall}}
  loft: {name: Loft}
things:
  pen: {in: player}
  key: {in: cell}
  orb: {in: yard, rules: [{instead: touch, become: cat}]}
characters:
  robot:
    in: cell
    traits: [playable]
    description: Dented.
    rules: [{on: taken_over, once: true, say: Your gears bite.}]
  cat: {in: loft, wanders: [loft, hall]}
