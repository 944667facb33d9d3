# The clerk comes out only for his lunch.
edition: 2
uses: [schedules]
player: {in: square}
rooms:
  square: {exits: {north: {to: office, door: door}}}
  office: {exits: {south: {to: square, door: door}}}
things:
  door: {traits: [door, locked], key: key}
  key: {in: clerk}
  form: {in: player}
characters:
  clerk:
    in: office
    gifts: [{thing: form, win: Stamped.}]
    schedule: [{at: 7:00, to: office}, {at: 12:30, to: square}, {at: 12:40, to: office}]
