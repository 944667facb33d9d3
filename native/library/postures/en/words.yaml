texts:
  on_furniture(thing):
    first:
      - {if: thing is room, write: on the ground}
      - {if: thing is surface, write: "on {the thing}"}
      - write: in {the thing}
  posture_of(who):
    - first:
        - {if: who is sitting, write: sitting}
        - {if: who is lying, write: lying}
        - write: standing
    - write: " {on_furniture who.parent}"
  posture_is(who): "{The who} {who:is|are} {posture_of who}."
  posture_already: "{The actor} {actor:is|are} {posture_of actor} already."
  posture_cannot(posture): "{The noun} {noun:is|are} no place to {posture}."
  sit_done: "{The actor} {actor:sits|sit} down {on_furniture actor.parent}."
  lie_done: "{The actor} {actor:lies|lie} down {on_furniture actor.parent}."
  stand_done:
    if: noun
    write: "{The actor} {actor:stands|stand} {on_furniture noun}."
    else: {write: "{The actor} {actor:stands|stand} up."}
  first_rising:
    if: is_posed(actor)
    write: (first getting up)
    else: {write: (first getting down)}

grammar:
  "sit": sit_down
  "sit down/up": sit_down
  "sit on floor/ground": sit
  "sit down on floor/ground": sit
  "sit on/in/at/upon <thing prefer=enterable>": sit
  "sit down/up on/in/at <thing prefer=enterable>": sit
  "sit <thing prefer=enterable>": sit
  "lie/recline": lie_down
  "lie/lay down": lie_down
  "go to bed": lie_down
  "lie on floor/ground": lie
  "lie/lay down on floor/ground": lie
  "lie/recline on/in/upon <thing prefer=bed>": lie
  "lie/lay down on/in <thing prefer=bed>": lie
  "stand/rise": stand_up
  "stand/get up": stand_up
  "climb/step on/onto <thing prefer=enterable>": climb
  "stand on floor/ground": stand
  "stand on/in/upon <thing prefer=enterable>": stand
  "stand/climb/get up on/onto <thing prefer=enterable>": stand
