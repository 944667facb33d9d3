# An unknown word, an absent thing and a muddled sentence differ, and none takes any time.
player: {in: hall}
rooms:
  hall: {name: Hall}
  yard: {name: Yard}
things:
  cup: {in: hall}
  spade: {in: yard}
rules:
  - {on: turn, say: Tick.}
