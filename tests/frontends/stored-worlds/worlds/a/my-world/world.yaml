id: my-world
title: The Orchard
player: {in: gate}
rooms:
  gate: {description: A five-barred gate., exits: {north: orchard}}
  orchard: {description: Apples everywhere., exits: {south: gate}}
things:
  ladder: {in: orchard}
