# A rule or script that fails leaves nothing of its turn, and says where it is.
player: {in: hall}
variables: {zero: 0}
rooms:
  hall: {name: Hall}
things:
  cup: {in: hall}
scripts:
  spin(): while true do end
  snoop(): io.open("secrets")
rules:
  - {instead: jump, move: cup to player, say: "{1 / zero}"}
  - {instead: sing, move: cup to player, spin: }
  - {instead: swim, move: cup to player, snoop: }
