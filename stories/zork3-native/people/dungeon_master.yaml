# The dungeon master, who opens his door to someone dressed as he is, and then takes orders.
flags:
  - admitted
  - master_met
  - master_left_behind  # At the door of a cell.

tables:
  regalia: [amulet, book, hood, cloak, ring, key, staff]
  progress: [progress_0, progress_1, progress_2, progress_3, progress_4, progress_5, progress_6]

rooms:
  narrow_corridor:
    description: "{narrow_corridor_view}{state_of(dungeon_door)}."
    rules:
      - {on: enter, when: not master_met, set: master_met, start: follow_timer}

things:
  barred_window:
    rules:
      - {instead: open, tell: open_barred_window}
      - {instead: look_inside, tell: look_in_barred_window}

  dungeon_door:
    rules:
      - {instead: [open, close], tell: dungeon_door_fast}
      - instead: knock
        when: here == dungeon_entrance
        do:
          - write: "{master_answers}{master_sees_through if invisible}"
          - let: worn = count(regalia, it in player)
          - if: worn == count(regalia)
            tell: master_welcomes
            travel: narrow_corridor
            set: admitted
            else:
              say: "{master_appraises}{progress[worn + 1]}{master_dismisses}"
              travel: button_room, true

  master:
    rules:
      - {instead: any, as: [actor, second, noun], when: actor == self, then: obey_order}
      - {instead: examine, tell: examine_master}
      - {instead: [attack, destroy], when: actor == player, perish: crumbled}
      - {instead: take, tell: take_master}
      - {instead: give, as: second, tell: give_to_master}

  # The name by which he is spoken of, or to, from another room.
  distant_master:
    rules:
      - instead: any
        when: here in [lost_cell, hidden_cell]
        first:
          - {if: "not doing(tell, reply, hello)", tell: master_far_away}
          - {tell: master_out_of_earshot, if: not doing(hello), then: drop_line}
      - {instead: tell, when: admitted, set: noun = master, then: continue}
      - {instead: tell, when: not admitted, tell: master_absent, then: drop_line}
      - instead: examine
        when: here in [cell, north_corridor] and master in parapet
        tell: master_on_parapet
      - {instead: any, when: not doing(tell), tell: master_absent}

  follow_timer:
    kind: timer
    rules:
      - on: due
        first:
          - {if: master in room_of(actor), then: continue}
          - if: here not in [cell, lost_cell]
            tell: master_rejoins if master_left_behind else master_follows
            set: not master_left_behind
            move_first: master to here
          - {if: master_left_behind, then: continue}
          - {tell: master_hangs_back, set: master_left_behind}

# Once he has sent the player away, these words bring the player back.
rules:
  - instead: say
    when: dungeon_entrance is touched and next_words[1] == 'frotz' and next_words[2] == 'ozmoo'
    then: drop_line
    first:
      - {if: here == engravings_room, then: newline, travel: dungeon_entrance}
      - tell: nothing_happens

procedures:
  obey_order:
    - let: post = master.parent
    - first:
        - {if: doing(follow) and post != player.parent, tell: master_says_come}
        - {if: doing(follow), start: follow_timer, tell: master_will_follow}
        - {if: "doing(stay, wait)", cancel: follow_timer, tell: master_will_stay}
        - if: doing(go) and post == north_corridor and noun == north
          tell: master_at_parapet
          then: go_to_parapet
        - if: >-
            doing(go) and (post == north_corridor and noun in [south, entering]
            or post == south_corridor and noun in [north, entering])
          tell: master_shuns_cell
        - {if: "doing(go, head_for)", tell: master_stays_put}
        - {if: doing(walk_to) and noun == parapet_view, tell: master_agrees, then: go_to_parapet}
        - {if: doing(take), tell: master_takes_nothing}
        - {if: doing(open) and noun == dungeon_door, tell: master_angered}
        - if: doing(push, turn, spin, open, close, attack, walk_to)
          tell: master_obliges
          then: continue
        - tell: master_declines

  go_to_parapet: {move_first: master to parapet, cancel: follow_timer}
