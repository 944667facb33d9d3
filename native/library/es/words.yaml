# Spanish: its small words, its grammar, and how it speaks of things. A model wrote it.

words:
  noise: [el, la, los, las, un, una, unos, unas, mi, mis]
  conjunctions: [y]
  then: [luego, después]
  all: [todo, todos, todas, ambos, ambas]
  except: [menos, excepto, salvo]
  again: [repetir, repite, g]
  oops: [corregir, corrige, oops]
  glue: [de, del]
  locations: [en, sobre]
  fillers: [su, sus, tu, tus, ese, esa, esos, esas, otro, otra, aquí, allí, ahora, despacio]
  links: [y, en, con, a, al, para, sin]
  numbers: [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce,
            trece, catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte]
  pronouns: {eso: pronoun_it, esto: pronoun_it, ellos: pronoun_them, ellas: pronoun_them,
             ella: pronoun_her, yo: player, me: player}
  articles: {el: [], la: [feminine], los: [plural], las: [feminine, plural]}
  noun_first: true

traits:
  feminine: {about: Its name takes "la" or "las"}

# The words are quoted so that none is taken for a world's thing of that id.
tables:
  words_of_assent: ["s", "sí"]
  words_before_command: ["quiero", "voy", "vamos", "a", "intenta", "intentar", "puedes", "puedo"]
  words_of_greeting: ["hola", "buenos", "buenas"]
  words_of_thanks: ["gracias"]
  words_for_floor: ["suelo"]
  words_for_lock: ["cerradura"]
  words_for_room: ["lugar", "sala", "cuarto", "casa"]

player: {name: tú}

directions:
  north: {name: norte, nouns: [n]}
  northeast: {name: noreste, nouns: [ne, nordeste]}
  east: {name: este, nouns: [e]}
  southeast: {name: sureste, nouns: [se, sudeste]}
  south: {name: sur, nouns: [s]}
  southwest: {name: suroeste, nouns: [so, sudoeste]}
  west: {name: oeste, nouns: [o]}
  northwest: {name: noroeste, nouns: [nw]}
  up: {name: arriba, nouns: [subir, sube]}
  down: {name: abajo, nouns: [bajar, baja]}
  in: {name: adentro, nouns: [dentro]}
  out: {name: afuera, nouns: [fuera]}

procedures:
  # Chooses a form in {x:a|b|...}. A text gives two forms (singular|plural), three
  # (singular|plural|tú) or four (masculine|masculine plural|feminine|feminine plural), and a number
  # past the last form counts round again from the first. So 7, for a feminine thing, is the first
  # of two, the first of three and the third of four; and 9, for the player, is the third of three.
  agreement(subject):
    first:
      - {if: sort_of(subject) == 'number', return: subject == 1 and 1 or 2}
      - {if: sort_of(subject) == 'list', return: "count(subject) == 1 and agreement(subject[1]) or 2"}
      - {if: subject == player and world_person != 3, return: 9}
      - return: (subject is plural and 2 or 1) + ((subject is feminine or subject is female) and 6 or 0)

  # Whether it is the player, and the story says "yo" or "tú" for the player and not a name.
  goes_by_pronoun(thing): {return: thing == player and world_person != 3}

  the(thing):
    first:
      - {if: goes_by_pronoun(thing), write: "{they thing}"}
      - {if: thing is proper or sort_of(thing) != 'entity', write: "{thing}"}
      - write: "{thing:el|los|la|las} {thing}"

  a(thing):
    first:
      - {if: thing is proper or thing is uncountable, write: "{thing}"}
      - write: "{thing:un|unos|una|unas} {thing}"

  # The subject of a verb and a space, or nothing for the player, whom the verb's form shows.
  sujeto(thing): {if: not goes_by_pronoun(thing), write: "{the thing} "}
  # The object of a verb, with the personal "a" before a character.
  objeto(thing): {if: thing is character, write: "{al thing}", else: {write: "{the thing}"}}
  al(thing):
    first:
      - {if: goes_by_pronoun(thing), write: "a {'mí' if world_person == 1 else 'ti'}"}
      - {if: thing is not proper and agreement(thing) == 1, write: "al {thing}"}
      - write: a {the thing}
  del(thing):
    first:
      - {if: goes_by_pronoun(thing), write: "de {'mí' if world_person == 1 else 'ti'}"}
      - {if: thing is not proper and agreement(thing) == 1, write: "del {thing}"}
      - write: de {the thing}

  they(thing):
    if: goes_by_pronoun(thing)
    write: "{'yo' if world_person == 1 else 'tú'}"
    else: {write: "{thing:él|ellos|ella|ellas}"}
  them(thing):
    if: goes_by_pronoun(thing)
    write: "{'me' if world_person == 1 else 'te'}"
    else: {write: "{thing:lo|los|la|las}"}
  their(thing):
    if: goes_by_pronoun(thing)
    write: "{'mi' if world_person == 1 else 'tu'}"
    else: {write: su}

  ask_missing(slot, verb, things, link):
    - write: "¿{Verb}"
    - {if: things, write: " {the_list things}"}
    - {if: link, write: " {link}"}
    - first:
        - {if: slot.direction or slot.place, write: " adónde?"}
        - {if: slot.character, write: " quién?"}
        - write: " qué?"

