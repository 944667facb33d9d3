# Timed scenes: a clock, people who keep to it, and a door that shuts again.
title: The Gala
player: {in: drive}
flags: [overheard]
variables: {time: 1200, rung: 0}
rules:
  - {on: turn, when: time == 1225, move: duke to conservatory, then: {move: maid to conservatory}}
  - on: turn
    when: time == 1230 and player in fern and duke in conservatory
    set: overheard
    say: '"It is behind the portrait," says the Duke. "Ring three times."'
  - {on: turn, when: time == 1235, move: duke to ballroom, then: {move: maid to kitchen}}
  - {on: turn, when: time == 1320, end: carriages}
timers:
  panel_shuts: {after: 4, do: {set: not panel.open}}
rooms:
  drive: {description: Gravel., exits: {north: porch, east: stables}}
  stables: {description: Straw., exits: {west: drive}}
  porch:
    description: A footman.
    exits: {south: drive, north: {to: hall, when: mask is worn, blocked: '"Masks, please."'}}
  hall: {description: Stairs., exits: {south: porch, north: ballroom, west: dining, up: gallery}}
  dining: {name: dining room, description: Silver., exits: {east: hall, north: kitchen}}
  kitchen: {description: Steam., exits: {south: dining}}
  ballroom: {description: Waltzes., exits: {south: hall, east: conservatory, north: terrace}}
  terrace: {description: Stars., exits: {south: ballroom}}
  conservatory: {description: Glass., exits: {west: ballroom}}
  gallery: {description: Ancestors., exits: {down: hall, east: library, west: bedroom}}
  bedroom: {description: A bed., exits: {east: gallery}}
  library: {description: Books., exits: {west: gallery, north: {to: closet, when: panel is open}}}
  closet: {description: Dust., exits: {south: library}}
characters:
  duke: {in: ballroom, traits: male, refusal: He looks through you.}
  maid: {in: kitchen, traits: female}
  inspector:
    in: terrace
    menu:
      - {option: Remark on the weather, say: He agrees.}
      - {option: Accuse the maid, when: overheard, end: blunder}
      - {option: Accuse the Duke, when: carried(will), end: justice}
      - {option: Leave, last: true, say: He bows.}
things:
  mask: {in: trough, traits: wearable}
  trough: {in: stables, traits: [fixed, container]}
  whip: {in: stables}
  glass: {in: dining}
  cake: {in: kitchen, traits: edible}
  fan: {in: ballroom}
  fern: {in: conservatory, traits: [fixed, enterable, container]}
  portrait:
    in: bedroom
    traits: scenery
    rules: [{instead: [look_behind, move], when: overheard, reveal: cord, say: A bell cord.}]
  cord:
    in: bedroom
    traits: [fixed, hidden]
    rules:
      - instead: pull
        do:
          - set: rung += 1
          - if: rung % 3 == 0
            set: panel.open
            start: panel_shuts
            say: Something slides, far off.
            else: {say: Ding.}
  panel: {in: library, traits: scenery}
  will: {in: closet}
endings:
  justice: {won: true, text: He is led away.}
  blunder: {won: false, text: She has an alibi.}
  carriages: {won: false, text: The evening is over.}
