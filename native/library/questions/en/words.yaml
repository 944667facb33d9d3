tables:
  words_for_yes: ["yes", "y", yeah, yep, ok, okay, sure, certainly]
  words_of_denial: ["no", "n", nope, nah, never]
  short_answers: ["n", "N"]

texts:
  answer_demanded: Please answer YES or NO.

grammar:
  "yeah/yep/ok/okay/sure/certainly/agree/accept/nod": yes
  "nope/nah/never/refuse/decline/disagree": no
  "no thanks": no
  "no thank you": no
  "shake head": no
  "tell <character> yes": yes
  "tell <character> no": no
