# Full stops and AND split commands, but not inside titles, names or quotations.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  supper: {name: fish and chips, in: hall, traits: [uncountable]}
  fork: {in: hall}
characters:
  doctor: {name: Dr. Who, traits: [proper, male], in: hall, description: He is tall.}
rules:
  - {instead: say, say: "You say: {text}"}
