# More Spanish grammar: other ways to put the main commands, and the minor verbs. This file is read
# after words.yaml, so its lines are tried after that file's. A model wrote it.

grammar:
  "mirar/mira/m <direction>": look_toward
  "mirar/mira/m a/al/hacia <direction>": look_toward
  "mirar/mira/m/buscar/busca sobre/entre <thing>": search
  "mirar/mira/m encima de/del <thing>": search
  "mirar/mira/m por <thing>": examine
  "ver/observar/observa/inspeccionar/inspecciona <thing nearby>": examine
  "esperar/espera/z <number repeats>": wait
  "esperar/espera/z <number repeats> turno/turnos/minuto/minutos": wait
  "esperar/espera a/al <text>": wait
  "descansar/descansa": rest
  "volver/vuelve/atrás/retroceder/retrocede": go_back
  "ir/ve/volver/vuelve atrás": go_back
  "izquierda/derecha/adelante": go_relative
  "ascender/asciende": go_up
  "descender/desciende": go_down
  "volar/vuela": fly

  "robar/roba/atrapar/atrapa <things loose>": take
  "alimentar/alimenta a/al <character second> con <held>": give
  "dar/da/dale de comer a/al <character second> <held>": give
  "morder/muerde/masticar/mastica <thing>": taste
  "apretar/aprieta/rascar/rasca <thing>": touch
  "lavar/lava/barrer/barre <thing>": rub
  "rasgar/rasga/destruir/destruye <thing>": break
  "pegar/pega/apuñalar/apuñala a/al <character>": attack

  "hola/adiós": greet
  "gritar/grita/chillar/chilla/silbar/silba": shout
  "llorar/llora/reír/ríe/sonreír/sonríe/aplaudir/aplaude/asentir/asiente": gesture
  "gracias": thank
  "agradecer/agradece a/al <character>": thank
  "telefonear/telefonea <text>": call
  "qué/quién/cómo/dónde/cuándo <text>": wonder
  "pedir/pide <text second otherwise> a/al <character>": ask
  "temas": list_topics

  "usar/usa/utilizar/utiliza <thing>": use
  "usar/usa/utilizar/utiliza <thing> con/en/sobre <thing>": use
  "buscar/busca/encontrar/encuentra <thing>": seek
  "buscar/busca/encontrar/encuentra a/al <thing>": seek
  "buscar/busca/encontrar/encuentra <text>": seek
  "consultar/consulta <thing guess=writing> sobre <text>": consult
  "consultar/consulta <text second> en <thing prefer=writing>": consult
  "comprar/compra <thing>": buy
  "comprar/compra <text>": buy
  "vender/vende <thing>": sell
  "pagar/paga": pay
  "pagar/paga <text>": pay
  "tañer/tañe <thing>": ring
  "hacer/haz sonar <thing>": ring
  "soplar/sopla <thing>": blow
  "señalar/señala/apuntar/apunta <thing>": point
  "señalar/señala/apuntar/apunta a/al <thing>": point
  "jugar/juega": play
  "jugar/juega con <thing>": play
  "disparar/dispara <thing>": shoot
  "disparar/dispara a/al <thing>": shoot
  "forzar/fuerza <thing>": pry
  "forzar/fuerza <thing> con <held>": pry
  "arreglar/arregla/reparar/repara <thing>": repair
  "enchufar/enchufa/unir/une/conectar/conecta <thing> a/al/en/con <thing>": connect
  "desenchufar/desenchufa <thing>": disconnect
  "escribir/escribe/dibujar/dibuja <text> en <thing>": write_on
  "escribir/escribe/dibujar/dibuja <text>": write_on
  "teclear/teclea <text>": type_in
  "contar/cuenta <thing>": count_up
  "pensar/piensa/recordar/recuerda": think
  "pensar/piensa/recordar/recuerda <text>": think
  "rezar/reza": pray
  "bailar/baila": dance
  "esconderse/escóndete": hide
  "doblar/dobla/pelar/pela/inflar/infla/regar/riega/pintar/pinta/cubrir/cubre/afilar/afila/enterrar/entierra/fotografiar/fotografía <thing>": tinker
  "esquivar/esquiva/agacharse/agáchate/pescar/pesca/cocinar/cocina/fumar/fuma": do_otherwise

  "créditos/información/versión/autor": about
  "acerca de": about
  "hora": tell_time
