# Fighting. A blow's result is drawn from a row of nine, chosen by the two sides' strengths, and
# then its wording is drawn from the striker's lines for that result.
variables:
  parrying_with: none  # The player's weapon, for a villain's lines to name.

tables:
  villains: [troll, thief]
  blades: [stiletto, axe, sword, knife, rusty_knife]
  # Against a defence of 1 or of 2, by the strength of the attack.
  against_weak:
    - - [miss, miss, miss, miss, stagger, stagger, knockout, knockout, kill]
      - [miss, miss, miss, stagger, stagger, knockout, knockout, kill, kill]
      - [miss, miss, stagger, stagger, knockout, knockout, kill, kill, kill]
    - - [miss, miss, miss, miss, miss, stagger, stagger, nick, nick]
      - [miss, miss, miss, stagger, stagger, nick, nick, nick, knockout]
      - [miss, miss, stagger, stagger, nick, nick, nick, knockout, kill]
      - [miss, stagger, stagger, nick, nick, nick, knockout, kill, kill]
  # Against more, by the attack's margin: from two weaker to two stronger.
  against_strong:
    - [miss, miss, miss, miss, miss, stagger, stagger, nick, nick]
    - [miss, miss, miss, miss, stagger, stagger, nick, nick, gash]
    - [miss, miss, miss, stagger, stagger, nick, nick, nick, gash]
    - [miss, miss, stagger, stagger, nick, nick, nick, gash, gash]
    - [miss, stagger, stagger, nick, nick, nick, nick, gash, gash]
  damage: {nick: 1, gash: 2}
  player_blows:
    miss: you_miss
    knockout: you_knock_out
    kill: you_kill
    nick: you_nick
    gash: you_gash
    stagger: you_stagger
    disarm: you_disarm
  wounds: [wounded_1, wounded_2, wounded_3, wounded_4]
  prospects: [prospect_0, prospect_1, prospect_2, prospect_3, prospect_4]

properties:
  blows_to_helpless: {type: any, about: Only release 88 strikes a player who is knocked out.}

events:
  provoked: {}   # Handled if the villain starts a fight.
  occupied: {}   # Handled if he has something else to do than strike.
  knocked_out: {}
  roused: {}
  slain: {}

rules:
  - {instead: wake, when: noun is alive and noun.strength < 0, tell: wake_sleeper, rouse: noun}

actions:
  diagnose:
    execute:
      - enrol: healing_timer
      - let: hurts = healing_timer.running and 0 - player.strength
      - if: hurts
        write: "{you_have}{wounds[min(hurts, 4)]}"
        say: "{cure_in}{30 * (hurts - 1) + healing_timer.remaining}{many_moves}"
        else: {tell: in_good_health}
      - say: "{prospect_start}{prospects[min(vigour(), 4) + 1]}."
      - {if: deaths, tell: deaths == 1 and killed_once or killed_twice}

things:
  fight_timer:
    kind: timer
    rules:
      - on: due
        when: player is not ghost
        do:
          - {if: "not count(villains, wants_to_fight(it))", then: continue}
          - villains_strike

  healing_timer:
    kind: timer
    rules:
      - on: due
        set: player.strength = min(player.strength + 1, 0)
        first:
          - {if: player.strength == 0, set: load_limit = 100, pause: self}
          - {set: "load_limit = min(load_limit + 10, 100)", start: self after 30}

