# Each follows the state of the game.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  cup: {in: hall}
  gate: {in: hall, traits: [openable, open, fixed]}
hints:
  - {when: cup is not moved, text: {sequence: [You are thirsty., Take the cup.]}}
  - text: Shut the gate.
quests:
  tidy_up: {name: Tidy up, description: Shut the gate., begins: cup is moved, done: gate is not open}
achievements:
  butterfingers: {name: Butterfingers, description: Drop the cup., when: cup is moved and cup in hall}
