# A part is named by its whole, goes where that goes, and stays in sight when that is closed.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  radio: {in: hall, traits: [container, openable], description: Walnut.}
  radio_dial: {name: dial, in: radio, traits: [part, settable], description: It shows stations.}
  valve: {in: radio}
  safe: {in: hall, traits: [fixed]}
  safe_dial: {name: dial, in: safe, traits: [part, settable], description: It shows numbers.}
  coat: {in: player, traits: [worn, flammable]}
  coat_pocket: {name: pocket, in: coat, traits: [pocket], max_items: 2}
  button: {in: coat_pocket, traits: [part], description: Horn.}
  ticket: {in: hall}
  nose: {in: player, traits: [part], description: Cold.}
  candle: {in: hall, traits: [burning, fixed]}
