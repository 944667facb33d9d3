# Orders: a robot that goes where the player cannot, and a dog that holds a pad down.
title: Deck Nine
player: {in: cabin}
flags: [vented, powered]
variables: {pressed: []}
kinds:
  switch:
    traits: fixed
    in_panel: true
    rules:
      - instead: push
        do:
          - set: pressed += self
          - first:
              - {if: "pressed == [green, red, red, blue]", set: powered, say: The deck hums.}
              - {if: count(pressed) >= 4, set: "pressed = []", say: The panel buzzes.}
              - say: Click.
properties: {in_panel: flag}
rooms:
  cabin: {description: A bunk., exits: {east: corridor}}
  corridor: {description: Pipes., exits: {west: cabin, north: junction, south: galley, east: store}}
  galley: {description: Tins., exits: {north: corridor}}
  store: {description: Racks., exits: {west: corridor}}
  junction:
    description: Signs.
    exits:
      south: corridor
      west: workshop
      east: {to: duct, when: actor == robot or vented, blocked: The heat drives you back.}
      north: {to: bridge, door: hatch}
  workshop: {description: Benches., exits: {east: junction}}
  duct: {description: Heat., exits: {west: junction, east: core, north: filter_bay}}
  filter_bay: {description: Filters., exits: {south: duct}}
  core: {description: A glow., exits: {west: duct}}
  bridge: {description: Stars., exits: {south: junction, east: airlock}}
  airlock:
    description: A pad in the floor.
    exits:
      west: bridge
      east: {to: pod, when: powered and dog in pad, blocked: The pod stays shut.}
  pod: {rules: [{on: arrive, when: player in self, win: Away.}]}
characters:
  robot:
    in: workshop
    traits: obedient
    rules:
      - {before: any, as: actor, when: cell not in self, say: It has no power., stop: }
    gifts: [{thing: cell, say: Its eyes light.}]
  dog:
    in: galley
    obeys: [enter]
    gifts: [{thing: biscuit, remove: biscuit, set: self.follower, say: It is yours for life.}]
things:
  locker: {in: cabin, traits: [fixed, container, openable]}
  biscuit: {in: locker, traits: edible}
  sock: {in: locker}
  mug: {in: galley}
  cell: {name: power cell, in: store}
  mop: {in: store}
  spanner: {in: filter_bay}
  valve:
    in: core
    traits: fixed
    rules:
      - {instead: turn, when: spanner in actor, set: vented, say: The heat roars away.}
      - {instead: turn, say: It needs a spanner.}
  card: {in: core}
  hatch: {traits: [door, locked], key: card}
  red: {name: red button, kind: switch, in: bridge}
  green: {name: green button, kind: switch, in: bridge}
  blue: {name: blue button, kind: switch, in: bridge}
  pad: {in: airlock, traits: [fixed, surface, enterable]}
