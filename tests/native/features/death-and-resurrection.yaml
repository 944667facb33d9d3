# A rule for `death` brings the player back, until its condition fails.
rooms:
  hall: {name: Hall}
  chapel: {name: Chapel}
player:
  in: hall
  rules: [{on: death, when: deaths < 2, say: You get another chance., teleport: chapel}]
rules:
  - {instead: jump, die: You land badly.}
