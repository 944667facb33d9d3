# Points are scored once, ranks follow them, and an ending has the epilogues that apply.
player: {in: hall}
variables: {max_score: 10}
tables:
  ranks: [{score: 0, title: a novice}, {score: 5, title: an adept}]
rooms:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard, points: 3, exits: {south: hall}}
things:
  gem: {in: hall, points: 2}
  cat: {in: hall}
endings:
  home:
    won: true
    text: You go home.
    epilogues:
      - {when: gem in player, text: You are rich.}
      - {when: cat in player, text: So does the cat.}
rules:
  - {instead: sleep, award: 5, end: home}
