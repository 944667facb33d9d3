# What is behind glass, far off or in another's hands is seen, but cannot be touched.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  jar: {in: hall, traits: [container, openable, transparent]}
  moth: {in: jar, description: It is grey.}
  moon: {in: hall, traits: [distant, scenery], description: It is full.}
  pike: {in: guard, description: It is long.}
characters:
  guard: {in: hall}
