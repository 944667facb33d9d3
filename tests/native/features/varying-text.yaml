# A cycle goes round, a sequence stays on its last, and a shuffle uses all before any comes again.
player: {in: hall}
texts:
  round: {cycle: [a, b]}
  onward: {sequence: [c, d]}
  mixed: {shuffle: [e, f, g]}
  lucky: {random: [h, i]}
rules:
  - {instead: wait, say: "{round} {onward} {mixed} {lucky} {{}}"}
rooms:
  hall: {name: Hall}
