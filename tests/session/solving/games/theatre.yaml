# A timed scene, orders to two helpers, levers in a sequence and a word said at the right moment.
edition: 2
title: Opening Night
player: {in: stage_door}
flags: [cue_open, prompted, trap_open, snow]
variables: {pulls: [], scene: 0}
timers:
  play:
    every: 2
    do:
      - set: scene += 1
      - first:
          - {if: scene == 3, set: cue_open, say: The lead has dried.}
          - {if: scene == 4, set: not cue_open}
          - {if: scene == 7 and prompted and snow, end: ovation}
          - {if: scene == 7 and prompted, end: polite}
          - {if: scene == 7, end: flop}
kinds:
  lever:
    traits: fixed
    rules:
      - instead: pull
        set: pulls += self
        first:
          - {if: "pulls == [green_lever, red_lever, green_lever, blue_lever]", set: trap_open, say: A trap opens.}
          - {if: count(pulls) >= 4, set: "pulls = []", say: The levers spring back.}
          - say: Clunk.
rooms:
  stage_door: {description: A draught., exits: {north: corridor}}
  corridor: {description: Posters., exits: {south: stage_door, north: wings, east: dressing_room, west: wardrobe, down: understage}}
  dressing_room: {description: Mirrors., exits: {west: corridor}}
  wardrobe: {description: Rails., exits: {east: corridor, north: prop_room}}
  prop_room: {description: Shelves., exits: {south: wardrobe}}
  understage:
    description: Beams.
    exits: {up: corridor, down: {to: pit, when: trap_open, blocked: The trap is shut.}}
  pit: {description: Dust., exits: {up: understage}}
  wings:
    description: Ropes.
    exits:
      south: corridor
      east: prompt_corner
      north: {to: foyer, when: jacket is worn, blocked: Not dressed like that.}
      up: {to: flies, when: actor != player, blocked: You have no head for heights.}
  prompt_corner: {description: A stool., exits: {west: wings}}
  flies: {description: A catwalk., exits: {down: wings}}
  foyer: {description: Plush., exits: {south: wings, east: bar}}
  bar: {description: Bottles., exits: {west: foyer}}
characters:
  boy:
    name: call boy
    in: corridor
    obeys: [go, take, drop, pull, wait]
    rules:
      - {before: any, as: actor, when: toffee not in self, say: '"What is in it for me?"', stop: }
    gifts: [{thing: toffee, say: He is yours.}]
  diva:
    in: dressing_room
    traits: female
    menu:
      - {option: Praise her, say: She knows.}
      - {option: Call beginners, when: gin in self, last: true, start: play, remove: self, say: She sweeps out.}
      - {option: Leave, last: true, say: Go.}
    gifts: [{thing: gin, say: '"Medicinal."'}]
things:
  red_lever: {kind: lever, in: understage}
  green_lever: {kind: lever, in: understage}
  blue_lever: {kind: lever, in: understage}
  script: {in: pit, writing: "Her line is: the moon is a harsh lantern."}
  jacket: {name: dinner jacket, in: wardrobe, traits: wearable}
  wig: {in: wardrobe, traits: wearable}
  boots: {in: wardrobe, traits: [wearable, plural]}
  hamper: {in: prop_room, traits: [fixed, container, openable]}
  skull: {in: hamper}
  sword: {in: hamper}
  toffee: {in: hamper, traits: edible}
  gin: {in: bar, traits: drinkable}
  programme: {in: foyer, writing: A play.}
  cord:
    name: snow cord
    in: flies
    traits: fixed
    rules: [{instead: pull, when: scene >= 4, set: snow, say: Snow falls.}]
rules:
  - instead: say
    when: here == prompt_corner and cue_open and carried(script) and mentions(text, ['moon']) and mentions(text, ['lantern'])
    set: prompted
    say: She picks it up.
endings:
  ovation: {won: true, text: Nine curtain calls.}
  polite: {won: true, text: They clap.}
  flop: {won: false, text: It closes on Saturday.}
