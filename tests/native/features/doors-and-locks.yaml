# A door is in both its rooms, and opens on the way once it is unlocked.
player: {in: hall}
rooms:
  hall: {name: Hall, exits: {north: {to: vault, door: gate}}}
  vault: {name: Vault, exits: {south: {to: hall, door: gate}}}
things:
  gate: {traits: [door, locked], key: iron_key}
  iron_key: {in: hall}
  tin_key: {in: hall}
