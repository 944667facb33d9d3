# A model wrote this Spanish.

texts:
  tie_other_end: "{Sujeto actor}{actor:ata|atan|Atas} el otro extremo {del noun} {al second}."
  tie_oneself: "{Sujeto actor}{actor:se ata|se atan|Te atas} {the noun} a la cintura."
  tie_again: "{The noun} ya {noun:está|están} atad{noun:o|os|a|as} {al second}."
  tie_resisted: "{The second} no se {second:deja|dejan} atar."
  untie_one_end: "{Sujeto actor}{actor:desata|desatan|Desatas} {the noun} {del second}."
  untie_not_there: "{The noun} no {noun:está|están} atad{noun:o|os|a|as} {al second}."
  untie_too_far: El nudo {~está} en otra parte {del noun}.
  rope_tied(rope, things):
    - write: "{The rope} {rope:está|están} atad{rope:o|os|a|as} {al things[1]}"
    - {if: "things[2]", write: " y {al things[2]}"}
    - write: "."
  rope_tied_twice(rope): "{The rope} {rope:está|están} atad{rope:o|os|a|as} por los dos extremos."
  rope_leads(rope, ways):
    if: ways
    write: "{The rope} {rope:sigue|siguen} más allá ({join(ways, none, list_and)})."
    else: {write: "{The rope} se {rope:pierde|pierden} de vista."}
  rope_drags(rope, thing): "{The rope} {rope:arrastra|arrastran} {the thing}."
  rope_slips(rope): "{The rope} se {rope:escapa|escapan}."
  haul_done: "{Sujeto actor}{actor:tira|tiran|Tiras} {del noun}, y {actor:arrastra|arrastran|arrastras} {the second}."
  haul_in_done: "{Sujeto actor}{actor:tira|tiran|Tiras} {del noun} hasta el extremo."
  haul_fails: "{The noun} se {noun:tensa|tensan}, sin ceder."
  lower_done: "{Sujeto actor}{actor:baja|bajan|Bajas} {the second} hasta el fondo."

grammar:
  "descolgar/descuelga <thing prefer=rope>": lower
  "arrastrar/arrastra <thing> a/al/hacia <direction>": drag_to
  "izar/iza <thing prefer=rope>": pull
  "desatar/desata <thing prefer=tied_to> de/del <thing>": untie
  "seguir/sigue <thing prefer=rope>": follow
