# The Engravings Room, and the old man who shows its secret door to whoever feeds him.
flags: [old_man_awake, old_man_gone]

rooms:
  engravings_room:
    description:
      - tell: engravings_view
      - first:
          - {if: secret_door is open, tell: beyond_secret_door}
          - {if: secret_door is not hidden, tell: secret_door_outline}
    rules:
      - {on: enter, when: odds(30) and not old_man_gone, move_first: old_man to self}

things:
  runes: {rules: [{instead: [examine, read], tell: read_runes}]}

  secret_door:
    rules:
      - instead: open
        when: self is not open
        say: "{secret_door_opens}{beyond_secret_door}"
        set: self.open

  old_man:
    appearance: {tell: old_man_watching if old_man_awake else old_man_sleeping}
    rules:
      - instead: give
        as: second
        first:
          - {if: not old_man_awake, tell: give_to_sleeper}
          - if: noun == bread
            tell: old_man_eats
            set: not secret_door.hidden, old_man_gone
            do: [{remove: bread}, {remove: self}]
          - tell: old_man_wants_bread if bread in player else old_man_refuses
      - {instead: examine, tell: examine_old_man if old_man_awake else examine_sleeper}
      - {instead: listen, tell: listen_old_man if old_man_awake else listen_sleeper}
      - instead: [hello, tell, reply]
        tell: old_man_nods if old_man_awake else old_man_sleeps_on
        if: not doing(hello)
        then: drop_line
      - {instead: [shake, wake], tell: old_man_wakes, set: old_man_awake, start: doze_timer after 3}
      - {instead: [attack, destroy], tell: old_man_vanishes, set: old_man_gone, remove: self}

  doze_timer:
    kind: timer
    rules:
      - on: due
        set: not old_man_awake
        first:
          - {if: old_man in here, tell: old_man_dozes}
          - continue
