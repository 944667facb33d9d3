id: my-world
title: The Lighthouse
player: {in: rocks}
rooms:
  rocks: {description: Slippery with weed., exits: {north: tower}}
  tower: {description: The stairs wind up., exits: {south: rocks}}
things:
  wick: {in: tower}
