# A message, an action's phase, a line of grammar and a whole action are each replaced alone.
player: {in: hall}
without: [sing]
messages: {take_done: "Got {the noun}."}
grammar: {"pocket <thing>": take}
actions:
  drop:
    execute: {remove: noun}
    report: {say: Gone for good.}
rooms:
  hall: {name: Hall}
things:
  cup: {in: hall}
