# AGAIN repeats the last command that was understood, and OOPS mends an unknown word.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  cup: {in: hall}
  box: {in: hall, traits: [container]}
