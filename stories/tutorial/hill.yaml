# The pasture and the tower.
rooms:
  pasture:
    name: The Pasture
    description: >-
      A steep field, eaten very short. The path goes on north to the tower, and south to the roofs
      of the village.
    exits: {north: hilltop, south: lane}

  hilltop:
    name: The Hilltop
    description: >-
      The wind has the place to itself. The tower of the High Light stands to the north, behind a
      blue door, and the path drops away south.
    exits:
      north: {to: stair, door: blue_door}
      south: pasture

  stair:
    name: The Winding Stair
    description: >-
      Sixty-one steps go up, each worn to the shape of Mrs Pellow's boot. The door is to the south.
    exits:
      south: {to: hilltop, door: blue_door}
      up: high_light

  high_light:
    name: The High Light
    description: >-
      A glass room on top of the world. Far below, the harbour looks like something you could keep
      on a shelf. A great brass lamp stands in the middle, and the stair goes down.
    exits: {down: stair}
    rules:
      - {instead: [shout, gesture, sing], when: gull in here, tell: gull.greeting}

characters:
  goat:
    nouns: [admiral]
    traits: [male]
    in: pasture
    presence:
      if: key in self
      say: A goat stands here with a key round his neck. His collar says ADMIRAL.
      else: {say: The Admiral is still working on the biscuit.}
    description: He has yellow eyes, and the air of having eaten better people than you.
    # YAML's & names a value, and * uses it again.
    greeting: &bleat '"Meh," says the Admiral, who has heard it all before.'
    shrug: *bleat
    # He accepts these, and gives the refusal to anything else.
    gifts:
      - thing: biscuit
        remove: biscuit
        move: key to player
        say: >-
          The Admiral takes the biscuit with a noise like a road being mended. While his eyes are
          shut in bliss, you slip the key over his horns.
        award: 10
    refusal: The Admiral tastes it, thinks, and gives it back.
    rules:
      - {instead: [show, throw, use], noun: biscuit, try: "give biscuit, goat"}

  gull:
    nouns: [seagull, bird]
    in: high_light
    presence: An enormous gull has settled on the lamp for the night.
    description: It is the size of a spaniel, and not afraid of anything quiet.
    greeting: The gull has been shouted at by experts. It would take something shriller.
    rules:
      - instead: [take, push, touch, attack]
        say: The gull opens its beak. You count your fingers and step back.

things:
  key:
    name: iron key
    in: goat
    description: Long, cold and slightly chewed.
    rules:
      - instead: take
        when: self in goat
        say: The Admiral lowers his horns. He might be open to a bribe.

  # A door has no `in`. It is in each room whose exits name it.
  blue_door:
    traits: [door, locked, scenery]
    key: key
    description: It has had so many coats of paint that it looks upholstered.

  high_lamp:
    kind: harbour_lamp
    name: brass lamp
    adjectives: [great]
    in: high_light
    filled: true
    kindling: The wick catches, the lenses pass the news along, and a white beam leaps out to sea.
    description:
      if: self is lit
      say: It is too bright to look at, which is the idea.
      else: {say: "It is filled, polished and ready for a match."}
    rules:
      - instead: [light, burn]
        when: gull in high_light
        say: Not with a gull on top. You would never hear the end of it.
