texts:
  tie_other_end: "{The actor} {actor:ties|tie} the other end of {the noun} to {the second}."
  tie_oneself: "{The actor} {actor:ties|tie} {the noun} around {their actor} waist."
  tie_again: "{The noun} {noun:is|are} tied to {the second} already."
  tie_resisted: "{The second} {~will} not be tied up."
  untie_one_end: "{The actor} {actor:unties|untie} {the noun} from {the second}."
  untie_not_there: "{The noun} {noun:is|are} not tied to {the second}."
  untie_too_far: The knot {~is} somewhere else along {the noun}.
  rope_tied(rope, things): "{The rope} {rope:is|are} tied to {the_list things}."
  rope_tied_twice(rope): "{The rope} {rope:is|are} tied at both ends."
  rope_leads(rope, ways):
    if: ways
    write: "{The rope} {rope:leads|lead} {join(ways, none, list_and)}."
    else: {write: "{The rope} {rope:leads|lead} out of sight."}
  rope_drags(rope, thing): "{The rope} {rope:drags|drag} {the thing} along behind."
  rope_slips(rope): "{The rope} {rope:slips|slip} away."
  haul_done: "{The actor} {actor:hauls|haul} on {the noun}, and {the second} {second:comes|come} with {them noun}."
  haul_in_done: "{The actor} {actor:hauls|haul} in {the noun}."
  haul_fails: "{The noun} {noun:goes|go} taut, and {noun:holds|hold}."
  lower_done: "{The actor} {actor:lowers|lower} {the second} as far as {they second} {~will} go."

grammar:
  "haul/heave <thing prefer=rope>": pull
  "haul/heave/pull/reel in/on/up <thing prefer=rope>": pull
  "haul/heave/pull/reel <thing prefer=rope> in/up": pull
  "let/throw/lower/drop <thing prefer=rope> down": lower
  "drag/pull/haul/tow <thing> <direction>": drag_to
  "let down <thing prefer=rope>": lower
