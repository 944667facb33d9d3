# A rope, a light that runs down, a limit on what is carried, and a weighted plate.
title: The Old Shaft
player: {in: camp, max_items: 3}
flags: [drained]
timers:
  battery:
    after: 60
    do: {set: "not torch.lit, not torch.on, torch.flat", say: The torch dies.}
rooms:
  camp: {description: Ashes., exits: {north: track, east: hut}}
  hut: {description: A hut., exits: {west: camp}}
  track: {description: Ruts., exits: {south: camp, north: pithead, west: quarry, east: stream}}
  quarry: {description: Stone., exits: {east: track}}
  stream: {description: Water., exits: {west: track}}
  pithead:
    description: A hole.
    exits:
      south: track
      down: {to: ledge, when: rope.tied_to == winch and rope in here, blocked: It is too deep.}
  ledge: {traits: dark, description: A ledge., exits: {up: pithead, north: gallery}}
  gallery:
    traits: dark
    description: Props.
    exits:
      south: ledge
      east: pump_room
      west: {to: sump, when: drained, blocked: It is flooded.}
  pump_room: {traits: dark, description: Pipes., exits: {west: gallery}}
  sump:
    traits: dark
    description: Mud.
    exits:
      east: gallery
      north: {to: shrine, when: "sum(plate, it.weight) >= 9", blocked: A slab is in the way.}
  shrine:
    traits: dark
    description: Carvings.
    exits: {south: sump, down: {to: oubliette, say: You slide.}}
  oubliette: {description: Smooth walls.}
things:
  rope: {in: hut, traits: rope}
  torch:
    in: chest
    traits: lamp
    properties: {flat: false}
    rules:
      - {instead: switch_on, when: self.flat, say: It is flat.}
      - {after: switch_on, resume: battery}
      - {after: switch_off, cancel: battery}
  chest: {in: hut, traits: [fixed, container, openable]}
  kettle: {in: camp, traits: watertight}
  spoon: {in: camp}
  boots: {in: camp, traits: [wearable, plural]}
  crate: {in: camp, traits: [fixed, container], rules: [{after: put_in, noun: idol, win: Rich.}]}
  brook: {in: stream, traits: scenery, source_of: water}
  water: {traits: [liquid, drinkable]}
  boulder: {in: quarry, weight: 6}
  pebble: {in: quarry}
  ingot: {in: pump_room, weight: 4}
  winch: {in: pithead, traits: fixed}
  fence: {in: pithead, traits: scenery}
  pump:
    in: pump_room
    traits: fixed
    properties: {primed: false}
    rules:
      - {instead: pour, as: second, when: carried(water), remove: water, set: self.primed, say: Glug.}
      - {instead: [pull, push], when: self.primed, set: drained, say: The water sinks.}
  plate: {in: sump, traits: [fixed, surface]}
  idol: {in: shrine, points: 10}
