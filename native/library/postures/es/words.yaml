# A model wrote this Spanish.

texts:
  on_furniture(thing): {if: thing is room, write: en el suelo, else: {write: "en {the thing}"}}
  # The player's agreement is that of "tú", so the gender is worked out here.
  posture_of(who):
    - if: is_posed(who)
      then:
        - {if: who is sitting, write: sentad, else: {write: tumbad}}
        - {if: who is female or who is feminine, write: a, else: {write: o}}
        - {if: who is plural, write: s}
      else: {write: de pie}
    - write: " {on_furniture who.parent}"
  posture_is(who): "{Sujeto who}{who:está|están|Estás} {posture_of who}."
  posture_already: "{Sujeto actor}{actor:ya está|ya están|Ya estás} {posture_of actor}."
  posture_cannot(posture):
    - write: "{The noun} no {noun:es|son} sitio para "
    - first:
        - {if: posture == 'sit', write: sentarse.}
        - {if: posture == 'lie', write: tumbarse.}
        - write: ponerse de pie.
  sit_done: "{Sujeto actor}{actor:se sienta|se sientan|Te sientas} {on_furniture actor.parent}."
  lie_done: "{Sujeto actor}{actor:se tumba|se tumban|Te tumbas} {on_furniture actor.parent}."
  stand_done:
    if: noun
    write: "{Sujeto actor}{actor:se pone|se ponen|Te pones} de pie {on_furniture noun}."
    else: {write: "{Sujeto actor}{actor:se levanta|se levantan|Te levantas}."}
  first_rising:
    if: is_posed(actor)
    write: (antes {player:se levanta|se levantan|te levantas})
    else: {write: "(antes {player:se baja|se bajan|te bajas})"}

grammar:
  "sentarse/siéntate": sit_down
  "sentarse/siéntate en suelo": sit
  "sentarse/siéntate en/sobre <thing prefer=enterable>": sit
  "tumbarse/túmbate/acostarse/acuéstate": lie_down
  "tumbarse/túmbate/acostarse/acuéstate en suelo": lie
  "tumbarse/túmbate/acostarse/acuéstate en/sobre <thing prefer=bed>": lie
  "levantarse/levántate": stand_up
  "ponerse/ponte de pie": stand_up
  "ponerse/ponte de pie en/sobre <thing prefer=enterable>": stand
