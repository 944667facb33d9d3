texts:
  measure(amount): "{amount} {amount:litre|litres}"
  measured(amount, liquid): "{measure amount} of {liquid}"
  vessel_takes(vessel): "{They vessel} {~can} hold {measure vessel.volume}."
  vessel_holds(vessel, liquid): "{The vessel} {vessel:holds|hold} {measured(amount_in(vessel), liquid)}."
  vessel_full(vessel, liquid): "{The vessel} {vessel:is|are} full, with {measured(amount_in(vessel), liquid)}."
  top_up_done(from):
    if: from
    write: "{The actor} {actor:pours|pour} from {the from} into {the noun}."
    else: {write: "{The actor} {actor:fills|fill} up {the noun}."}
  mix_done(liquid): The mixture {~turns} into {liquid}.
  mix_cannot(liquid, other): "{The liquid} would only spoil {the other}."
  mix_nothing: Mixing {~needs} a liquid in a vessel.

grammar:
  "mix/combine/blend/stir/dissolve <thing> with/and/in/into <thing>": mix
  "transfer/decant <held> to/in/into <thing prefer=watertight>": pour
  "measure <thing>": examine
  "add <thing> to <thing>": mix
  "top up <thing guess=watertight>": fill
  "top up <thing prefer=watertight> with/from <thing>": fill
  "pour/empty/spill <held> on/onto floor/ground": pour
