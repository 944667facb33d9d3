# The parser asks which, and what, and takes the answer or a new command on the next line.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  red_ball: {in: hall}
  blue_ball: {in: hall}
  box: {in: hall, traits: [container]}
