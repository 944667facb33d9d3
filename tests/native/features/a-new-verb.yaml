# A verb is one entry, and each sort of slot hands over its value.
player: {in: hall}
actions:
  probe:
    grammar:
      - probe <direction>
      - probe <number>
      - hail <character>
      - shake/rattle <held>
      - polish <things>
      - chant <text>
    report: {say: "Got {noun}."}
synonyms: {jiggle: shake}
rooms:
  hall: {name: Hall}
things:
  red_ball: {in: player}
  blue_ball: {in: hall}
characters:
  monk: {in: hall}
