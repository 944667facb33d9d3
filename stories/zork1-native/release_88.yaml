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
    bolt_by_hand: ~ubwedy
    switch_by_hand: ~o3gxi2

  lacks: [not_in_forest, no_tree_to_climb, granite_solid]

things:
  bolt:
    rules: [{instead: turn, when: not second, tell: bolt_by_hand}]
  machine_switch:
    rules: [{instead: turn, when: not second, tell: switch_by_hand}]

procedures:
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
