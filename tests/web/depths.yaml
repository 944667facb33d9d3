# A world for the web player's tests, which runs Lua, fails in Lua, and recurses without end.
edition: 2
title: Depths
player: {in: well}
rooms:
  well:
    description: Deep.
    rules:
      - {instead: jump, say: "Lua says {answer()}."}
      - {instead: sing, say: "{discord()}"}
      - {instead: wait, say: "{descend(0)}"}
procedures:
  descend(depth): {return: descend(depth + 1) + 1}
scripts:
  answer: return 6 * 7
  discord: error("out of tune")
