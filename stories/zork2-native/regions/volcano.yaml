# The ledges of the volcano: the library, the safe, and the gnome who comes for anyone stranded.
flags: [safe_blown, gnome_nervous, gnome_door_open]

kinds:
  # Disturbing one book disturbs them all.
  book:
    rules:
      - {instead: [take, move, put], do: [{for: book in every('book'), set: book.touched}, continue]}

rooms:
  narrow_ledge: {tags: [ledge]}

  wide_ledge:
    tags: [ledge]
    view: "{wide_ledge_view}{rubble_to_south if dusty_room is ruined else door_to_south}"

  dusty_room:
    view:
      - tell: dusty_room_view
      - tell: safe_gaping if safe_blown else safe_chipped

things:
  blue_book: {kind: book}
  green_book: {kind: book}
  white_book: {kind: book}

  purple_book:
    kind: book
    rules:
      - {instead: read, when: stamp in self and self is not open, tell: self.writing, try: open self}

  safe:
    rules:
      - {instead: take, when: noun == self, tell: take_safe}
      - {instead: [open, close], when: safe_blown, tell: safe_doorless}
      - {instead: open, tell: open_safe}
      - {instead: close, tell: close_safe}

  slot:
    rules:
      - {instead: look_inside, when: not children(self), tell: slot_empty}
      - {instead: examine, tell: examine_slot}

  volcano_gnome:
    rules:
      - instead: [give, throw]
        as: second
        first:
          - if: noun is treasure
            tell: gnome_paid
            do: [{remove: noun}, {remove: self}, {set: gnome_door_open}]
          - if: is_bomb(noun)
            do: [{move_first: brick to here}, {remove: self}, {pause: stranded_timer}, {pause: appointment_timer}]
            tell: gnome_flees_bomb
          - {vanish: noun, tell: gnome_crushes_gift}
      - instead: any
        do:
          - {if: doing(tell), then: drop_line}
          - tell: gnome_fidgets
          - {if: not gnome_nervous, start: appointment_timer after 5, set: gnome_nervous}

  stranded_timer:
    kind: timer
    rules:
      - on: due
        first:
          - {if: here is not ledge, start: self after 1, then: continue}
          - {if: wand in player, say: "{gnome_appears}{gnome_sees_wand}"}
          - {say: "{gnome_appears}{gnome_asks_fee}", move_first: volcano_gnome to here}

  appointment_timer:
    kind: timer
    rules:
      - {on: due, do: [{if: volcano_gnome in here, tell: gnome_leaves}, {remove: volcano_gnome}]}
