# The dragon follows whoever keeps him angry enough, and can be led to the glacier.
flags: [ice_melted]

variables:
  anger: 0  # It falls by two each turn. Above six, he attacks.
  dragon_last_in: dragon_room

tables:
  too_far_for_dragon: [carousel_room, tiny_room, ravine_ledge, fresco_room]

rooms:
  ice_room:
    view: [{tell: ice_room_view}, {if: ice_melted, tell: steaming_passage}]

things:
  glacier:
    rules:
      - {instead: melt, tell: melt_glacier}

  dragon:
    rules:
      - {instead: any, start: dragon_timer, then: continue}
      - {instead: [tell, reply, hello], then: end_speech, tell: talk_to_dragon, set: anger += 2}
      - {instead: examine, tell: examine_dragon, set: anger += 1}
      - instead: [attack, destroy, kick, switch_on]
        tell: dragon_unmoved if doing(switch_on) or doing(attack) and not second else dragon_annoyed
        set: anger += 4
      - instead: give
        as: second
        set: anger += 1
        first:
          - {if: noun is treasure, move_first: noun to chest, tell: dragon_hoards_gift}
          - {if: is_bomb(noun), set: anger += 2, remove: brick, tell: dragon_eats_bomb}
          - tell: dragon_refuses

  dragon_timer:
    kind: timer
    rules:
      - on: due
        first:
          - {if: anger > 6, then: breathe_fire}
          - if: player in dragon_room and dragon not in dragon_room
            move_first: dragon to dragon_room
            tell: dragon_doubles_back
            die: crushed_by_dragon if spell == fireproof else burnt_sneaking
          - {if: anger > 0, then: pursue}
          - {if: odds(50) and dragon in here, tell: dragon_bored}
          - then: dragon_goes_home
            first:
              - {if: here == ice_room, tell: dragon_gone}
              - {if: here == dragon_last_in, say: "{dragon_loses_interest}{dragon_wanders if here != dragon_room}"}
        set: dragon_last_in = dragon.parent, anger = max(anger - 2, 0)

procedures:
  breathe_fire:
    - write: "{dragon_yawns}"
    - if: spell == fireproof
      tell: fire_harmless
      else: [dragon_goes_home, {die: incinerated}]

  # He finds the player at any distance, but not inside a vehicle.
  pursue:
    first:
      - {if: player not in here, then: {if: odds(25), then: dragon_goes_home}}
      - if: here in too_far_for_dragon
        do: [{if: odds(25), then: dragon_goes_home}, {tell: dragon_stops}]
      - if: here == ice_room
        do:
          - newline
          - tell: dragon_melts_ice
          - {remove: dragon, move_first: dead_dragon to deep_ford}
          - {remove: glacier, pause: dragon_timer, award: 5, set: ice_melted}
      - {if: here == dragon_last_in, tell: dragon_watches}
      - {move_first: dragon to here, tell: dragon_follows}

  dragon_goes_home: {if: not ice_melted, move_first: dragon to dragon_room, set: anger = 0, pause: dragon_timer}
