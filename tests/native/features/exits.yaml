# Exits are plain, blocked, conditional, or have effects.
player: {in: hall}
flags: [muddy]
rooms:
  hall:
    name: Hall
    exits:
      north: yard
      south: {blocked: The way has fallen in.}
      up: {to: loft, when: ladder in here, blocked: It is too high.}
      east: {to: yard, if: muddy, refuse: Not in those boots.}
  yard: {name: Yard, exits: {south: {to: hall, say: You squelch in., set: muddy}}}
  loft: {name: Loft, exits: {down: hall}}
things:
  ladder: {in: yard, leads: up}
