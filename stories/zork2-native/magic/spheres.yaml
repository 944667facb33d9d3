# The crystal spheres. Each coloured one is meant to show the room where the next one is, but this
# release never finds that room, and shows darkness.
kinds:
  sphere:
    rules:
      - {instead: look_inside, tell: only_darkness}
      - {instead: examine, tell: examine_sphere}

  coloured_sphere: {kind: sphere}

things:
  red_sphere: {kind: coloured_sphere}
  blue_sphere: {kind: coloured_sphere}

  clear_sphere:
    kind: coloured_sphere
    rules:
      - {instead: take, as: noun, set: self.description = none, then: continue}

  black_sphere:
    kind: sphere
    rules:
      - {instead: look_inside, tell: demon_peers_out}
