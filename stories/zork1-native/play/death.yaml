# The player may die twice and go on: as a ghost, after having seen the altar, or else in the forest.
variables:
  deaths: 0

tables:
  open_air: [west_of_house, north_of_house, behind_house, south_of_house, forest_west, forest_east,
             forest_south, forest_path, east_clearing, grating_clearing, canyon_view]
  stopped_by_death: [bell_timer, prayer_timer, cyclops_timer, lamp_timer, candle_timer, sword_timer,
                     songbird_timer, match_timer]

procedures:
  die(cause):
    - note_death
    - set: actor = player
    - {if: player is ghost, tell: died_while_dead, then: game_over}
    - tell: cause
    - {if: mirror_broken, tell: bad_luck}
    - award: -10
    - write: "{death_banner}"
    - move_first: player to here
    - {if: deaths == 2, tell: died_too_often, then: game_over}
    - set: deaths += 1
    - if: altar_room is touched
      do: [{tell: become_ghost}, newline, {set: "player.ghost, troll_gone"}, {travel: hades_gate}]
      else: [{tell: second_chance}, newline, {travel: forest_west}]
    - set: not trap_door.touched
    - drop_line
    - scatter
    - {for: timer in stopped_by_death, pause: timer}
    - set: not matchbook.lit, abandoned = not early

  # Each treasure is left in a dark room, at or after the last one's. The rest lie about outside.
  scatter:
    - {if: lamp in player, move_first: lamp to living_room}
    - {if: coffin in player, move_first: coffin to egyptian_room}
    - set: sword.worth = 0
    - let: room = room_after(none)
    - for: thing in player
      first:
        - if: thing.worth > 0
          do:
            - {while: not (room is dry and room is not lit and odds(50)), set: room = room_after(room)}
            - move_first: thing to room
        - move_first: thing to open_air[random(count(open_air))]

  repeating: {return: false}

  room_after(room): {return: "room.next_room or first(every('room'))"}

traits:
  ghost:
    rules:
      - {instead: go, as: actor, when: here == timber_room and noun == west, tell: ghost_barred}
      - {instead: [attack, destroy, wake, swing], as: actor, tell: ghost_attack}
      - instead: [open, close, eat, drink, inflate, deflate, turn, burn, tie, untie, rub]
        as: actor
        tell: ghost_unable
      - {instead: wait, as: actor, tell: ghost_wait}
      - {instead: switch_on, as: actor, tell: ghost_light}
      - {instead: score, as: actor, tell: ghost_score}
      - {instead: take, as: actor, tell: ghost_take}
      - {instead: [drop, throw, inventory], as: actor, tell: ghost_possessions}
      - {instead: diagnose, as: actor, tell: ghost_health}
      - instead: look
        as: actor
        do:
          - tell: ghost_sight
          - {if: here is not lit, tell: ghost_glow}
          - newline
          - continue
      - instead: pray
        as: actor
        when: here == altar_room
        set: not player.ghost, not lamp.hidden, troll_gone = troll not in troll_room
        do: [{tell: resurrection}, newline, {travel: forest_west}]
      - {instead: pray, as: actor, tell: ghost_prayer}
      - instead: any
        as: actor
        when: not doing(go, look, verbose, brief, superbrief, version, save, restore, restart, quit) and not repeating()
        tell: ghost_anything
        set: abandoned
