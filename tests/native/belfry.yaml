# belfry-format-1.save was made in this world, after: sing, sing, jump, jump, sleep, save.
id: belfry
player: {in: belfry}
rooms: {belfry: }
rules:
  - {instead: sing, once: true, say: First song.}
  - {instead: sing, once: true, say: Second song.}
  - {instead: sing, once: true, say: Third song.}
  - {instead: jump, say: {cycle: [One., Two., Three.]}}
  - {id: dozing, instead: sleep, once: true, say: You doze.}
  - {instead: sleep, say: You hum.}
