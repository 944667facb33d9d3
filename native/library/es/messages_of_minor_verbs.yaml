# The Spanish sentences for the minor verbs, for groups and parts, and for what the parser explains.
# A model translated them.

tables:
  number_words: [uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce]

procedures:
  several_of(thing, how_many, article):
    - {if: article == 'the', write: "{thing:los|los|las|las} "}
    - write: "{number_words[how_many] or how_many} {thing.plural_name}"

  one_only(thing): {write: "{a thing}"}

  slot_in_form(slot):
    first:
      - {if: slot.direction, return: "'norte'"}
      - {if: slot.place, return: "'algún sitio'"}
      - {if: slot.character, return: "'alguien'"}
      - {if: slot.number, return: "'3'"}
      - {if: slot.order, return: "'haz algo'"}
      - return: "'algo'"

texts:
  # The parser
  miss_partly(understood, rest): La orden se entiende hasta «{understood}», pero no «{rest}».
  miss_form(forms):
    - write: "Ese verbo se usa así: "
    - let: left = count(forms)
    - for: form in forms
      set: left -= 1
      write: "«{form}»"
      then: {if: left, write: "{left > 1 and list_comma or list_or}"}
    - write: "."
  miss_unimportant(words): "No te preocupes por «{words}»: aquí no tiene importancia."
  miss_too_few(things): Solo hay {counted things}.
  miss_repeats(limit): El número debe estar entre 1 y {limit}.
  ask_of_what(words): "¿{Words} de qué?"
  # This is never printed. Its words count as part of every room's prose.
  always_in_sight: habitación sala cuarto casa lugar suelo pared techo cielo aire mano pie cara pelo ropa bolsillo

  # Groups and parts
  take_several(things): "{Sujeto actor}{actor:coge|cogen|Coges} {counted things}."
  drop_several(things): "{Sujeto actor}{actor:deja|dejan|Dejas} {counted things}."
  put_several_in(things): "{Sujeto actor}{actor:mete|meten|Metes} {counted things} en {the second}."
  put_several_on(things): >-
    {Sujeto actor}{actor:pone|ponen|Pones} {counted things} sobre {the second}.
  eat_several(things): "{Sujeto actor}{actor:se come|se comen|Te comes} {counted things}."
  part_with_whole(thing): "{the thing} {del thing.parent}"
  part_of(thing): "{The thing} {thing:es|son} parte {del thing.parent}."

  # Looking and going
  nothing_that_way: Por ahí no {~hay} gran cosa que ver.
  door_that_way(door): Por ahí {door:está|están} {the door}, cerrad{door:o|os|a|as}.
  room_that_way(room): "Por ahí {~hay} un lugar conocido: {room}."
  exit_that_way: Por ahí se {~puede} ir.
  room_lies(way): "Para verlo de cerca se {~puede} ir en esta dirección: {way}."
  is_near(thing): "{Sujeto thing}{thing:está|están|Estás} {~aquí} mismo."
  no_way_back: No {~hay} un camino claro de vuelta.
  use_compass: Las direcciones son NORTE, SUROESTE, ARRIBA y demás. SALIDAS dice por dónde irte.
  rest_on_done: "{Sujeto actor}{actor:se toma|se toman|Te tomas} un respiro sobre {the noun}."
  rest_on_cannot: "{The noun} no {noun:es|son} sitio para descansar."
  wait_long: "{~Pasa} el tiempo."
  search_room: Di qué quieres registrar, o usa MIRAR.
  cannot_hold(thing): No {~hay} forma de coger {the thing}.
  not_welcome: "{Al noun} no le gustaría."
  touch_character: "{The noun} no {noun:hace|hacen} caso."

  # The minor verbs
  use_how: Di qué hacer con {the noun}, con un verbo como ABRIR, EMPUJAR, DAR o PONER.
  seek_unseen: No {~hay} ni rastro de eso.
  talk_to_whom: Di a quién te diriges, con HABLAR CON.
  consult_nothing: En {the noun} no {~hay} nada sobre eso.
  buy_cannot: Eso no {~está} en venta.
  sell_cannot: No {~hay} ninguna oferta. Para desprenderte de algo, usa DAR.
  pay_cannot: No {~hay} nada que pagar.
  ring_cannot: No {~hay} forma de hacer sonar {the noun}.
  point_done: Señalar no {~sirve} de nada.
  play_cannot: Jugar no serviría de nada.
  shoot_cannot: Disparar no serviría de nada.
  pry_cannot: Forzar {objeto noun} no serviría de nada.
  repair_cannot: No {~hay} una forma clara de arreglar {objeto noun}.
  connect_cannot: No {~hay} una forma clara de conectar {objeto noun}.
  disconnect_cannot: No {~hay} una forma clara de desconectar {objeto noun}.
  write_cannot: No {~hay} por qué escribir nada.
  type_cannot: Teclear no serviría de nada.
  count_done(things): "{~Hay} {counted things}."
  count_many: No {~hay} forma de llevar la cuenta.
  thank_done: La cortesía nunca {~está} de más.
  think_done: Por más vueltas que se le dé, no {~hay} nada nuevo.
  dance_done: "{Sujeto actor}{actor:da|dan|Das} unos pasos de baile."
  shout_done: "{Sujeto actor}{actor:hace|hacen|Haces} ruido, y no {~pasa} nada."
  gesture_done: "{Sujeto actor}{actor:hace|hacen|Haces} el gesto, y no {~pasa} nada."
  rest_done: "{Sujeto actor}{actor:se toma|se toman|Te tomas} un respiro."
  hide_cannot: Esconderse no serviría de nada.
  fly_cannot: "{Sujeto actor}{actor:no puede|no pueden|No puedes} volar."
  tinker_cannot: No {~hay} por qué hacerle eso {al noun}.
  no_call_for_that: No {~hay} motivo para eso.
  about_text: [{tell: banner}, {tell: world_blurb}, {say: Escribe AYUDA para saber cómo se juega.}]
  wonder_text: El juego acepta órdenes, pero no contesta preguntas. Prueba PISTA o AYUDA.
  topics_text: PREGUNTA a alguien POR lo que hayas visto u oído, o HABLA CON esa persona.
  time_is: "Hora: {time / 60}:{time % 60 / 10}{time % 10}."
  time_unknown: Este juego no lleva la hora.
