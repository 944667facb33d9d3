# A room may take any line before the parser does, and a rule may take the next one.
player: {in: hall}
rooms:
  hall:
    name: Hall
    exits: {down: cave}
    rules:
      - instead: jump
        write: "Really? >"
        capture: {if: agreed(), say: Up you go., else: {say: "You said {text}."}}
  cave:
    name: Cave
    exits: {up: hall}
    rules:
      - {on: line, when: "not mentions(text, ['up'])", say: "{text}, {text}..."}
