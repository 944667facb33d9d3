# The Bank of Zork. The curtain of light leads to one of four rooms, according to the way that the
# depository was last entered, and one wall of that room leads back for a while.
flags: [gnome_called]

variables:
  curtain_leads_to: west_viewing_room
  open_room: none  # The room whose wall can be walked through.

tables:
  behind_curtain: {east: east_viewing_room, west: west_viewing_room, north: small_room, south: vault}

properties:
  way_back: {type: entity, about: The wall that leads to the depository.}
  side: {type: entity, about: The direction in which a wall lies.}

kinds:
  tellers_room:
    kind: room
    view: "{tellers_room_view}"

  bank_wall:
    rules:
      - {instead: [throw, throw_overboard], as: second, when: is_way_back(self), then: throw_through}
      - {instead: go_through, when: here == depository and curtain_leads_to, then: enter_curtain}
      - instead: go_through
        when: is_way_back(self)
        set: noun = self.side
        cancel: curtain_timer
        pass_to: depository

rooms:
  west_tellers_room: {kind: tellers_room, side: west}
  east_tellers_room: {kind: tellers_room, side: east}
  west_viewing_room: {way_back: bank_east_wall}
  east_viewing_room: {way_back: bank_west_wall}
  small_room: {way_back: bank_south_wall}
  vault: {way_back: bank_north_wall}

  depository:
    exits:
      west: &alarmed
        to: west_tellers_room
        special: true
        when: not inside(bills, player) and not inside(portrait, player)
        blocked: "{alarm_rings}"
      east: {<<: *alarmed, to: east_tellers_room}
    rules:
      - {on: enter, set: "curtain_leads_to = behind_curtain[noun]"}

things:
  bank_north_wall: {kind: bank_wall, side: north}
  bank_south_wall: {kind: bank_wall, side: south}
  bank_east_wall: {kind: bank_wall, side: east}
  bank_west_wall: {kind: bank_wall, side: west}

  curtain:
    rules:
      - {instead: [push, move, take, rub], tell: touch_curtain}
      - {instead: attack, when: second, tell: strike_curtain}
      - {instead: [throw, throw_overboard], as: second, then: throw_through}
      - {instead: go_through, when: curtain_leads_to, then: enter_curtain}
      - {instead: go_through, tell: curtain_resists}

  curtain_timer:
    kind: timer
    rules:
      - on: due
        set: open_room = none
        first:
          - {if: here == vault, die: vault_alarm}
          - {if: not here.way_back, then: continue}
          - do:
              - tell: curtain_closes
              - {if: here != small_room, then: continue}
              - {if: not gnome_called, start: banker_timer after 3, set: gnome_called}

  cube:
    rules:
      - {instead: [examine, read], tell: cube_lettering}

  bills:
    rules:
      - {instead: burn, tell: burn_bills, then: continue}
      - {instead: eat, tell: eat_bills}

  # The gnome of Zurich will let a customer out of the small room, for a deposit.
  banker:
    rules:
      - instead: [give, throw]
        as: second
        first:
          - if: noun is treasure
            tell: banker_paid
            do: [{remove: self}, {remove: noun}, {pause: patience_timer}, {travel: bank_entrance}]
          - if: is_bomb(noun)
            do: [{remove: self}, {move_first: noun to here}, {pause: banker_timer}, {pause: patience_timer}]
            tell: banker_flees_bomb
          - {tell: banker_scorns_gift, vanish: noun}
      - {instead: attack, tell: banker_offended, remove: self, pause: patience_timer}
      - {instead: any, do: [{if: doing(tell), then: drop_line}, {tell: banker_fidgets}]}

  deposit_box:
    rules:
      - {instead: any, tell: box_clutched}

  banker_timer:
    kind: timer
    rules:
      - on: due
        when: here == small_room
        start: patience_timer after 12
        write: "{banker_appears}"
        if: wand in player
        tell: banker_sees_wand
        else: {tell: banker_asks_deposit, move_first: banker to here}

  patience_timer:
    kind: timer
    rules:
      - {on: due, remove: banker, if: here == small_room, tell: banker_leaves, else: continue}

procedures:
  is_way_back(wall): {return: here == open_room and wall == here.way_back}

  enter_curtain: {set: open_room = curtain_leads_to, start: curtain_timer after 12, pass_to: open_room}

  pass_to(room): [{tell: passing_through}, newline, {travel: room}]

  # Even a thing that is thrown at a wall goes where the curtain leads, and that uses the curtain up.
  throw_through:
    first:
      - {if: noun not in player, tell: lacks_that}
      - {if: not curtain_leads_to, tell: bump_head}
      - cancel: curtain_timer
        move_first: noun to curtain_leads_to
        tell: curtain_dims
        set: open_room = curtain_leads_to, curtain_leads_to = none
