uses: [views]
player: {in: balcony}
rooms:
  balcony: {name: Balcony, exits: {west: study, down: yard}, overlooks: [yard]}
  study: {name: Study, exits: {east: balcony}}
  yard: {name: Yard, from_afar: Cobbles shine below., exits: {up: balcony, east: garden}}
  garden: {name: Garden, exits: {west: yard}}
things:
  cart: {in: yard, traits: [surface, fixed], description: It has one wheel.}
  sack: {in: cart}
  shutter: {in: study, traits: [scenery, openable], overlooks: [garden]}
  spade: {in: garden, description: Well worn.}
characters:
  gardener: {in: yard, obeys: [go]}
