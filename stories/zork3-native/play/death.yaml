# The player may die three times, and is sent back to the Endless Stair. Some deaths are final.
variables:
  deaths: 0

tables:
  lost_property: [junction, barren_area, damp_passage, creepy_crawl, tight_squeeze, foggy_room,
                  dead_end]
  beyond_the_lake: [dark_place_1, dark_place_2, key_room, aqueduct_top, high_arch]

texts:
  # The story means this to be empty, and prints the string that follows it in memory.
  play_person_end: "{pushing}"

procedures:
  die(cause):
    - set: sword_glow = 0, own_strength = 5, figure_strength = 5, abandoned
    - tell: cause
    - if: actor != player
      write: "{other_died}"
      remove: actor
      then: end_orders
      return: none
    - note_death
    - {if: year != 948, then: [quit, halt]}
    - write: "{death_banner}"
    - set: deaths += 1
    - {if: deaths > 3, tell: died_too_often, then: [quit, halt]}
    - tell: second_chance
    - move_first: current_lamp to endless_stair
    - {if: key in player and here in beyond_the_lake, move_first: key to key_room}
    - newline
    - travel: endless_stair
    - drop_line
    - {for: thing in player, move_first: "thing to lost_property[random(count(lost_property))]"}
    - {for: "timer in [man_leaves, man_returns, visit_timer, follow_timer]", pause: timer}

  perish(cause): [note_death, {write: "{cause}{final_banner}"}, game_over]
