# The story's strings for the regions.
# A tilde starts the fingerprint of a string, a name is whatever it stands for when the text is
# printed, and anything else is punctuation.
borrow:
  strings:
    # regions/cellar.yaml
    hoard_safe: ~0q7984
    hoard_lots: ~cw4p3u
    hoard_lots_end: ~y3o90o
    hoard_spoilt: ~y3zgxm second ~kk6n9o
    cellar_view: ~00fe8b
    trap_door_slams: ~v7pn40
    chimney_too_laden: ~f7edja
    chimney_empty_handed: ~3rcjv5
    enter_crack: ~1uc92w
    ruined_painting: ~b8x4zk
    ruin_painting: ~fqj0rh
    studio_door_stuck: ~v1fr86
    chip_paint: ~nanjs6
    skeleton_curse: ~qr5kxl
    sword_warns_of_knife: ~duswau
    knife_turns: ~ipc9x5
    coins_word: ~3gxyp9
    jewels_word: ~giesxp
    one_way_passage: ~wuq4nj

    # regions/dam.yaml
    flood_1: ~evq74u
    flood_2: ~9mte2a
    flood_3: ~zcw1um
    flood_4: ~dlyorc
    flood_5: ~hlsbia
    flood_6: ~ei0d7t
    flood_7: ~x5y6a7
    read_button: ~hirne1
    dam_view: ~dawlxi
    dam_drained: ~xl6eml
    dam_draining: ~8ecrb8
    dam_filling: ~n1nsxm
    dam_full: ~2qo0t2
    panel_view: ~veg505
    bubble_glows: ~s65if2
    south_drained: ~ktcbae
    south_draining: ~awud60
    south_filling: ~3mh933
    south_full: ~k59sup
    south_shore_paths: ~fov1au
    north_drained: ~k61oyv
    north_draining: ~bvat4l
    north_filling: ~rtsmeb
    north_full: ~jpw715
    north_shore_stairs: ~tiv2rj
    reservoir_mud: ~5ixpem
    reservoir_lake: ~1ekk4n
    reservoir_rising: ~1fve5i
    deep_canyon_view: ~2d1hhs
    water_heard: ~gsgv9z
    roar_heard: ~z63am7
    loud_room_view: ~ql6jno
    loud_room_quiet: ~10j0jp
    loud_room_din: ~65gqrd
    driven_from_loud_room: ~y6k5rg
    commands_lost_in_din: ~1xnc7i
    bug_in_din: ~09j0d5
    acoustics_change: ~1w9pki
    work_dam: ~csju6t
    plug_dam_by_hand: ~p5m9tv
    plug_dam: ~x4qpcq second ~im6tj5
    part_of_panel: ~8xny53
    bolt_wrong_tool: ~r4v1qg second .
    bolt_stuck: ~12hn4u
    gates_close: ~5vette
    gates_part: ~jpyofg
    oil_bolt: ~1wzl63
    boat_refloats: ~gm4lvr
    swept_over_dam: ~30j57q
    water_starts: ~iubbj2
    roar_starts: ~yrj5nd
    water_has_risen: ~2m91zo
    boat_grounds: ~ahtjx4
    roar_fades: ~odaf83
    water_has_fallen: ~ic3hw0
    click: ~92tkab
    room_lights_on: ~u5l6aa ~ev96ww
    room_lights_off: ~u5l6aa ~en1bhw
    button_jammed: ~f05jp0
    leak_starts: ~a2t4jd
    flood_is: ~aeizvt
    room_flooded: ~9onvjk
    drowned_in_flood: ~rhq93c
    boat_over_dam: ~nylc6r
    leak_mended: ~je61ir
    with_that: ~x4qpcq second ?
    examine_chests: ~xkmj1k
    chests_crumble: ~xuqbxd
    put_in_tube: ~jd5khw
    tube_closed: ~uttkb4
    tube_squeezed: ~qv2dox
    tube_empty: ~tmbr5t
    putty_no_oil: ~z6tijx
    lake_gone: ~9qaz8n
    cross_lake: ~f7ja5e
    swim_lake: ~msybbt
    swim_stream: ~tpd25j
    cross_stream: ~3z5pxq

    # regions/forest.yaml
    canary_grinds: ~j1jc5a
    canary_calls_bird: ~jjzf7c
    canary_chirps: ~zwt9zx
    up_a_tree_view: ~txtwj7
    seen_below: ~6c8zvd
    nest_falls: ~wuepsx
    egg_falls: ~2h4qrz
    falls_from_tree: ~d4jpn8 noun ~k43ljc
    clearing_view: ~05r16g
    grating_open_below: ~fekcut
    grating_shut_below: ~auqybc
    grating_bars_way: ~ktug67
    grating_room_view: ~pj417d
    grating_open_above: ~nx5i1l
    grating_shut_above: ~6nujti
    grating_locked_above: ~053yy7
    leap_into_canyon: ~rqgl3b
    not_in_forest: ~r6vgcq
    leave_forest: ~514b0o
    find_forest: ~pxhsuh
    listen_forest: ~j28257
    climb_mountains: ~pmo6se
    find_songbird: ~3u6fws
    listen_songbird: ~6c74hw
    follow_songbird: ~yptkz8
    no_songbird: ~gxt3xq
    songbird_heard: ~1ek90c
    egg_open_already: ~ijtg2t
    egg_needs_skill: ~xyello
    egg_by_hand: ~g4mno5
    egg_forced: ~v90j37
    egg_prodded_again: ~ugphx6 second ~8u5pa1
    egg_prodded_first: ~hul3dy second ~ul4ux9
    egg_sat_on: ~tc8vsf
    egg_mishandled: ~6v1qnh
    count_leaves: ~web7do
    burnt_with_leaves: ~v68shw
    cut_leaves: ~3dxuqh
    under_leaves: ~1sxc48
    grating_now_locked: ~nvehc9
    lock_from_above: ~ay8uee
    unlock_with_what: ~72993c second ?
    grating_now_unlocked: ~bpwld8
    unlock_from_above: ~c7hz1o
    pick_lock: ~b770sq
    grating_is_locked: ~r7o7cs
    grating_opens: ~nnc43m
    grating_closes: ~m7sgn2
    leaves_fall_in: ~t29rni
    too_big_for_grating: ~4qx0hs
    through_grating: ~d4jpn8 noun ~wztpmw
    leap_off_cliff: ~i07g1c
    lost_over_cliff: ~d4jpn8 noun ~re5vcg
    no_tree_to_climb: ~6cbfom
    leap_from_tree: ~hx16ev
    leaves_disturbed: ~ehjahw
    leaves_gone: ~om6eai

    # regions/house.yaml
    open_nailed_door: ~2mf8u9
    burn_nailed_door: ~0z9oii
    break_nailed_door: ~vgasaq
    behind_nailed_door: ~9oila9
    take_nails: ~x8lixs
    west_of_house_view: ~ak4w6h
    secret_path: ~yzvo9k
    behind_house_view: ~s4uiip
    kitchen_view: ~b9j10m
    living_room_view: ~84544l
    west_wall_broken: ~0es7wh
    west_wall_nailed: ~45ki6v
    living_room_case: ~1sc6c2
    rug_beside_hole: ~029nfi
    trap_door_shut: ~n4kovo
    trap_door_gaping: ~urf1go
    rug_in_place: ~vbjhi6
    trap_door_bars_way: ~jmp941
    inside_barrow: ~w3wtrp ~q8sphw
    find_house_inside: ~yvr94c
    find_house_west: ~4bltda
    find_house_here: ~6zdn1x
    find_house_lost: ~2oxogr
    not_at_house: ~11ol2l
    examine_house: ~5gtg4g
    no_way_in: ~x5oqz0
    window_bars_way: ~yx6tlm
    burn_house: ~pc4g5s
    take_mailbox: ~j27ixs
    boards_fastened: ~yk7cpx
    open_boarded_window: ~lh2cbi
    break_boarded_window: ~9qtt2m
    window_opens: ~6ebr4d
    window_closes: ~1autnx
    examine_window: ~1hgmd0
    view_from_kitchen: ~6eockv ~gtpy8q
    view_of_kitchen: ~6eockv ~rii9aa
    smell_sack: ~vvslyj
    eat_garlic: ~wcydpd
    chimney_leads: ~2csqr8
    chimney_climbable: ~dqppzt
    case_heading: ~vl40g2
    take_case: ~7ivzpk
    lift_rug: ~gt5uax
    lift_rug_clue: ~794f2e
    move_rug_again: ~ebaem0
    move_rug: ~t019e9
    take_rug: ~lu8fa5
    under_rug: ~xp0ffc
    sit_on_rug_clue: ~nvtp2r
    sit_on_rug: ~mhsvlp
    trap_door_opens: ~lc2qje
    trap_door_closes: ~hpfpm7
    under_trap_door: ~fcwxfn
    under_shut_trap_door: ~kyzmis
    trap_door_barred: ~9yu8o3
    trap_door_locks: ~kakfi2
    barrow_door_heavy: ~xndmfx
    state_open: ~9u0dr9
    state_ajar: ~wtrefr

    # regions/mine.yaml
    blow_gas: ~ufcb8s
    smell_gas: ~aqpiw2
    basket_raised: ~yc6ebb
    basket_let_down: ~9gv9uf
    basket_far_away: ~a5tjvg
    take_basket: ~if2fyj
    bat_room_view: ~2g5fcl
    gas_lit: ~ka3bse noun ~ltxpsz
    gas_meets_flame: ~susrxl
    explosion: ~j9jqwj
    machine_room_view: ~osm17t
    state_closed: ~n2ofe9
    bat_at_bay: ~8jnoru
    bat_swooping: ~491rrs
    bat_out_of_reach: ~myas7n
    take_chain: ~69f1e6
    work_chain: ~50qe9g
    examine_chain: ~1s9cuk
    take_machine: ~aysig8
    lid_reveals: ~l54v71
    lid_opens: ~8tzf4a
    lid_closes: ~4mx41g
    machine_by_hand: ~ylh67h
    switch_wrong_tool: ~0vwodd second ~0z9k33
    machine_idle: ~57433k
    machine_runs: ~dj8sp7
    slag_crumbles: ~ta983c
    down_the_slide: ~9axlzf
    lost_down_slide: ~d4jpn8 noun ~gfq5x7
    bat_squeak: ~4trta3
    bat_grabs: ~s74341

    # regions/river.yaml
    dig_1: ~x6p1j6
    dig_2: ~8ty25h
    dig_3: ~wo0i9q
    buoy_feels_odd: ~saw80t
    falls_view: ~i96aqd
    rainbow_bridge: ~v6uajt
    rainbow_in_spray: ~usnxa8
    inflate_held: ~fw13d6
    inflate_by_mouth: ~ws3hjc
    inflate_with_what: ~x4qpcq second ~wstd6u
    boat_inflates: ~ke3ppp
    label_in_boat: ~moc9ct
    boat_needs_label: ~3nqx05
    afloat_on_reservoir: ~fb1lgw ~hqbp6u ~pzchro
    afloat_on_stream: ~fb1lgw ~qh9y05 ~pzchro
    afloat_on_river: ~fb1lgw ~jizlsh ~pzchro
    no_launch_here: ~xvhv1p
    boat_punctured: ~5ie6ba
    inflate_again: ~6c8q0t
    deflate_aboard: ~fcbyz1
    deflate_held: ~48cjqu
    boat_deflates: ~mz6nao
    boat_repaired: ~i0if3c
    inflate_punctured: ~3rkzv0
    over_the_falls: ~qlx289
    carried_downstream: ~mgx2xu
    drowned_in_river: ~pir65z
    launch_empty_boat: ~r1z68u
    sinks_slowly: ~d4jpn8 noun ~b4wmvf
    sinks_at_once: ~d4jpn8 noun ~n2rnjz
    swim_river: ~x2koa7
    climb_white_cliffs: ~7drsbr
    rainbow_gives_way: ~l8pve1
    sceptre_dazzles: ~xyf6kt
    rainbow_fades: ~ne7s51
    rainbow_hardens: ~sa1wxs
    pot_appears: ~qdmnri
    rainbow_too_far: ~h9qwk2
    rainbow_is_vapour: ~dfcere
    rainbow_which_way: ~93s9dz
    under_rainbow: ~ahraut
    dig_needless: ~cpxulb
    pump_with_what: ~817jb4 second ?
    overboard: ~tddsga noun ~73ar5q
    not_aboard: ~igke19
    boat_holed(blade): ~awfzpl blade ~nldwwu
    drowned_downstream: ~8yqi95
    drowned_in_still_water: ~4o55w9
    hole_collapses: ~rk0fjv
    scarab_found: ~c3zywi

    # regions/temple.yaml
    gate_repels: ~c24rlm
    mirror_room_view: ~9g8cx8
    mirror_in_pieces: ~t9h02v
    mirror_tingles: ~t91yc0 second .
    examine_shards: ~h5ydls
    examine_mirror: ~iqs1bt
    take_mirror: ~q8xlww
    break_mirror_again: ~rgm539
    break_mirror: ~ra3n9a
    dome_view: ~juot2k
    rope_from_above: ~khc2cu
    ghost_drawn_down: ~5ni6q3
    torch_room_view: ~hmqo84
    rope_from_below: ~9c9shd
    hades_view: ~ny652y
    spirits_bar_way: ~kniyqz
    exorcism_needs_rite: ~ppag1t
    exorcism_needs_kit: ~93t1ew
    bell_turns_hot: ~xrjmgt
    candles_dropped: ~vvghni
    spirits_cower: ~hmyx4k
    spirits_flee: ~qfxx0c
    candles_blown_out: ~ncyff7
    blown_out_dark: ~b9xsem
    tie_rope_elsewhere: ~72gel8
    rope_tied_already: ~um45ha
    tie_rope: ~n06du4
    tie_up_thing: ~l66fwb noun ?
    tie_up_sleeper: ~hc4w2c noun ~820e93
    tie_up_struggler: ~d4jpn8 noun ~2sbhuz
    untie_rope: ~k97icx
    rope_not_tied: ~me6hcu
    rope_falls: ~kdlu26
    take_tied_rope: ~w43sxa
    kiss_dome: ~mtgzbw
    ring_bell: ~qbukmz
    take_hot_bell: ~xqq0ve
    ring_hot_bell: ~sj8zay
    scorched_by_bell: ~d4jpn8 second ~oy5rmi
    touch_hot_bell: ~cunaei
    poke_hot_bell: ~5hmav0
    quench_bell: ~jc4le5
    open_book: ~c5sa5v
    close_book: ~awr39i
    other_page: ~51zupq
    burn_book: ~ld93n8
    talk_to_spirits: ~o5njlv
    exorcise_spirits: ~iu12ic
    attack_spirits: ~54o0ve
    spirits_aloof: ~8cayx5
    take_bodies: ~j0p3db
    desecrate_bodies: ~hjf7t1
    ceremony_broken: ~tyvkhi
    bell_cools: ~jot9ic
    mirror_rumbles: ~d8g7zl
