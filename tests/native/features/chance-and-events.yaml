# Events run once or always, and chance follows the seed.
player: {in: hall}
events:
  dawn: {once: true, say: The sun rises.}
  bell: {say: Dong.}
rules:
  - {on: bell, say: A rook answers.}
  - {instead: wait, raise: dawn, then: {raise: bell}}
  - instead: jump
    say: You roll {random(6)}.
    one_of: [{say: Heads.}, {say: Tails.}]
    if: chance(50)
    then: {say: Lucky.}
    else: {say: Unlucky.}
rooms:
  hall: {name: Hall}
