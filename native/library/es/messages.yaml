# Every stock sentence, in Spanish. A model translated them.

texts:
  more_verbs: más
  banner:
    - say: "{heading world_title}"
    - {if: world_headline, say: "{world_headline}"}
    - {if: world_author, say: "de {world_author}"}
    - {if: world_release, say: "Versión {world_release}"}
  prompt_sign: ">"
  list_comma: ", "
  list_and: " y "
  list_or: " o "

  # The parser
  miss_empty: Escribe una orden, o AYUDA si necesitas ideas.
  miss_unknown(word): Este juego no conoce la palabra «{word}».
  miss_no_verb: La frase tiene que empezar por un verbo.
  miss_muddled: Las palabras se entienden, pero no en ese orden.
  miss_absent(words, slot):
    if: slot.place
    write: No has estado en ningún lugar así.
    else: {write: "No hay nada a la vista que se llame «{words}»."}
  miss_gone(things): "{The_list things} no {things:está|están} a la vista."
  miss_pronoun(word): No está claro a qué se refiere «{word}» ahora mismo.
  miss_nothing: Así no queda nada con lo que hacerlo.
  miss_only_one: Eso solo puede hacerse con una cosa cada vez.
  miss_again: No hay ninguna orden que repetir.
  miss_oops: No hay ninguna palabra desconocida que corregir.
  miss_too_long(limit): Esa línea pasa de {limit} caracteres, así que no se ha leído.
  ask_which(things): "¿Cuál, {join(things, 'the', list_or)}?"
  guessed(thing): ({the thing})
  first_taking(thing): (antes {player:coge|cogen|coges} {the thing})
  first_opening(thing): (antes {player:abre|abren|abres} {the thing})
  one_of_several(thing): "{thing}: "

  # Any action
  too_dark: "{~Está} demasiado oscuro para ver."
  too_far(thing): "{The thing} {thing:está|están} fuera de alcance."
  not_open(thing): "{The thing} {thing:está|están} cerrad{thing:o|os|a|as}."
  not_held(thing): "{Sujeto actor}{actor:no tiene|no tienen|No tienes} {the thing}."
  not_oneself: Eso {~es} mejor hacérselo a otra cosa.
  nothing_happens: No {~pasa} nada.

  # Looking
  darkness_heading: Oscuridad
  darkness_description: "{~Aquí} {~está} demasiado oscuro para ver nada."
  gone_dark: La oscuridad {them player} {~envuelve}.
  while_in(thing): " (en {the thing})"
  while_on(thing): " (sobre {the thing})"
  things_here(things): "{~Aquí} {player:ve|ven|ves} {list things}."
  things_in(holder, things): En {the holder} {~hay} {list things}.
  things_on(holder, things): Sobre {the holder} {~hay} {list things}.
  things_held(holder, things): "{Sujeto holder}{holder:tiene|tienen|Tienes} {list things}."
  look_around: "{Sujeto actor}{actor:mira|miran|Miras} alrededor."
  examine_nothing: "{Sujeto noun}{noun:no tiene|no tienen|No tienes} nada de particular."
  state_open: "{The noun} {noun:está|están} abiert{noun:o|os|a|as}."
  state_closed: "{The noun} {noun:está|están} cerrad{noun:o|os|a|as}."
  state_on: "{The noun} {noun:está|están} encendid{noun:o|os|a|as}."
  state_off: "{The noun} {noun:está|están} apagad{noun:o|os|a|as}."
  is_empty(thing): "{The thing} {thing:está|están} vací{thing:o|os|a|as}."
  read_nothing: No {~hay} nada escrito ahí.
  discovered(things): "{Sujeto actor}{actor:encuentra|encuentran|Encuentras} {list things}."
  found_nothing: "{Sujeto actor}{actor:no encuentra|no encuentran|No encuentras} nada."
  listen_nothing: No se {~oye} nada fuera de lo común.
  smell_nothing: No {~huele} a nada fuera de lo común.
  taste_nothing: "{Sujeto noun}{noun:no sabe|no saben|No sabes} a gran cosa."
  touch_nothing: El tacto {~es} el que cabía esperar.
  inventory_heading: "{Sujeto actor}{actor:lleva|llevan|Llevas}:"
  inventory_empty: "{Sujeto actor}{actor:no lleva|no llevan|No llevas} nada."
  note_worn(thing): " (puest{thing:o|os|a|as})"
  note_lit(thing): " (encendid{thing:o|os|a|as})"
  verbose_done: Los lugares se describirán en cada visita.
  brief_done: Los lugares se describirán en la primera visita.
  superbrief_done: Los lugares solo se describirán cuando mires.

  # Going
  no_exit: No se {~puede} ir en esa dirección.
  must_get_out(thing): "{Sujeto actor}{actor:tendría|tendrían|Tendrías} que salir antes {del thing}."
  wrong_terrain(ride): "{The ride} no {ride:puede|pueden} ir por ahí."
  tied_fast(rope): "{The rope} {rope:está|están} atad{rope:o|os|a|as} {al rope.tied_to}, y no {rope:llega|llegan} tan lejos."
  rope_trails(rope): "{The rope} {rope:va|van} detrás, a rastras."
  needs_vehicle: Por ahí no se {~puede} ir a pie.
  already_there: "{Sujeto actor}{actor:ya está|ya están|Ya estás} ahí."
  no_route: No {player:conoce|conocen|conoces} ningún camino desde aquí.
  push_nowhere: No se {~puede} empujar {objeto noun} de un lugar a otro.
  enter_cannot: No se {~puede} entrar ahí.
  enter_held: "{Sujeto actor}{actor:tendría|tendrían|Tendrías} que dejar antes {the noun}."
  exit_cannot: No {~hay} nada de lo que salir.
  get_up_already: "{Sujeto actor}{actor:ya está|ya están|Ya estás} de pie."
  exit_unsafe(ride): "{~Este} no {~es} sitio para salir {del ride}."
  got_in: "{Sujeto actor}{actor:entra|entran|Entras} en {the noun}."
  got_on: "{Sujeto actor}{actor:se sube|se suben|Te subes} {al noun}."
  got_out: "{Sujeto actor}{actor:sale|salen|Sales} {del noun}."
  got_off: "{Sujeto actor}{actor:se baja|se bajan|Te bajas} {del noun}."
  climb_cannot: Trepar por ahí no llevaría a ninguna parte.
  exits_are(ways): "Salidas: {join(ways, none, list_or)}."
  exits_none: No se {~ve} ninguna salida.
  jump_done: "{Sujeto actor}{actor:salta|saltan|Saltas}, y {actor:vuelve|vuelven|vuelves} a caer."
  swim_cannot: "{~Este} no {~es} sitio para nadar."
  seen_leaving(who, way): "{The who} {who:se va|se van} ({way})."
  seen_arriving(who): "{who:Llega|Llegan} {the who}."
  seen_following(who): "{The who} {them player} {who:sigue|siguen}."

  # Handling
  take_done: "{Sujeto actor}{actor:coge|cogen|Coges} {the noun}."
  take_already: "{Sujeto actor}{actor:ya tiene|ya tienen|Ya tienes} {the noun}."
  take_character: "{The noun} no se {noun:dejaría|dejarían} llevar."
  take_fixed: "{The noun} no se {noun:puede|pueden} coger."
  take_kept(owner): "{The owner} {owner:tiene|tienen} {the noun}, y no {them noun} {owner:suelta|sueltan}."
  take_liquid: Haría falta algo en lo que llevar {the noun}.
  take_too_much: "{Sujeto actor}{actor:no puede|no pueden|No puedes} cargar también con {the noun}."
  take_not_there: "{The noun} no {noun:está|están} ahí."
  drop_done: "{Sujeto actor}{actor:deja|dejan|Dejas} {the noun}."
  drop_cannot: No se {~puede} dejar {the noun}.
  put_in_done: "{Sujeto actor}{actor:mete|meten|Metes} {the noun} en {the second}."
  put_on_done: "{Sujeto actor}{actor:pone|ponen|Pones} {the noun} sobre {the second}."
  put_in_itself: Nada {~puede} contenerse a sí mismo.
  put_under_cannot: No se {~gana} nada poniendo cosas debajo {del second}.
  not_container: Ahí no se {~puede} meter nada.
  not_surface: Ahí encima no se {~puede} poner nada.
  no_room: En {the second} no {~hay} sitio para {the noun}.
  throw_done: "{Sujeto actor}{actor:lanza|lanzan|Lanzas} {the noun}, aunque no muy lejos."
  throw_at_done: "{Sujeto actor}{actor:lanza|lanzan|Lanzas} {the noun} {al second}, sin acertar."
  open_done: "{Sujeto actor}{actor:abre|abren|Abres} {the noun}."
  open_revealing(things): "{Sujeto actor}{actor:abre|abren|Abres} {the noun}, y dentro {~hay} {list things}."
  open_cannot: Eso no se {~puede} abrir.
  open_already: "{The noun} ya {noun:está|están} abiert{noun:o|os|a|as}."
  open_locked: "{The noun} {noun:está|están} cerrad{noun:o|os|a|as} con llave."
  close_done: "{Sujeto actor}{actor:cierra|cierran|Cierras} {the noun}."
  close_cannot: Eso no se {~puede} cerrar.
  close_already: "{The noun} ya {noun:está|están} cerrad{noun:o|os|a|as}."
  lock_done: "{Sujeto actor}{actor:echa|echan|Echas} la llave {al noun}."
  lock_already: "{The noun} ya {noun:está|están} cerrad{noun:o|os|a|as} con llave."
  lock_open: Antes habría que cerrar {the noun}.
  unlock_done: "{Sujeto actor}{actor:abre|abren|Abres} la cerradura {del noun}."
  unlock_already: "{The noun} no {noun:está|están} cerrad{noun:o|os|a|as} con llave."
  no_lock: "{Sujeto noun}{noun:no tiene|no tienen|No tienes} cerradura."
  wrong_key: "{The second} no {second:encaja|encajan}."
  wear_done: "{Sujeto actor}{actor:se pone|se ponen|Te pones} {the noun}."
  wear_cannot: Eso no {~es} algo que uno {~pueda/pudiera} ponerse.
  wear_already: "{Sujeto actor}{actor:ya lleva|ya llevan|Ya llevas} puest{noun:o|os|a|as} {the noun}."
  take_off_done: "{Sujeto actor}{actor:se quita|se quitan|Te quitas} {the noun}."
  take_off_cannot: "{Sujeto actor}{actor:no lleva|no llevan|No llevas} puest{noun:o|os|a|as} {the noun}."

  # Using
  switch_on_done: "{Sujeto actor}{actor:enciende|encienden|Enciendes} {the noun}."
  switch_off_done: "{Sujeto actor}{actor:apaga|apagan|Apagas} {the noun}."
  switch_cannot: "{Sujeto noun}{noun:no tiene|no tienen|No tienes} interruptor."
  switch_on_already: "{The noun} ya {noun:está|están} encendid{noun:o|os|a|as}."
  switch_off_already: "{The noun} ya {noun:está|están} apagad{noun:o|os|a|as}."
  light_done: "{Sujeto actor}{actor:enciende|encienden|Enciendes} {the noun}."
  light_already: "{The noun} ya {noun:está|están} ardiendo."
  light_cannot: "{Sujeto noun}{noun:no arde|no arden|No ardes}."
  no_flame: No {~hay} ninguna llama con la que encender {the noun}.
  not_flame: Con {the second} no se {~prende} fuego a nada.
  extinguish_done: "{Sujeto actor}{actor:apaga|apagan|Apagas} {the noun}."
  extinguish_cannot: "{Sujeto noun}{noun:no está|no están|No estás} ardiendo."
  burn_done: "{The noun} se {noun:consume|consumen} por completo."
  eat_done: "{Sujeto actor}{actor:se come|se comen|Te comes} {the noun}."
  eat_cannot: Eso no se {~come/comía}.
  drink_done: "{Sujeto actor}{actor:bebe|beben|Bebes} un trago {del(noun.source_of or noun)}."
  drink_cannot: Eso no se {~bebe/bebía}.
  fill_done(liquid): "{Sujeto actor}{actor:llena|llenan|Llenas} {the noun} de {liquid}."
  fill_cannot: Eso no retendría un líquido.
  fill_already: "{The noun} ya {noun:está|están} llen{noun:o|os|a|as}."
  fill_nothing: Ahí no {~hay} nada con lo que llenar {the noun}.
  pour_done: "{Sujeto actor}{actor:derrama|derraman|Derramas} {the noun}."
  pour_into_done: "{Sujeto actor}{actor:vierte|vierten|Viertes} {the noun} en {the second}."
  pour_over_done: "{Sujeto actor}{actor:vierte|vierten|Viertes} {the noun} sobre {the second}."
  pour_cannot: No {~hay} nada que verter.
  tie_done: "{Sujeto actor}{actor:ata|atan|Atas} {the noun} {al second}."
  tie_cannot: No se {~puede} atar {objeto noun} {al second}.
  tie_already: "{The noun} ya {noun:está|están} atad{noun:o|os|a|as} {al noun.tied_to}."
  untie_done: "{Sujeto actor}{actor:desata|desatan|Desatas} {the noun}."
  untie_cannot: Ahí no {~hay} nada que desatar.
  set_done: "{Sujeto actor}{actor:ajusta|ajustan|Ajustas} {the noun} a {second}."
  set_cannot: Eso no se {~puede} ajustar.
  rub_done: Por mucho que se {~frote/frotara}, nada {~cambia}.
  wave_done: "{Sujeto actor}{actor:saluda|saludan|Saludas} con la mano."
  wave_thing_done: "{Sujeto actor}{actor:agita|agitan|Agitas} {the noun}."
  knock_done: Nadie {~responde}.
  cut_cannot: Cortar {objeto noun} no serviría de nada.
  dig_cannot: Cavar ahí no serviría de nada.
  break_cannot: Romper {objeto noun} no serviría de nada.
  sleep_cannot: No {~es} momento de dormir.
  sing_done: "{Sujeto actor}{actor:canta|cantan|Cantas} unos compases."
  wait_done: "{~Pasa} un momento."

  # Characters
  talk_oneself: Ya {player:sabe|saben|sabes} todo lo que {player:tiene|tienen|tienes} que decir.
  talk_thing(thing): "{The thing} no {thing:escucha|escuchan}."
  not_awake(who): "{The who} no se {who:entera|enteran} de nada."
  no_answer: "{The noun} no {noun:tiene|tienen} nada que decir."
  ask_for_refused: "{The noun} no {noun:accede|acceden}."
  say_done: Nadie {player:le|les|te} {~hace} caso.
  no_question: Nadie {~ha} preguntado.
  menu_line(count, option): "  {count}. {option}"
  order_refused: "{The actor} no {actor:hace|hacen} tal cosa."
  give_done: "{Sujeto actor}{actor:da|dan|Das} {the noun} {al second}."
  give_refused: "{The second} no {second:quiere|quieren} {the noun}."
  show_done: "{The second} {second:echa|echan} un vistazo {al noun}."
  wake_done: "{The noun} se {noun:despierta|despiertan}."
  wake_cannot: "{Sujeto noun}{noun:no duerme|no duermen|No duermes}."
  follow_cannot: "{Sujeto noun}{noun:está|están|Estás} {~aquí} mismo."
  kiss_cannot: No {~parece} el momento.

  # Fights
  attack_cannot: Atacar {objeto noun} no serviría de nada.
  not_weapon: "{The second} no {second:sirve|sirven} como arma."
  blow_miss(striker, target): "{Sujeto striker}{striker:lanza|lanzan|Lanzas} un golpe que no {~llega} {al target}."
  blow_stagger(striker, target): "{Sujeto target}{target:se tambalea|se tambalean|Te tambaleas} ante el golpe."
  blow_wound(striker, target): "{Sujeto target}{target:recibe|reciben|Recibes} una herida."
  blow_disarm(striker, target, weapon): "{Sujeto target}{target:pierde|pierden|Pierdes} {the weapon} con el golpe."
  blow_knockout(striker, target): "{Sujeto target}{target:cae|caen|Caes} sin sentido."
  blow_kill(striker, target): "{Sujeto target}{target:cae|caen|Caes} sin vida."
  blow_lost(striker): "{Sujeto striker}{striker:sigue|siguen|Sigues} sin recobrar el equilibrio."
  comes_round(who): "{The who} {who:vuelve|vuelven} en sí."
  diagnose_well: No {player:tiene|tienen|tienes} heridas.
  diagnose_wounded: "{Sujeto player}{player:tiene|tienen|Tienes} {player.wounds} {player.wounds:herida|heridas}, que el tiempo {~curará/curaría}."

  # Progress
  score_is: Tienes {score} {score:punto|puntos}, tras {moves} {moves:turno|turnos}.
  score_out_of: Tienes {score} de {max_score} puntos, tras {moves} {moves:turno|turnos}.
  score_rose(points): "[Ganas {points} {points:punto|puntos}.]"
  score_fell(points): "[Pierdes {points} {points:punto|puntos}.]"
  rank_is(title): Eso te convierte en {title}.
  hint_none: Ahora mismo no hay ninguna pista.
  quest_begun(quest): "[Nueva misión: {quest}]"
  quest_done(quest): "[Misión cumplida: {quest}]"
  quest_line_open(quest): "[ ] {quest}. {quest.description}"
  quest_line_done(quest): "[x] {quest}"
  quests_none: No tienes ninguna misión.
  achieved(achievement): "[Logro: {achievement}]"
  game_won: "*** Has ganado ***"
  game_over: "*** Fin ***"
  game_died: "*** Has muerto ***"

  # The game itself
  help_text: >-
    Escribe lo que quieras hacer, como MIRAR, NORTE, COGER LÁMPARA, ABRIR LA PUERTA, METER MONEDA EN
    RANURA o PREGUNTAR AL COCINERO POR LA TARTA. INVENTARIO dice lo que llevas, SALIDAS por dónde
    puedes irte, e IR A te devuelve a un lugar que ya has visto. También tienes REPETIR, PISTA,
    PUNTOS, GUARDAR, CARGAR y TERMINAR.
  save_done: Partida guardada.
  save_failed: La partida no se ha guardado.
  restore_done: Partida cargada.
  restore_failed: No se ha cargado ninguna partida.
  ask_restart: "¿Empezar de nuevo desde el principio? >"
  ask_quit: "¿Dejar el juego? >"
  carry_on: El juego continúa.
