# A world's own SAVE, RESTORE and RESTART.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  cup: {in: hall}
