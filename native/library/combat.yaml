# Fights, from the world's table of blows.

variables:
  healing_turns: 10

tables:
  blows:
    - {margin: -99, results: [miss, miss, stagger, wound]}

events:
  defeat:
  knockout:
  recover:

properties:
  strength: {type: number, about: How well it fights and how many wounds it can take}
  power: {type: number, about: What the weapon adds to a blow}
  wounds: {type: number, about: What comes off its strength}
  turns_healing: {type: number, about: How long its latest wound has been healing}
  turns_out: {type: number, about: How long it has been unconscious}

traits:
  weapon: {about: It can be fought with}
  hostile: {about: It strikes the player each turn}
  staggered: {about: It loses its next blow}
  unconscious: {about: It has been knocked out}

procedures:
  weapon_of(who): {return: "first(who, it is weapon)"}

  result_of_blow(striker, target, weapon):
    - {if: target is unconscious, return: "'kill'"}
    - let: >-
        margin = striker.strength - striker.wounds + weapon.power - target.strength + target.wounds
    - let: >-
        rows = filter(blows, it.margin <= margin), results = (rows[count(rows)] or blows[1]).results
    - return: results[random(count(results))]

  strike(striker, target, weapon):
    - {if: striker is staggered, set: not striker.staggered, tell: blow_lost(striker), return: }
    - let: result = result_of_blow(striker, target, weapon), held = weapon_of(target)
    - first:
        - if: result == 'kill' or (result == 'wound' and target.wounds + 1 >= target.strength)
          slay: striker, target
        - if: result == 'wound'
          set: target.wounds += 1, target.turns_healing = 0
          tell: blow_wound(striker, target)
        - if: result == 'disarm' and held
          move: held to target.parent
          tell: blow_disarm(striker, target, held)
        # The player is only staggered, since an unconscious player could do nothing but wait to
        # die.
        - if: result == 'knockout' and target != player
          set: target.unconscious, target.turns_out = 0
          tell: blow_knockout(striker, target)
          raise: knockout for target
        - if: result != 'miss'
          set: target.staggered
          tell: blow_stagger(striker, target)
        - tell: blow_miss(striker, target)

  slay(striker, target):
    - tell: blow_kill(striker, target)
    - {if: target == player, set: "player.wounds = 0, not player.staggered", die: }
    - {for: thing in target, if: thing is not part, hand_over: thing to target.parent}
    - spill_contents: target
    - remove: target
    - raise: defeat for target

  run_fights():
    - for: who in every('hostile')
      if: who in here and who != player and is_awake(who) and player.strength
      strike: who, player, weapon_of(who)
    - for: who in every('unconscious')
      set: who.turns_out += 1
      if: who.turns_out > 3 and who.parent
      set_right: who
    - for: who in every('wounds')
      set: who.turns_healing += 1
      if: who.turns_healing >= healing_turns
      then: {set: "who.wounds -= 1, who.turns_healing = 0"}

  set_right(who):
    - set: not who.unconscious
    - {if: visible(who), tell: comes_round(who)}
    - raise: recover for who

actions:
  attack:
    touches: noun
    holds: second
    validate:
      - {if: not noun.strength or not actor.strength, refuse: attack_cannot}
      - {if: second and second is not weapon, refuse: not_weapon}
    execute:
      - {if: actor == player, set: "noun.hostile, not noun.asleep"}
      - strike: actor, noun, second or weapon_of(actor)
  diagnose: {free: true, report: {tell: player.wounds and diagnose_wounded or diagnose_well}}
