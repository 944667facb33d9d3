# Each margin has one result here, so that the weapon decides the blow.
player: {in: hall, strength: 5}
variables: {healing_turns: 4}
tables:
  blows:
    - {margin: -99, results: [miss]}
    - {margin: 0, results: [wound]}
    - {margin: 10, results: [stagger]}
    - {margin: 20, results: [disarm]}
    - {margin: 30, results: [knockout]}
rooms:
  hall: {name: Hall}
things:
  whip: {in: player, traits: [weapon], power: 14}
  hook: {in: player, traits: [weapon], power: 24}
  club: {in: player, traits: [weapon], power: 34}
  axe: {in: troll, traits: [weapon], power: 0}
  purse: {in: troll}
characters:
  troll:
    in: hall
    strength: 5
    traits: [hostile]
    rules:
      - {on: knockout, say: The floor shakes.}
      - {on: recover, say: It groans.}
      - {on: defeat, say: That is that.}
