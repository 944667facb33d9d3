# The verbs of violence, as far as the blow itself, which is the port's `strike_villain`.
actions:
  attack:
    execute:
      first:
        - {if: noun is not alive, tell: attack_thing}
        - {if: not second or second == hands, tell: attack_unarmed}
        - {if: second not in actor, tell: weapon_not_held}
        - {if: second is not weapon, tell: attack_with_junk}
        - strike_villain

  stab:
    execute:
      if: blade_of(actor)
      try: attack noun, blade_of(actor)
      else: {tell: stab_unarmed}

  swing: {execute: {if: second, try: "attack second, noun", else: {tell: swing_at_nothing}}}
  strike: {execute: {if: noun is alive, tell: strike_person, else: {try: switch_on noun}}}
  wake: {execute: {tell: noun is alive and wake_waker or wake_thing}}

  # Each game has its own.
  diagnose: {}
