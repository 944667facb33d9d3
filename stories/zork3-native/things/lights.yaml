# The lamp, the torch, and the repellent that does instead of either.
flags: [repellent_used]

variables:
  current_lamp: lamp  # Or what is left of it.

things:
  # Once it has burnt out, it can be lit again, and then burns for ever.
  lamp:
    rules:
      - {instead: throw, tell: lamp_smashed, pause: lamp_timer, spoil: "self, broken_lamp, here"}
      - {instead: switch_on, resume: lamp_timer, then: continue}
      - {instead: switch_off, pause: lamp_timer, then: continue}
      - {instead: examine, tell: lamp_is_on if self is lit else lamp_is_off}

  lamp_timer:
    kind: burner
    properties:
      burns: lamp
      stages:
        - {turns: 300, warning: lamp_fading_1}
        - {turns: 100, warning: lamp_fading_2}
        - {turns: 50, warning: lamp_fading_3}

  torch:
    rules:
      - {instead: switch_on, tell: torch_lit_already if self is lit else torch_needs_flame}
      - instead: switch_off
        tell: torch_snuffed if self is lit else torch_out_already
        set: not self.lit

  wet_lamp: {rules: [{instead: switch_on, tell: light_wet_lamp}]}
  wet_torch: {rules: [{instead: switch_on, tell: light_wet_torch}]}

  repellent:
    rules:
      - {instead: shake, tell: can_empty if repellent_used else can_sloshes}
      - {instead: burn, die: can_explodes}
      - {instead: [spray, put_on], as: noun, when: repellent_used, tell: repellent_gone}
      - instead: [spray, put_on]
        as: noun
        set: repellent_used
        tell: repellent_stinks
        if: second == me
        then: {set: sprayed, start: repellent_timer after 5}

  repellent_timer:
    kind: timer
    rules:
      - {on: due, set: not sprayed, tell: repellent_fades}

procedures:
  spoil(thing, remains, place):
    - {remove: thing, move_first: remains to place}
    - {if: thing == lamp, set: current_lamp = remains}
