# A world with a quest, achievements and a way to die, for the tests of play.
id: cliff
title: The Cliff
player: {in: path}
rooms:
  path:
    name: Path
    description: The cliff is north.
    exits: {north: edge}
  edge:
    name: Edge
    description: A long way down.
    exits: {south: path}
    rules:
      - instead: jump
        die: You fall.
things:
  egg: {name: gull egg, in: edge}
quests:
  forage: {name: Forage, description: Find an egg., begins: path is visited, done: egg in player}
achievements:
  view: {name: Sightseer, description: Reach the edge., when: edge is visited}
  thief: {name: Nest robber, description: Take the egg., when: egg in player, secret: true}
