# A character takes some things, refuses others, and keeps what it holds.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  egg: {in: player}
  toad: {in: player}
  sock: {in: player}
characters:
  cook:
    in: hall
    gifts:
      - {thing: egg, say: '"Lovely."'}
      - {thing: toad, refuse: '"Take that away."'}
    refusal: '"No, thank you."'
