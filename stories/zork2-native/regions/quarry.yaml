# The menhir, which blocks the way to the kennel until magic moves it.
variables:
  menhir_state: none  # Or the text that tells where it has gone.

rooms:
  menhir_room:
    view: [{tell: quarry_view}, {if: menhir in shared_scenery, then: describe_menhir}]
    rules:
      - {on: glimpse, when: menhir_state, then: describe_menhir}

things:
  menhir:
    rules:
      - {instead: [look_under, look_behind], tell: behind_moved_menhir if menhir_state else behind_menhir}
      - {instead: [take, move, turn], tell: menhir_heavy}
      - {instead: read, tell: read_menhir}
      - {instead: examine, tell: examine_menhir}
      - {instead: enchant, when: incantation == 'float', tell: menhir_floats, set: menhir_state = menhir_aside}
      - instead: disenchant
        when: incantation == 'float'
        set: menhir_state = none
        if: here in [menhir_room, kennel]
        tell: menhir_sinks
        else: continue

procedures:
  describe_menhir:
    - tell: menhir_state or menhir_leaning
    - {if: blasted_room == menhir_room, tell: menhir_unharmed}
