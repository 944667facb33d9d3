# Only the robot can get at the lever, and only Alice can get out.
uses: [players]
player: {name: Alice, in: hall, traits: [playable]}
rooms:
  hall: {exits: {north: {to: yard, door: gate}}}
  yard: {rules: [{on: arrive, when: player == first_player, win: Free.}]}
  duct: {exits: {east: cellar}}
  cellar: {exits: {west: duct}}
things:
  gate: {traits: [door, locked]}
  lever: {in: cellar, traits: [fixed], rules: [{instead: pull, set: not gate.locked}]}
characters:
  robot: {in: duct, traits: [playable]}