procedures:
  full_vigour: {return: 2 + score / 70}
  vigour: {return: full_vigour() + player.strength}
  blade_of(fighter): {return: "first(children(fighter), it in blades)"}

  # Asking this uses up the thief's distraction.
  prowess(villain, weapon):
    - let: power = villain.strength
    - {if: power < 0, return: power}
    - {if: villain is engrossed, set: "power = min(power, 2), not villain.engrossed"}
    - return: weapon == villain.fears and max(power - 1, 1) or power

  blow(attack, defence):
    - {if: defence > 2, return: "against_strong[max(min(attack - defence, 2), -2) + 3][random(9)]"}
    - return: against_weak[defence][min(attack, defence + 2)][random(9)]

  wants_to_fight(villain):
    first:
      - if: villain not in here or villain is hidden
        do:
          - {if: villain is hostile, raise: occupied for villain}
          - set: not villain.engrossed, not villain.staggered, not villain.hostile, not player.staggered
          - rouse: villain
      - {if: villain is engrossed, set: not villain.engrossed}
      - {if: villain.strength >= 0, return: "villain is hostile or raise(provoked, villain)"}
      - {if: villain.waking_odds and odds(villain.waking_odds), set: villain.waking_odds = 0, rouse: villain}
      - set: villain.waking_odds += 25

  rouse(villain):
    if: villain.strength < 0
    set: villain.strength = 0 - villain.strength
    raise: roused for villain

  villains_strike:
    for: villain in villains
    if: villain is hostile and not raise(occupied, villain)
    # The story draws for how long the player is out, and never uses it.
    then: {if: "strike_player(villain) == 'knockout'", let: rounds = random(3)}

  # Returns the blow's result, or 'kill' if the player dies of it.
  strike_player(villain, helpless?):
    - set: not player.staggered
    - {if: villain is staggered, tell: villain_recovers(villain), set: not villain.staggered, return: none}
    - let: attack = prowess(villain, wielded)
    - let: defence = vigour()
    - {if: defence <= 0, return: none}
    - set: parrying_with = blade_of(player)
    - let: result = blow(attack, defence)
    - {if: helpless, set: "result = result == 'stagger' and 'hesitate' or 'kill'"}
    - {if: "result == 'stagger' and parrying_with and luck(25)", set: "result = 'disarm'"}
    - tell: (helpless and villain.blows_to_helpless or villain.blows)[result]
    - first:
        - {if: "result == 'kill'", set: defence = 0}
        - {if: "result == 'stagger'", set: player.staggered}
        - if: damage[result]
          set: defence -= damage[result]
          then: {if: load_limit > 50, set: "load_limit -= 10 * damage[result]"}
        - if: result == 'disarm'
          move_first: parrying_with to here
          then: {if: blade_of(player), tell: spare_weapon}
    - set: player.strength = max(defence, 1) - full_vigour()
    - {if: defence < full_vigour(), start: healing_timer after 30}
    - {if: defence <= 0, die: killed_in_fight, return: "'kill'"}
    - return: result

  strike_villain:
    - set: noun.hostile
    - {if: player is staggered, set: not player.staggered, tell: still_staggered, return: none}
    - let: defence = prowess(noun, second)
    - let: blade = blade_of(noun)
    - let: result = 'kill'
    - if: blade and defence > 0
      do:
        - set: result = blow(max(vigour(), 1), defence)
        - {if: "result == 'stagger' and odds(25)", set: "result = 'disarm'"}
        - tell: player_blows[result]
      else: {say: "{sentence_start}{defence < 0 and (blade or not early) and foe_unconscious or foe_unarmed} {foe_defenceless}"}
    - set: noun.strength = result != 'kill' and max(defence - damage[result], 0) or 0
    - first:
        - if: noun.strength == 0
          set: not noun.hostile
          tell: villain_dies
          vanish: noun
          raise: slain for noun
        - {if: "result == 'knockout'", set: "noun.strength = 0 - defence, abandoned", raise: knocked_out for noun}
        - {if: "result == 'stagger'", set: noun.staggered}
        - {if: "result == 'disarm'", loosen: blade, set: that = blade}

  # A villain's weapon is part of him while he has it, and a thing like any other once he has not.
  loosen(blade): {move_first: blade to here, set: "not blade.scenery, blade.weapon"}

kinds:
  villains_blade:
    rules:
      - {instead: take, when: self in self.owner and self.owner in here, tell: blade_withheld}
      - {instead: take, when: self.owner in here and not (self == axe and troll_gone), tell: blade_too_hot}

traits:
  engrossed: {}
