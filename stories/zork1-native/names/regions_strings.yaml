# The story's strings for the regions. An address is a string, a name is
# whatever it stands for when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # regions/cellar.yaml
    hoard_safe: $110E3
    hoard_lots: $11108
    hoard_lots_end: $11113
    hoard_spoilt: $11122 second $1113B
    cellar_view: $0ACE3
    trap_door_slams: $0AD50
    chimney_too_laden: $0ADE6
    chimney_empty_handed: $0ADB4
    enter_crack: $0A766
    ruined_painting: $13BE8
    ruin_painting: $0E3B7
    studio_door_stuck: $100C0
    chip_paint: $100DC
    skeleton_curse: $0B895
    sword_warns_of_knife: $0B81B
    knife_turns: $1468C
    coins_word: $12E7C
    jewels_word: $12AC4
    one_way_passage: $0B7C4

    # regions/dam.yaml
    flood_1: $141AE
    flood_2: $141B8
    flood_3: $141C2
    flood_4: $141CC
    flood_5: $141D6
    flood_6: $141E0
    flood_7: $141EA
    read_button: $0C5CC
    dam_view: $0C118
    dam_drained: $0C18E
    dam_draining: $0C1D4
    dam_filling: $0C210
    dam_full: $0C249
    panel_view: $0C29D
    bubble_glows: $0C2E7
    south_drained: $0C918
    south_draining: $0C976
    south_filling: $0C9F0
    south_full: $0CA6E
    south_shore_paths: $0CA9E
    north_drained: $0CBFA
    north_draining: $0CC51
    north_filling: $0CC91
    north_full: $0CCEF
    north_shore_stairs: $0CD0B
    reservoir_mud: $0CB5B
    reservoir_lake: $0CB94
    reservoir_rising: $0CB0D
    deep_canyon_view: $0D5C8
    water_heard: $0D64A
    roar_heard: $0D615
    loud_room_view: $0D357
    loud_room_quiet: $0D3A1
    loud_room_din: $0D3B6
    driven_from_loud_room: $0D41C
    commands_lost_in_din: $0D4B5
    bug_in_din: $0D579
    acoustics_change: $0D59C
    work_dam: $0C876
    plug_dam_by_hand: $0C897
    plug_dam: $079DB second $0C8C9
    part_of_panel: $0C408
    bolt_wrong_tool: $0C39F second .
    bolt_stuck: $0C388
    gates_close: $0C315
    gates_part: $0C356
    oil_bolt: $0C3C3
    boat_refloats: $0C445
    swept_over_dam: $14F44
    water_starts: $0C47C
    roar_starts: $0C4A8
    water_has_risen: $0C4FD
    boat_grounds: $0C542
    roar_fades: $0C57D
    water_has_fallen: $0C59C
    click: $0C691
    room_lights_on: $0C65E $0C680
    room_lights_off: $0C65E $0C674
    button_jammed: $0C647
    leak_starts: $0C5ED
    flood_is: $0C723
    room_flooded: $1357E
    drowned_in_flood: $14728
    boat_over_dam: $13592
    leak_mended: $0C7A5
    with_that: $079DB second ?
    examine_chests: $0C6AE
    chests_crumble: $0C6CC
    put_in_tube: $0C810
    tube_closed: $0C866
    tube_squeezed: $0C836
    tube_empty: $0C853
    putty_no_oil: $0C7EA
    lake_gone: $0FF87
    cross_lake: $0FFA2
    swim_lake: $0FFB3
    swim_stream: $0FFCA
    cross_stream: $0FFDD

    # regions/forest.yaml
    canary_grinds: $0F9C5
    canary_calls_bird: $0F8A6
    canary_chirps: $0F99A
    up_a_tree_view: $0F577
    seen_below: $0F5C3
    nest_falls: $0F61B
    egg_falls: $0F659
    falls_from_tree: $051C3 noun $0F696
    clearing_view: $0B56B
    grating_open_below: $0B5A3
    grating_shut_below: $0B5C6
    grating_bars_way: $050A1
    grating_room_view: $0B5F2
    grating_open_above: $0B622
    grating_shut_above: $0B644
    grating_locked_above: $0B655
    leap_into_canyon: $14340
    not_in_forest: $0A0D1
    leave_forest: $0A0F0
    find_forest: $0A10B
    listen_forest: $0A124
    climb_mountains: $0A149
    find_songbird: $09F20
    listen_songbird: $09F3B
    follow_songbird: $09F52
    no_songbird: $09F5F
    songbird_heard: $0FA17
    egg_open_already: $0F6D6
    egg_needs_skill: $0F6E6
    egg_by_hand: $0F705
    egg_forced: $0F72F
    egg_prodded_again: $0F777 second $0F788
    egg_prodded_first: $0F79B second $0F7AC
    egg_sat_on: $0F7C9
    egg_mishandled: $0F81F
    count_leaves: $0B488
    burnt_with_leaves: $12ED0
    cut_leaves: $0B4C7
    under_leaves: $0B515
    grating_now_locked: $0B69A
    lock_from_above: $0B6AB
    unlock_with_what: $0B6F7 second ?
    grating_now_unlocked: $0B6CF
    unlock_from_above: $0B6E6
    pick_lock: $0B70F
    grating_is_locked: $0B77A
    grating_opens: $12CC6
    grating_closes: $12C0E
    leaves_fall_in: $0B74A
    too_big_for_grating: $0B795
    through_grating: $051C3 noun $0B7AC
    leap_off_cliff: $0FA90
    lost_over_cliff: $051C3 noun $0FABE
    leaves_disturbed: $0B43B
    leaves_gone: $0B460

    # regions/house.yaml
    open_nailed_door: $0E24C
    burn_nailed_door: $0E25D
    break_nailed_door: $0E26E
    behind_nailed_door: $0E285
    take_nails: $0A740
    west_of_house_view: $09D06
    secret_path: $09D3A
    behind_house_view: $09D5E
    kitchen_view: $0A77B
    living_room_view: $0AAB7
    west_wall_broken: $0AAD8
    west_wall_nailed: $0AB20
    living_room_case: $0AB51
    rug_beside_hole: $0AB66
    trap_door_shut: $0AB84
    trap_door_gaping: $0AB9B
    rug_in_place: $0ABAE
    trap_door_bars_way: $0AE0D
    inside_barrow: $0A856 $0A97A
    find_house_inside: $09F7F
    find_house_west: $09FB0
    find_house_here: $09FE5
    find_house_lost: $09FBD
    not_at_house: $09FD4
    examine_house: $0A012
    no_way_in: $0A083
    window_bars_way: $0A070
    burn_house: $0A09A
    take_mailbox: $0E4C2
    boards_fastened: $09DFA
    open_boarded_window: $0A70A
    break_boarded_window: $0A727
    window_opens: $11638
    window_closes: $1418E
    examine_window: $0A3B7
    view_from_kitchen: $0A3F9 $0A404
    view_of_kitchen: $0A3F9 $0A41B
    smell_sack: $0FCEC
    eat_garlic: $1117E
    chimney_leads: $0AD7E
    chimney_climbable: $0AD9A
    take_case: $0AA8C
    lift_rug: $0AE33
    lift_rug_clue: $0AE4A
    move_rug_again: $0AE7F
    move_rug: $0AEAA
    take_rug: $0AEFE
    under_rug: $0AF27
    sit_on_rug_clue: $0AF7B
    sit_on_rug: $0AFBC
    trap_door_opens: $12950
    trap_door_closes: $1297C
    under_trap_door: $0AC6D
    under_shut_trap_door: $0AC8A
    trap_door_barred: $0AC9D
    trap_door_locks: $0ACBC
    barrow_door_heavy: $0AA6C
    state_open: $09DA7
    state_ajar: $09DAC

    # regions/mine.yaml
    blow_gas: $10102
    smell_gas: $1011B
    basket_raised: $0A4D8
    basket_let_down: $0A511
    basket_far_away: $0A555
    take_basket: $0A576
    bat_room_view: $0EAE2
    gas_lit: $0E9CD noun $0E9EE
    gas_meets_flame: $0EA15
    explosion: $12DA0
    machine_room_view: $0EB22
    state_closed: $0EBFA
    bat_at_bay: $0EA72
    bat_swooping: $0EAB1
    bat_out_of_reach: $0A5B3
    take_chain: $111C0
    work_chain: $111D3
    examine_chain: $111F0
    take_machine: $0EC08
    lid_reveals: $0EC2E
    lid_opens: $0EC4D
    lid_closes: $0EC65
    machine_by_hand: $0EC86
    switch_wrong_tool: $0ED55 second $0ED5E
    machine_idle: $0ECBB
    machine_runs: $0ECD6
    slag_crumbles: $0ED6C
    down_the_slide: $0FC80
    lost_down_slide: $051C3 noun $0FCB5
    bat_squeak: $0A624
    bat_grabs: $0A5DC

    # regions/river.yaml
    dig_1: $12B4E
    dig_2: $12D06
    dig_3: $15004
    buoy_feels_odd: $0F4F5
    falls_view: $0EEFA
    rainbow_bridge: $0EF43
    rainbow_in_spray: $0EF5A
    inflate_held: $0F448
    inflate_by_mouth: $0F4B3
    inflate_with_what: $079DB second $0F4D7
    boat_inflates: $0F466
    label_in_boat: $0F482
    boat_needs_label: $0F1CB
    afloat_on_reservoir: $0F1FB $0F206 $0F221
    afloat_on_stream: $0F1FB $0F214 $0F221
    afloat_on_river: $0F1FB $0F21C $0F221
    no_launch_here: $0F253
    boat_punctured: $0F34E
    inflate_again: $0F3B6
    deflate_aboard: $0F3DA
    deflate_held: $0F3F9
    boat_deflates: $0F412
    boat_repaired: $0F03A
    inflate_punctured: $0F008
    over_the_falls: $13334
    carried_downstream: $0F15E
    drowned_in_river: $12B24
    launch_empty_boat: $0F079
    sinks_slowly: $051C3 noun $0F0A3
    sinks_at_once: $051C3 noun $0F0C5
    swim_river: $0F0E4
    climb_white_cliffs: $0FA6D
    rainbow_gives_way: $13752
    sceptre_dazzles: $0EECB
    rainbow_fades: $0EE92
    rainbow_hardens: $0EE12
    pot_appears: $0EE64
    rainbow_too_far: $0EF89
    rainbow_is_vapour: $0EFC2
    rainbow_which_way: $0EFAD
    under_rainbow: $0EFD7
    boat_holed(blade): $0F293 blade $0F2A7
    drowned_downstream: $1422C
    drowned_in_still_water: $141F4
    hole_collapses: $12CEE
    scarab_found: $0F544

    # regions/temple.yaml
    gate_repels: $10085
    mirror_room_view: $0B98C
    mirror_in_pieces: $0B9E3
    mirror_tingles: $0BA20 second .
    examine_shards: $0BAA2
    examine_mirror: $0BAB9
    take_mirror: $0BAD8
    break_mirror_again: $0BAFF
    break_mirror: $0BB22
    dome_view: $0BC1F
    rope_from_above: $0BC80
    ghost_drawn_down: $0BCB9
    torch_room_view: $0BB5C
    rope_from_below: $0BBDF
    hades_view: $0BD11
    spirits_bar_way: $0BDB7
    exorcism_needs_rite: $0BE00
    exorcism_needs_kit: $0BE13
    bell_turns_hot: $0BE4A
    candles_dropped: $0BED6
    spirits_cower: $0C006
    spirits_flee: $0BF35
    candles_blown_out: $0E8F2
    blown_out_dark: $0E913
    tie_rope_elsewhere: $0FAEB
    rope_tied_already: $0FB06
    tie_rope: $0FB17
    tie_up_thing: $0FBBB noun ?
    tie_up_sleeper: $0FB7E noun $0FB8F
    tie_up_struggler: $051C3 noun $0FBA6
    untie_rope: $0FBDA
    rope_not_tied: $0FBE9
    rope_falls: $0FC08
    take_tied_rope: $0FC2A
    kiss_dome: $10074
    ring_bell: $0A641
    take_hot_bell: $0A652
    ring_hot_bell: $0A6F4
    scorched_by_bell: $051C3 second $0A67F
    touch_hot_bell: $0A69A
    poke_hot_bell: $0A6AB
    quench_bell: $0A6CA
    open_book: $0E2C0
    close_book: $0E2DB
    other_page: $0E309
    burn_book: $133FC
    talk_to_spirits: $0A432
    exorcise_spirits: $0A455
    attack_spirits: $0A47A
    spirits_aloof: $0A499
    take_bodies: $0E294
    desecrate_bodies: $140E0
    pray_reply: $08A29
    ceremony_broken: $0C091
    bell_cools: $0C0FD
    mirror_rumbles: $0BA78
