# The Flathead Ocean, and the sailor who passes once, with a potion of invisibility.
flags: [ship_seen, ship_gone, invisible]

rooms:
  ocean_shore:
    description:
      - tell: ocean_view
      - {if: ship is not hidden, tell: ship_passing}
    rules:
      - on: turn_end
        when: odds(20) and not ship_seen and light
        set: ship_seen, not ship.hidden
        start: ship_timer after 2
        tell: ship_arrives

things:
  ocean:
    rules:
      - {instead: any, when: here != ocean_shore, tell: no_ocean}
      - {instead: go_through, tell: enter_ocean}
      - {instead: [put, throw], as: second, tell: lost_in_ocean, remove: noun}

  mentioned_quicks:
    rules:
      - {instead: [go_through, leap], die: sunk_in_quicksand}
      - {instead: rub, tell: touch_quicksand}
      - {instead: look_inside, tell: look_in_quicksand}

  mentioned_mist:
    rules:
      - {instead: look_inside, tell: look_in_mist}
      - {instead: smell, tell: smell_mist}

  sailor:
    rules:
      - {instead: examine, when: ship is not hidden, tell: sailor_in_sight}
      - instead: hello
        first:
          - if: ship is not hidden
            tell: sailor_throws_vial
            set: ship.hidden
            move_first: vial to here
          - {if: here != ocean_shore, tell: sailor_greeted}
          - tell: sailor_missed if ship_gone else sailor_not_yet

  ship_timer:
    kind: timer
    rules:
      - on: due
        set: ship.hidden, ship_gone
        first:
          - {if: here == ocean_shore, tell: ship_departs}
          - continue

  vial:
    rules:
      - {instead: fill, tell: fill_vial}
      - {instead: drink_from, when: potion in self, try: drink potion}
      - {instead: smell, when: potion in self, try: smell potion}
      - {instead: shake, when: potion in self and self is open, tell: shake_vial, remove: potion}
      - {instead: open, set: self.open, say: "{vial_opened}{sweet_odour if potion in self}"}
      - {instead: examine, say: "{examine_vial}{vial_heavy if potion in self else vial_light}"}

  potion:
    rules:
      - instead: drink
        remove: self
        set: invisible
        start: potion_timer after 3
        tell: potion_drunk
      - {instead: pour_on, as: noun, remove: self, tell: potion_poured}
      - {instead: examine, tell: examine_potion}
      - {instead: smell, tell: smell_potion}
      - {instead: [drop, take], tell: potion_escapes, remove: self}

  potion_timer:
    kind: timer
    rules:
      - on: due
        set: not invisible
        then: [{if: here is watched, die: seen_by_guardians}, continue]

  me:
    rules:
      - {instead: examine, when: invisible, tell: examine_invisible_self}
