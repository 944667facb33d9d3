# What `narration` needs to retell the English messages. Only a world that has that key reads this.

procedures:
  # Stands in for `the` at the start of a sentence.
  the_as_subject(thing):
    {if: thing == player and world_person == 1, write: I, else: {write: "{the thing}"}}

# Each row is "singular|plural|you|I" in the present, a slash, and the same in the past. A form that
# is left out is the same as the one before it.
conjugations: [
  is|are|are|am / was|were|were|was, has|have / had, can / could, cannot / could not, will / would,
  here / there, this / that,

  answers|answer / answered, arrives|arrive / arrived, becomes|become / became,
  begins|begin / began, brings|bring / brought, burns|burn / burned, buys|buy / bought,
  carries|carry / carried, catches|catch / caught, changes|change / changed, climbs|climb / climbed,
  closes|close / closed, comes|come / came, contains|contain / contained, cuts|cut / cut,
  does|do / did, drags|drag / dragged, draws|draw / drew, drinks|drink / drank,
  drops|drop / dropped, eats|eat / ate, empties|empty / emptied, enters|enter / entered,
  falls|fall / fell, feels|feel / felt, fills|fill / filled, finds|find / found, fits|fit / fitted,
  follows|follow / followed, gets|get / got, gives|give / gave, glances|glance / glanced,
  goes|go / went, hangs|hang / hung, happens|happen / happened, hears|hear / heard,
  holds|hold / held, jumps|jump / jumped, keeps|keep / kept, kneels|kneel / knelt,
  knocks|knock / knocked, knows|know / knew, leads|lead / led, leaves|leave / left, lets|let / let,
  lies|lie / lay, lights|light / lit, listens|listen / listened, locks|lock / locked,
  looks|look / looked, loses|lose / lost, makes|make / made, means|mean / meant,
  misses|miss / missed, mixes|mix / mixed, moves|move / moved, needs|need / needed,
  nods|nod / nodded, offers|offer / offered, opens|open / opened, pats|pat / patted,
  points|point / pointed, pours|pour / poured, pulls|pull / pulled, pushes|push / pushed,
  puts|put / put, reaches|reach / reached, reads|read / read, rings|ring / rang, rises|rise / rose,
  rubs|rub / rubbed, runs|run / ran, says|say / said, sees|see / saw, seems|seem / seemed,
  sends|send / sent, sets|set / set, shakes|shake / shook, shrugs|shrug / shrugged,
  sings|sing / sang, sits|sit / sat, sleeps|sleep / slept, smells|smell / smelled,
  speaks|speak / spoke, stands|stand / stood, stays|stay / stayed, steps|step / stepped,
  stops|stop / stopped, strikes|strike / struck, swings|swing / swung, switches|switch / switched,
  takes|take / took, tastes|taste / tasted, tells|tell / told, thinks|think / thought,
  throws|throw / threw, ties|tie / tied, touches|touch / touched, trails|trail / trailed,
  tries|try / tried, turns|turn / turned, unlocks|unlock / unlocked, unties|untie / untied,
  waits|wait / waited, wakes|wake / woke, wants|want / wanted, waves|wave / waved,
  hauls|haul / hauled, lowers|lower / lowered, slips|slip / slipped, wears|wear / wore,
  wounds|wound / wounded
]
