# Fuses, daemons and ambient lines follow each turn in order, but not a free action.
player: {in: hall}
rooms:
  hall: {name: Hall, ambient: A fly buzzes., ambient_chance: 100}
timers:
  drip: {every: 2, running: true, do: {say: Drip.}}
  fuse: {after: 3, do: {say: Bang.}}
rules:
  - {instead: jump, start: fuse}
  - {instead: sing, cancel: fuse}
  - {instead: swim, resume: fuse}
