# Every standard verb has something to say about a plain thing and a plain character.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  rock: {in: player}
  cord: {in: player, traits: [rope]}
  post: {in: hall, traits: [fixed], writing: KEEP OUT, smell: Tarry., feel: Rough., sound: It hums.}
  dial: {in: hall, traits: [fixed, settable]}
characters:
  monk: {in: hall, traits: [asleep]}
