# A model wrote this Spanish.

player: {name: tu doble}

# These speak to whoever is typing, so `narration` leaves them as they are.
texts:
  become_done(who): "[Ahora eres {the who}.]"
  become_already: Ya lo eres.
  become_cannot: No puedes ser {the noun}.
  become_nobody: No puedes ser nadie más.
  player_is:
    first:
      - {if: player is proper, write: "Eres {player}."}
      - {if: player is female or player is feminine, write: "Eres la {player}."}
      - write: Eres el {player}.

grammar:
  "ser/sé <thing anywhere=playable>": become
  "cambiar/cambia a/al <thing anywhere=playable>": become
  "cambiar/cambia": become_next
  "quién soy": who_am_i
