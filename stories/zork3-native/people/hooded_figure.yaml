# The Land of Shadow, and the duel there. The hood comes off only at the figure's last point of
# strength; one more blow kills it, and the hood and cloak are lost.
flags: [duelling, figure_gone]

variables:
  own_strength: 5
  figure_strength: 5
  blocked_way: none

tables:
  own_health: [own_health_1, own_health_2, own_health_3, own_health_4, own_health_5]
  figure_health: [figure_health_1, figure_health_2, figure_health_3, figure_health_4, figure_health_5]

kinds:
  shadowland:
    kind: room
    rules:
      - {instead: go, as: holder, when: noun == blocked_way, tell: way_blocked}
      - on: turn_end
        do:
          - {if: hooded_figure not in here, set: blocked_way = none, remove: hooded_figure}
          - first:
              - {if: figure_gone, then: stop}
              - {if: hooded_figure in here, then: {if: odds(30) and not duelling, then: start_duel}}
              - {if: odds(30), tell: footsteps}
              - {if: odds(30) and light and figure_strength > 3, then: figure_arrives}

rooms:
  shadow_1: {kind: shadowland}
  shadow_2: {kind: shadowland}
  shadow_3: {kind: shadowland}
  shadow_4: {kind: shadowland}
  shadow_5: {kind: shadowland}
  shadow_6: {kind: shadowland}
  shadow_7: {kind: shadowland}
  shadow_8: {kind: shadowland}
  creepy_crawl: {rules: [{on: turn_end, set: blocked_way = none}]}

things:
  hooded_figure:
    appearance:
      - {if: not blocked_way, then: block_a_way}
      - write: "{figure_stands}"
      - tell: figure_blocks if figure_strength > 3 else figure_stands_aside
      - say: "{the_hooded_figure}{figure_health[figure_strength]}"
    rules:
      - {instead: give, as: second, tell: give_to_figure}
      - {instead: hello, tell: figure_silent}
      - {instead: [tell, reply], tell: figure_silent, then: drop_line}
      - {instead: attack, when: second != sword, tell: attack_figure_feebly, then: start_duel}
      - {instead: attack, earn: sword, do: [{if: not duelling, then: start_duel}, strike_figure]}

  hood:
    rules:
      - {instead: look_under, when: self in hooded_figure, tell: look_under_hood}
      - instead: [take, put]
        when: self in hooded_figure
        first:
          - {if: figure_strength > 2, tell: hood_out_of_reach}
          - {if: figure_strength == 2, tell: forced_back}
          - do:
              - {tell: unhooded, remove: hooded_figure}
              - move_first: self to player
              - move_first: cloak to here
              - set: figure_gone, not self.scenery, not cloak.scenery

  cloak:
    rules:
      - {instead: look_under, when: self in hooded_figure, tell: look_under_cloak}
      - {instead: take, when: self in hooded_figure, tell: cloak_fastened}

  duel_timer:
    kind: timer
    rules:
      - on: due
        do:
          - if: not duelling or hooded_figure not in here
            cancel: self
            set: not duelling
            then: continue
          - {if: sword not in player, move_first: sword to player, tell: sword_leaps}
          - figure_strikes

  healing_timer:
    kind: timer
    rules:
      - on: due
        set: own_strength = min(own_strength + 1, 5), figure_strength = min(figure_strength + 1, 5)
        then: [{if: own_strength + figure_strength < 10, set: self.remaining = 10}, continue]

actions:
  diagnose: {execute: {tell: "own_health[own_strength]"}}

procedures:
  block_a_way:
    - let: ways = filter(keys(here.exits), it not in [up, down])
    - set: blocked_way = ways[random(count(ways))]

  figure_arrives:
    - block_a_way
    - tell: figure_appears
    - {move_first: hooded_figure to here, earn: hooded_figure}
    - if: sword not in player
      move_first: sword to player
      tell: sword_returns if sword_drawn else sword_arrives
      set: sword_drawn

  start_duel: [{set: duelling}, {start: healing_timer after 10}, {start: duel_timer}]

  lands_blow(strength): {return: odds(10 * strength + 10)}

  strike_figure:
    first:
      - if: not lands_blow(own_strength)
        tell: figure_parries if figure_strength == 1 else you_miss
      - let: heavy = not odds(85)
        first:
          - if: figure_strength == 1
            tell: figure_dies
            remove: hooded_figure
            set: figure_gone, blocked_way = none
          - set: figure_strength = max(1, figure_strength - (2 if heavy else 1))
            tell: you_hit_hard if heavy else you_hit
            say: "{the_figure}{figure_health[figure_strength]}"

  figure_strikes:
    first:
      - if: not lands_blow(figure_strength) or figure_strength == 1
        tell: figure_too_weak if figure_strength < 3 else figure_misses
      - if: odds(90)
        first:
          - {if: own_strength == 1, tell: figure_spares_you}
          - {set: own_strength -= 1, tell: figure_hits}
      - {if: own_strength <= 2, die: slain_by_figure}
      - {set: own_strength -= 2, tell: figure_hits_hard}
