# The dead walk west through the three spheres to the black one, whose demon sends them back twice.
flags: [dead]

variables:
  deaths: 0

tables:
  inner_bank: [vault, depository, office, small_room]

kinds:
  mist:
    kind: room
    view: [{describe_mist: self}]

rooms:
  red_mist: {kind: mist, properties: {within: red_sphere, colour: red_word, to_west: blue_word}}
  blue_mist: {kind: mist, properties: {within: blue_sphere, colour: blue_word, to_west: white_word}}
  white_mist: {kind: mist, properties: {within: clear_sphere, colour: white_word, to_west: black_word}}

  black_mist:
    rules:
      - on: enter
        do:
          - write: "{black_mist_view}"
          - {if: demon in pentagram_room, tell: black_mist_empty, then: game_over}
          - tell: face_appears
          - {if: deaths >= 3, tell: face_gives_up, then: game_over}
          - {tell: face_sends_back, set: not dead, travel: barrow}

things:
  enclosing_sphere:
    rules:
      - {instead: [look_inside, examine], describe_mist: here}
      - {instead: destroy, tell: break_sphere}

actions:
  diagnose:
    execute:
      - tell: health_dead if dead else spell.symptom or health_perfect
      - {if: deaths, say: "{killed_before}{[once_word, twice_word][deaths] or often_word}"}

procedures:
  die(cause):
    - {tell: cause, set: abandoned}
    - if: actor != player
      do: [{write: "{other_death_banner}"}, {remove: actor}, end_orders, {return: none}]
    - note_death
    - {award: -10, write: "{death_banner}"}
    - set: dead, deaths += 1, spell = none, not player.bewitched
    - move_first: player to here
    - {tell: second_chance, then: newline}
    - {for: room in every('mist'), set: not room.touched}
    - scatter
    - {travel: red_mist, then: drop_line}
    - for: "timer in [stranded_timer, ledge_timer, appointment_timer, patience_timer, banker_timer]"
      pause: timer
    - {then: dragon_goes_home, pause: match_timer}

  scatter:
    - {if: lamp in player, move_first: lamp to barrow}
    - for: thing in player
      first:
        - {if: "thing in [bills, portrait] and here in inner_bank", move_first: thing to here}
        - {if: needed_to_win(thing), move_first: thing to carousel_room}
        - {if: thing is treasure, move_first: thing to cabinet}
        - move_first: thing to gazebo_room

  describe_mist(room):
    - tell: mist_view(room)
    - tell: mist_strain
    - first:
        - {if: room.within is touched, tell: only_darkness}
        - {if: room == red_mist, tell: blurred_closet}
        - {if: room == blue_mist, tell: blurred_dreary_room}
        - say: "{blurred_aquarium}{blurred_serpent if serpent in aquarium and odds(25)}"
