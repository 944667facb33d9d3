# A model wrote this Spanish.

tables:
  words_for_yes: ["sí", "s", vale, claro, bueno]
  words_of_denial: ["no", "n", nunca]
  short_answers: ["s", "S", "n", "N"]

texts:
  answer_demanded: Responde SÍ o NO, por favor.

grammar:
  "vale/claro/bueno/aceptar/acepta/asentir/asiente": yes
  "de acuerdo": yes
  "nunca/negarse/niégate/rehusar/rehúsa": no
  "no gracias": no
