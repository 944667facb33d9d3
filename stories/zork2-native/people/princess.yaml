# Once woken, the princess walks from the dragon's lair to the gazebo, and rewards whoever is there.
flags: [princess_awake, chest_tried, marble_door_open]

variables:
  leg: 1            # Of her walk.
  her_trail: none   # The way that the player has just seen her go.

tables:
  her_walk:
    - {way: south, to: dragon_room, from: north}
    - {way: east, to: ledge_end, from: west}
    - {way: east, to: ravine_ledge, from: west}
    - {way: down, to: deep_ford}
    - {way: south, to: marble_hall, from: north}
    - {way: east, to: stream_path, from: west}
    - {way: east, to: formal_garden, from: west}
    - {way: north, to: north_garden, from: south}
    - {way: inward, to: gazebo_room}

things:
  princess: &princess
    rules:
      - {instead: any, enrol: princess_timer, then: continue}
      - instead: follow
        first:
          - {if: princess in room_of(actor), tell: princess_still_here}
          - {if: her_trail, stray: her_trail}
          - tell: princess_lost
      - {instead: any, when: princess not in room_of(actor), tell: no_princess}
      - instead: [attack, destroy, molest]
        remove: princess
        write: "{princess_screams}{wizard_turns if wizard in here else wizard_unrolls}"
        die: wizard_avenges
      - instead: [tell, reply, hello, wake, kiss, examine, rub]
        then: end_speech
        if: princess in dragons_lair and not princess_timer.running
        set: princess_awake, princess.description = princess_standing
        start: princess_timer after 2
        tell: princess_wakes
        else: {say: "{princess_gazes}{her_goal()}."}
      - {instead: any, when: not princess_awake, tell: princess_entranced}
  distant_princess: *princess

  chest:
    rules:
      - instead: open
        when: not chest_tried
        set: chest_tried
        let: startled = princess in here and not princess_awake
        do:
          - if: odds(25)
            do: [{try: open noun}, {if: startled, tell: lid_startles}]
            else: {say: "{chest_sticks}{rummaging_startles if startled}"}
          - {if: startled, try: wake princess}

  princess_timer:
    kind: timer
    rules:
      - on: due
        do:
          - walk_on: her_walk[leg]
          - if: princess in gazebo_room
            pause: self
            start: reward_timer after 6
            else: {set: leg += 1, start: "self, 1 if odds(75) else 2"}

  reward_timer:
    kind: timer
    rules:
      - on: due
        remove: princess
        if: here in [gazebo_room, north_garden]
        do:
          - move_first: rose to player
          - {move_first: gold_key to player, set: "not gold_key.scenery, not gold_key.shy"}
          - collect_points: gold_key
          - tell: princess_rewards
        else: [{move_first: rose to gazebo_room}, continue]

procedures:
  her_goal:
    - {if: here == gazebo_room, return: garden_word}
    - {if: here == north_garden, return: gazebo_word}
    - {if: here == ravine_ledge, return: ledge_word}
    - return: her_walk[leg].way

  walk_on(stage):
    - let: seen_leaving = player in princess.parent
    - move_first: princess to stage.to
    - set: her_trail = stage.way if seen_leaving
    - first:
        - {if: stage.to == stream_path and seen_leaving, set: marble_door_open, tell: princess_opens_wall}
        - {if: stage.to == stream_path and princess in here, set: marble_door_open, tell: princess_from_wall}
        - if: seen_leaving and stage.to == gazebo_room
          say: "{princess_enters_gazebo}{past_debris if gazebo_room is ruined}."
        - {if: seen_leaving and stage.to == deep_ford, tell: princess_climbs_away}
        - {if: seen_leaving, tell: princess_goes(stage)}
        - {if: princess not in here, return: none}
        - {if: here == gazebo_room, tell: princess_joins}
        - {if: here == deep_ford, tell: princess_climbs_down}
        - tell: princess_comes(stage)