# Each verb may be an infinitive or an imperative.
grammar:
  "mirar/mira/m": look
  "inventario/inv/i": inventory
  "salidas": exits
  "esperar/espera/z": wait
  "dormir/duerme": sleep
  "saltar/salta": jump
  "nadar/nada": swim
  "cantar/canta": sing
  "sí": yes
  "no": no

  "<direction>": go
  "ir/ve/andar/anda/caminar/camina <direction>": go
  "ir/ve/andar/anda/caminar/camina a/al/hacia <direction>": go
  "ir/ve/volver/vuelve a/al <place nearby>": go_to
  "entrar/entra en/a/al/por <thing prefer=enterable nearby>": enter
  "meterse/métete en <thing prefer=enterable>": enter
  "sentarse/siéntate/tumbarse/túmbate en <thing prefer=enterable verb_as_second>": enter
  "montar/monta/embarcar/embarca en <thing guess=vehicle>": board
  "salir/sal": exit
  "levantarse/levántate": get_up
  "salir/sal de/del <thing>": exit
  "bajarse/bájate/desmontar/desmonta": leave
  "bajarse/bájate/desmontar/desmonta de/del <thing>": leave
  "trepar/trepa/escalar/escala <thing>": climb
  "trepar/trepa/subirse/súbete a/al/por <thing>": climb

  "coger/coge/tomar/toma/agarrar/agarra/recoger/recoge <things loose>": take
  "coger/coge/tomar/toma/agarrar/agarra a/al <thing>": take
  "sacar/saca/coger/coge/tomar/toma <things loose> de/del <thing>": take_from
  "dejar/deja/soltar/suelta <held things>": drop
  "meter/mete/guardar/guarda <held things> en <thing prefer=container>": put_in
  "poner/pon/dejar/deja <held things> dentro de/del <thing prefer=container>": put_in
  "poner/pon/dejar/deja/colgar/cuelga <held things> en/sobre <thing prefer=surface floor>": put_on
  "poner/pon/meter/mete <held> bajo <thing>": put_under
  "poner/pon/meter/mete <held> debajo de/del <thing>": put_under
  "lanzar/lanza/arrojar/arroja <held>": throw
  "lanzar/lanza/arrojar/arroja <held> a/al/contra <thing>": throw
  "dar/da/dale/ofrecer/ofrece <held> a/al <character>": give
  "mostrar/muestra/enseñar/enseña <held> a/al <character>": show
  "ponerse/ponte/vestir/viste <held things prefer=wearable>": wear
  "quitarse/quítate <held things prefer=worn>": take_off

  "examinar/examina/ex/x/mirar/mira/m <thing nearby>": examine
  "examinar/examina/ex/x/mirar/mira/m a/al <thing>": examine
  "registrar/registra <thing>": search
  "mirar/mira/m/buscar/busca en <thing>": search
  "mirar/mira/m dentro de/del <thing>": search
  "mirar/mira/m bajo <thing>": look_under
  "mirar/mira/m debajo de/del <thing>": look_under
  "mirar/mira/m tras <thing>": look_behind
  "mirar/mira/m detrás de/del <thing>": look_behind
  "leer/lee <thing guess=writing>": read
  "escuchar/escucha": listen
  "escuchar/escucha <thing>": listen
  "escuchar/escucha a/al <thing>": listen
  "oler/huele": smell
  "oler/huele <thing>": smell
  "probar/prueba/lamer/lame <thing>": taste
  "tocar/toca/acariciar/acaricia <thing>": touch
  "tocar/toca/acariciar/acaricia a/al <thing>": touch

  "abrir/abre <thing guess=openable>": open
  "cerrar/cierra <thing guess=open>": close
  "cerrar/cierra <thing prefer=lockable> con <held key>": lock
  "abrir/abre <thing prefer=lockable> con <held key>": unlock
  "conectar/conecta <thing guess=switchable>": switch_on
  "desconectar/desconecta <thing guess=switchable>": switch_off
  "encender/enciende/prender/prende <thing>": light
  "encender/enciende/prender/prende <thing> con <thing prefer=burning>": light
  "apagar/apaga <thing guess=lit>": extinguish
  "quemar/quema <thing>": burn
  "quemar/quema <thing> con/en <thing prefer=burning>": burn
  "comer/come <thing guess=edible>": eat
  "beber/bebe <thing guess=drinkable>": drink
  "beber/bebe de/del <thing>": drink
  "beber/bebe <text second> de/del <thing>": drink
  "llenar/llena <thing guess=watertight>": fill
  "llenar/llena <thing prefer=watertight> con/de/del/en <thing>": fill
  "verter/vierte/vaciar/vacía/echar/echa <held>": pour
  "verter/vierte/vaciar/vacía/echar/echa <held> en/sobre <thing>": pour
  "atar/ata/amarrar/amarra <thing prefer=rope> a/al/en <thing>": tie
  "desatar/desata <thing guess=tied_to>": untie
  "ajustar/ajusta/girar/gira <thing prefer=settable> a/al <number>": set_to
  "ajustar/ajusta/girar/gira <thing prefer=settable> a/al <text>": set_to
  "empujar/empuja/pulsar/pulsa <thing>": push
  "empujar/empuja/mover/mueve <thing> a/al/hacia <direction>": push_to
  "tirar/tira de/del <thing>": pull
  "mover/mueve <thing>": move
  "girar/gira <thing>": turn
  "levantar/levanta/alzar/alza <thing>": raise
  "arriar/arría <thing>": lower
  "frotar/frota/limpiar/limpia <thing>": rub
  "saludar/saluda": wave
  "agitar/agita/sacudir/sacude <held>": wave
  "llamar/llama a/al <thing guess=door>": knock
  "cortar/corta <thing>": cut
  "cortar/corta <thing> con <held>": cut
  "cavar/cava en <thing>": dig
  "cavar/cava en <thing> con <held>": dig
  "romper/rompe <thing>": break
  "romper/rompe <thing> con <held>": break
  "atacar/ataca/golpear/golpea/matar/mata a/al <character>": attack
  "atacar/ataca/golpear/golpea/matar/mata <character>": attack
  "atacar/ataca/golpear/golpea/matar/mata a/al <character> con <held prefer=weapon>": attack

  "hablar/habla con/a/al <character>": talk
  "saludar/saluda a/al <character>": talk
  "<character>, hola": talk
  "preguntar/pregunta a/al <character> por/sobre <text>": ask
  "pedir/pide <thing second> a/al <character>": ask_for
  "contar/cuenta/hablar/habla a/al <character> de/del/sobre <text>": tell
  "<character>, <order>": order
  "decir/di/responder/responde <text second> a/al <character>": answer
  "decir/di/gritar/grita/responder/responde <text>": say
  "despertar/despierta a/al <character>": wake
  "seguir/sigue a/al <character departed>": follow
  "besar/besa/abrazar/abraza a/al <character>": kiss

  "puntos/puntuación": score
  "salud/diagnóstico": diagnose
  "pista/pistas": hint
  "ayuda": help
  "misiones/tareas": quests
  "largo": verbose
  "breve": brief
  "superbreve": superbrief
  "guardar/guarda": save
  "cargar/carga": restore
  "reiniciar/reinicia": restart
  "terminar/termina/fin": quit
