# The key, and the aqueduct, which the earthquake breaks.
flags: [cover_moved, arch_fallen]

rooms:
  key_room:
    description:
      - tell: key_room_view
      - tell: manhole_open if cover_moved else manhole_shut

  high_arch:
    description:
      - tell: high_arch_view
      - {if: arch_fallen, tell: gap_to_north}

  water_slide:
    description:
      - tell: water_slide_view
      - {if: arch_fallen, tell: gap_to_south}

things:
  manhole_cover:
    rules:
      - {instead: [move, raise, open], tell: cover_slides, set: cover_moved}
      - {instead: take, tell: take_cover}

  key:
    rules:
      - instead: unlock
        as: second
        first:
          - if: noun == bronze_door and here == hidden_cell
            tell: unlocked_already if bronze_unlocked else key_turns
            set: bronze_unlocked
          - {if: noun == bronze_door, tell: key_will_not_turn}
          - {if: noun == chest or noun is door, tell: key_will_not_fit}
          - continue
      - instead: examine
        do: [{tell: key_shape}, {tell: key_shifts}]

  aqueduct:
    rules:
      - {instead: examine, tell: examine_aqueduct}
      - {instead: leap, die: leapt_off_aqueduct}

  water_channel:
    rules:
      - {instead: examine, tell: examine_channel}
      - {instead: board, tell: channel_useless if here == damp_passage else in_channel}

  moss: {rules: [{instead: [take, move], tell: take_moss}]}
  mentioned_waterf: {rules: [{instead: climb_up, tell: climb_waterfall}]}
  mentioned_arch:
    rules: [{instead: examine, tell: examine_fallen_arch if arch_fallen else examine_arch}]

  earthquake:
    kind: timer
    rules:
      - on: due
        do:
          - let: far_off = here in [room_8, timber_room, drafty_room, ladder_bottom, ladder_top]
          - tell: mild_tremor if far_off else great_tremor
          - first:
              - {if: here == great_door, tell: cleft_opens}
              - {if: here == aqueduct_view, tell: pillar_falls}
              - {if: here == high_arch, tell: arch_falls(north)}
              - {if: here == water_slide, tell: arch_falls(south)}
          - set: cleft_open, not cleft.hidden, arch_fallen
