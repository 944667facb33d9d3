# `if_possible` leaves no trace of an action that fails, even of what was taken on the way.
player: {in: hall}
rooms:
  hall: {name: Hall, exits: {up: loft}}
  loft: {name: Loft}
things:
  cup: {in: hall}
  anvil: {in: hall, traits: fixed}
  eel: {in: hall, rules: [{instead: take, say: It slips away.}]}
  ladder: {in: hall, traits: fixed, leads: up}
  hat: {in: hall, traits: wearable}
rules:
  - instead: sing
    do:
      - {if_possible: take anvil}
      - {if_possible: take eel}
      - {if_possible: "put_in cup, anvil"}
      - {if_possible: wear hat}
      - {if: "not if_possible(eat, cup)", say: Nothing to eat.}
  - {instead: jump, if: "if_possible(climb, ladder)", say: Up at last.}
