player: {in: platform}
rooms:
  platform: {description: No train is due., exits: {north: tunnel}}
  tunnel: {description: Water drips., exits: {south: platform}}
things:
  ticket: {in: platform}
