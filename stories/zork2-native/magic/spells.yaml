# The Wizard's spells: what each does when it is cast, while it lasts, and when it wears off.
variables:
  spell: none

tables:
  spells: [feeble, fumble_spell, fear, filch, freeze, fall, ferment, fierce, float, fireproof, fence, fantasize]

events:
  cast: {}
  worn_off: {}

things:
  feeble:
    properties: {word: feeble_word, symptom: health_weak}
    rules:
      - on: cast
        tell: feel_tired
        set: load_limit = 50
        let: thing = first(children(actor))
        if: thing
        do: [{tell: too_weak_to_hold(thing)}, {move_first: thing to actor.parent}]
      - {on: worn_off, set: load_limit = 100, tell: feel_energetic}

  fumble_spell:
    properties: {word: fumble_word}
    rules:
      - on: cast
        set: safe_handful = 3, fumble_odds = 25
        let: thing = first(children(player))
        if: thing
        do: [{tell: fumbled(thing)}, {move_first: thing to actor.parent}]
      - {on: worn_off, set: "safe_handful = 7, fumble_odds = 8"}

  fear:
    properties: {word: fear_word}
    rules:
      - on: cast
        tell: feel_terror
        if: vessel()
        then: {tell: cower}
        else: [newline, blunder]
      - {on: worn_off, tell: feel_brave}

  filch:
    properties: {word: filch_word}
    rules:
      - {on: cast, if: "steal_all(actor, cabinet)", tell: something_stolen}

  freeze:
    properties: {word: freeze_word, symptom: health_frozen}
    rules:
      - {on: cast, tell: feel_frozen}
      - {on: worn_off, tell: feel_thawed}

  fall:
    properties: {word: fall_word}
    rules:
      - on: cast
        when: vessel()
        tell: tipped_out
        first:
          - {if: here == well_top, die: tipped_down_well}
          - {if: over_volcano(), die: tipped_into_volcano}
          - move_first: player to here

  ferment:
    properties: {word: ferment_word, symptom: health_drunk}
    rules:
      - {on: cast, tell: feel_tipsy}
      - {on: worn_off, tell: feel_sober}

  fierce:
    properties: {word: fierce_word}
    rules:
      - {on: cast, do: [{tell: feel_fierce}, {tell: wizard_dodges}]}
      - {on: worn_off, set: sword_glow = 0, tell: feel_calm}

  float:
    properties: {word: float_word, symptom: health_light}
    rules:
      - on: cast
        if: vessel()
        tell: float_out
        move_first: player to here
        else: {tell: float_up}
      - on: worn_off
        first:
          - {if: room_of(actor) == well_top, die: dropped_down_well}
          - {if: over_volcano(), die: dropped_into_volcano}
          - tell: float_down

  fireproof: {properties: {word: fireproof_word}}
  fence: {properties: {word: fence_word}}
  fantasize: {properties: {word: fantasize_word}}

traits:
  bewitched:
    rules:
      - {instead: any, as: actor, when: "spell == freeze and not doing(diagnose, wait)", tell: frozen_solid}
      - {instead: [go, head_for], as: actor, when: spell == fence, tell: fenced_in}

      - instead: [go, head_for, climb_up, climb_down, cross]
        as: actor
        when: spell == fall and (here.exits[down] or not doing(go, head_for))
        first:
          - {if: bridge in here.shares, die: trip_off_bridge}
          - {if: odds(25), die: trip_fatally}
          - tell: trip_safely
      - {instead: board, as: actor, when: spell == fall, tell: fall_out_again}

      - {instead: [go, head_for], as: actor, when: spell == float, tell: walk_on_air}
      - {instead: drop, as: actor, when: spell == float, move_first: noun to here, tell: drop_from_air}
      - {instead: take, as: actor, when: spell == float and noun in here, tell: take_from_air}

      - instead: [go, head_for]
        as: actor
        when: spell == ferment and self in here
        do: [{tell: stagger}, newline, blunder]

      - instead: any
        as: actor
        when: spell == fierce and creature_in(here) and not doing(attack, destroy)
        let: creature = creature_in(here)
        tell: driven_to_attack(creature)
        try: attack creature, first(children(self), it is weapon) or hands

      - instead: any
        as: actor
        when: spell == fear and creature_in(here)
        let: creature = creature_in(here)
        write: "{panic(creature)}"
        if: vessel()
        tell: huddle
        else: [{tell: run_screaming}, newline, blunder]

procedures:
  any_spell: {return: "spells[random(count(spells))]"}

  lift_spell: [{raise: worn_off for spell}, {set: "spell = none, not player.bewitched"}]

  over_volcano: {return: "room_of(actor) is watery and room_of(actor) not in [well_bottom, volcano_bottom]"}

  creature_in(room): {return: "first(children(room), it is alive and it is not hidden and it != robot)"}

  # Takes an open exit at random. Each in turn has an even chance of replacing the one before.
  blunder:
    - let: room = room_of(actor)
    - let: chosen = none
    - for: way in keys(room.exits)
      let: exit = room.exits[way]
      if: not exit.special and not barred(exit) and (not exit.door or exit.door is open)
      then: {if: not chosen or odds(50), set: chosen = way}
    - {if: not chosen, return: none}
    - let: lasting = spell
    - {set: spell = none, then: end_orders, move_first: player to room}
    - stray: chosen
    - set: spell = lasting

  # The Wizard leaves the player what is needed to reach him. Returns whether anything was stolen.
  steal(thing, hoard):
    - {if: thing is not treasure or thing is hidden or needed_to_win(thing), return: false}
    - {move_first: thing to hoard, set: thing.touched, return: true}

  steal_all(victim, hoard): {return: "count(children(victim), steal(it, hoard)) > 0"}

  needed_to_win(thing): {return: "thing is coloured_sphere or thing in [gold_key, candy]"}
