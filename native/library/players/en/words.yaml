player: {name: your double, nouns: []}

words:
  pronouns: {it: pronoun_it, them: pronoun_them, him: pronoun_him, her: pronoun_her, me: player,
             myself: player, self: player, yourself: player}

# These speak to whoever is typing, so `narration` leaves them as they are.
texts:
  become_done(who): "[You are now {the who}.]"
  become_already: That is who you are.
  become_cannot: You cannot become {the noun}.
  become_nobody: There is nobody else for you to be.
  player_is:
    if: player is proper
    write: You are {player}.
    else: {write: "You are the {player}."}

grammar:
  "become/be/control <thing anywhere=playable>": become
  "switch/change/swap to <thing anywhere=playable>": become
  "play as <thing anywhere=playable>": become
  "switch/swap": become_next
  "switch/swap/change player/players/character/characters": become_next
  "who am i": who_am_i
  "whoami": who_am_i
