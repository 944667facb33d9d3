# A model wrote this Spanish.

texts:
  measure(amount): "{amount} {amount:litro|litros}"
  measured(amount, liquid): "{measure amount} de {liquid}"
  vessel_takes(vessel): "{The vessel} {vessel:puede|pueden} contener {measure vessel.volume}."
  vessel_holds(vessel, liquid): "{The vessel} {vessel:contiene|contienen} {measured(amount_in(vessel), liquid)}."
  vessel_full(vessel, liquid): >-
    {The vessel} {vessel:está|están} llen{vessel:o|os|a|as}, con {measured(amount_in(vessel), liquid)}.
  top_up_done(from):
    if: from
    write: "{Sujeto actor}{actor:vierte|vierten|Viertes} {del from} en {the noun}."
    else: {write: "{Sujeto actor}{actor:llena|llenan|Llenas} {the noun}."}
  mix_done(liquid): La mezcla {~forma} {liquid}.
  mix_cannot(liquid, other): Echar {the liquid} solo estropearía {the other}.
  mix_nothing: Para mezclar haría falta un líquido en un recipiente.

grammar:
  "mezclar/mezcla/disolver/disuelve <thing> con/y/en <thing>": mix
  "añadir/añade <thing> a/al <thing>": mix
  "rellenar/rellena <thing guess=watertight>": fill
