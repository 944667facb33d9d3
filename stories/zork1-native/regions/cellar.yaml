# Under the house: the cellar, the gallery and studio, and the maze.
kinds:
  # A bag or box that is never opened.
  hoard:
    rules:
      - {instead: [open, close], say: "{sentence_start}{self.contents_word}{hoard_safe}"}
      - {instead: [look_inside, examine], say: "{hoard_lots}{self.contents_word}{hoard_lots_end}"}
      - {instead: put, as: second, tell: hoard_spoilt}

rooms:
  cellar:
    description: "{cellar_view}"
    rules:
      - on: enter
        when: trap_door is open and trap_door is not touched
        set: not trap_door.open, trap_door.touched
        tell: trap_door_slams
        then: newline

  studio:
    exits:
      up:
        to: kitchen
        special: true
        when: lamp in player and count(children(player)) <= 2
        blocked: "{children(player) and chimney_too_laden or chimney_empty_handed}"
        do: {if: trap_door is not open, set: not trap_door.touched}

  maze_2: {exits: {down: {to: maze_4, special: true, do: warn_of_one_way}}}
  maze_7: {exits: {down: {to: dead_end_1, special: true, do: warn_of_one_way}}}
  maze_9: {exits: {down: {to: maze_11, special: true, do: warn_of_one_way}}}
  maze_12: {exits: {down: {to: maze_5, special: true, do: warn_of_one_way}}}

things:
  crack:
    rules:
      - {instead: go_through, tell: enter_crack}

  painting:
    rules:
      - {instead: destroy, set: noun.worth = 0, then: {set: noun.description = ruined_painting}, tell: ruin_painting}

  mentioned_door:
    rules:
      - {instead: [open, close], tell: studio_door_stuck}
      - {instead: go_through, try: go south}

  mentioned_paint:
    rules:
      - {instead: destroy, tell: chip_paint}

  skeleton:
    rules:
      - instead: [take, rub, move, push, raise, lower, attack, kick, kiss]
        tell: skeleton_curse
        do: [{rob: "here, land_of_the_dead, 100"}, {rob: "player, land_of_the_dead"}]

  rusty_knife:
    rules:
      - {instead: take, when: sword in player, tell: sword_warns_of_knife, then: continue}
      - instead: [attack, swing]
        when: second and self == (doing(swing) and noun or second)
        vanish: self
        die: knife_turns

  coins: {kind: hoard, properties: {contents_word: coins_word}}
  trunk: {kind: hoard, properties: {contents_word: jewels_word}}

procedures:
  warn_of_one_way: [{tell: one_way_passage}, newline]
