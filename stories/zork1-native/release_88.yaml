# Release 88, of 1984. This file is laid over the rest of the port when that is the story. Its
# smaller differences are where the other files test the library's `early`.
borrow:
  only_release: 88
  story:
    serial: "840726"
    sha256: 158f1f63b1302591bbce30e1ec23b17909d2a66e39403ed14593a75280b1e7f9

  attributes: {ruined: 18, container: 19, lit: 20, edible: 21, drinkable: 22, door: 23, climbable: 24}

  strings:
    you_kill: {random: [~fhay8b noun ~p3rc9u second ~lt9a1w, ~or8li6 noun ~me8szy, ~d4jpn8 noun ~aad20x]}
    prospect_4: ~kq09ms
    thief_picks_pocket: ~375gw3
    thief_picks_room: ~375gw3
    thief_takes_stiletto: ~don0zo
    death_banner: ~qh6fi8
    rainbow_gives_way: ~zz6p5k
    troll_hesitates: {random: [~138044, ~6suq8k]}
    troll_finishes: {random: [~jxvtor]}
    thief_hesitates: {random: [~xq2pg3, ~vooipl, ~aoyoyl]}
    thief_finishes: {random: [~mjofel, ~lor5yd]}
    bolt_by_hand: ~ubwedy
    switch_by_hand: ~o3gxi2

  lacks: [not_in_forest, no_tree_to_climb, granite_solid]

rules:
  # Whatever is said is then taken for a command.
  - {instead: say, when: next_word, then: stop}

things:
  troll:
    blows_to_helpless: {hesitate: troll_hesitates, kill: troll_finishes}
  thief:
    blows_to_helpless: {hesitate: thief_hesitates, kill: thief_finishes}
  bolt:
    rules: [{instead: turn, when: not second, tell: bolt_by_hand}]
  machine_switch:
    rules: [{instead: turn, when: not second, tell: switch_by_hand}]

procedures:
  # A player who is knocked out lies helpless until killed. The story draws for how many rounds that
  # is to last, but never counts them down.
  villains_strike:
    - let: helpless = false
    - let: again = true
    - while: again
      do:
        - set: not again
        - for: villain in villains
          if: villain is hostile and not raise(occupied, villain)
          let: result = strike_player(villain, helpless)
          do:
            - {if: "result == 'kill'", return: none}
            - {if: "result == 'knockout'", let: rounds = random(3), set: helpless}
            - set: again = helpless and vigour() > 0

  show_thief:
    first:
      - {if: stiletto in thief, tell: thief_appears}
      - if: stiletto in player
        move_first: stiletto to thief
        set: stiletto.scenery
        write: "{thief_takes_stiletto}"
      - return: false
    return: true

  # It leaves even his bag and stiletto behind.
  dropped_in_fright: {return: children(thief)}

  repeating: {return: doing(again)}
