# The sword, which leaves its stone only for the duel, and glows when someone is near.
flags: [sword_drawn]

variables:
  sword_glow: 0

things:
  stone:
    appearance: {say: "{stone_stands}{sword_in_stone if not sword_drawn}"}
    rules:
      - {instead: [open, close], tell: open_stone}
      - {instead: put, as: second, tell: put_in_stone}
      - {instead: [move, take, push], as: noun, tell: move_stone}
      - {instead: look_under, tell: look_under_stone}

  sword:
    rules:
      - {instead: [take, move], when: not sword_drawn, tell: not_arthur if odds(10) else sword_stuck}
      - {instead: take, start: sword_timer, then: continue}

  sword_timer:
    kind: timer
    rules:
      - on: due
        first:
          - {if: sword not in player, pause: self, then: continue}
          - let: glow = danger(room_of(actor))
            first:
              - {if: glow == sword_glow, then: continue}
              - {set: sword_glow = glow, tell: "[sword_dims, sword_faint, sword_bright][glow + 1]"}

procedures:
  danger(room):
    - {if: room == cliff_top and not man_gone or room == cliff_ledge and man_above, return: 1}
    - {if: inhabited(room), return: 2}
    - {if: room is watched or room == inside_box and box_place is watched, return: 1}
    - for: way in keys(room.exits)
      if: not room.exits[way].special and inhabited(room.exits[way].to)
      return: 1
    - return: 0

  inhabited(room): {return: "any(children(room), it is alive and it is not hidden)"}
