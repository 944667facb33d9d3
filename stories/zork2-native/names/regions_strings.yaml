# The story's strings for the rooms and their puzzles. A fingerprint is a string, a name is
# whatever it stands for when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # regions/bank.yaml
    tellers_room_view: ~h226nn self.side ~t3gdrx
    alarm_rings: ~4t5gtx
    touch_curtain: ~1n9xl3
    strike_curtain: ~d4jpn8 second ~tz46nl
    curtain_resists: ~ckdf6d
    vault_alarm: ~58i80u
    curtain_closes: ~pzamjc
    cube_lettering: ~iuppq8
    burn_bills: ~nbxcuz
    eat_bills: ~chfc3q
    banker_paid: ~1fmpzi noun ~tokbsn
    banker_flees_bomb: ~0ncina
    banker_scorns_gift: ~c6wx4q
    banker_offended: ~xlkmo6
    banker_fidgets: ~3ebtf1
    box_clutched: ~pr03iv
    banker_appears: ~hyuiyw
    banker_sees_wand: ~plivp7
    banker_asks_deposit: ~bin3sy
    banker_leaves: ~egbthd
    passing_through: ~mpb36b
    curtain_dims: ~x3e2iu noun ~if8k7v

    # regions/cavern.yaml
    take_dripstone: ~9vh5pc
    carousel_view: ~dk9ce5
    carousel_whirs: ~zzh9lm
    carousel_dizzy: ~n1tivf
    carousel_disorients: ~qtkc2j
    take_moss: ~r5jr1i
    leap_from_bridge: ~2yy13r
    swim_stream: ~tpd25j
    cross_stream: ~ocx88q
    leap_chasm: ~ge93td
    cross_chasm: ~wsbya7
    examine_floor_crack: ~l0hzi8
    crack_is_wide: ~q94k6p
    play_violin: ~o8n651

    # regions/crypt.yaml
    anteroom_view: ~dhjr10
    the_door_is: ~15qdmc
    anteroom_motto: ~qv84qs
    crypt_view: ~mufu04
    secret_door_outline: ~b1o7u7
    landing_view: ~kmpck8
    victory: ~yllpmw
    wards_attack: ~0uuvul
    dog_puzzled: ~fjwqe0
    dog_snaps: ~lvv10x
    dog_patted: ~dfhemh
    dog_barks: ~f0lj7b
    dog_growls: ~e3rhsd
    dog_dies: ~dhyu6q
    dog_bites: ~yb8kr5
    dog_misses: ~i2v2gb
    dog_grinning: ~die0i8
    dog_tamed: ~reou3o
    dog_floats: ~skqe02
    dog_enraged: ~ux7cy7
    dog_weakened: ~w81b8m
    dog_uncollared: ~3fj5bn
    crypt_door_opens: ~huottt
    crypt_door_closes: ~q66qvp
    greet_heads: ~egje4y
    heads_disturbed: ~lli49q
    open_crypt: ~5v28bl
    touch_crypt: ~a7f1sa
    knock_secret_door: ~qpzu1c
    secret_door_opens: ~ggunst
    secret_door_closes: ~rrq3gx
    secret_door_glows: ~jc147z

    # regions/diamond.yaml
    glow_0: ~pq5lc5
    glow_1: ~i24q7g
    glow_2: ~zmmqk5
    glow_3: ~3gmfwc
    glow_4: ~hfzglj
    first_word: ~k495j5
    second_word: ~bps3bx
    third_word: ~tejj26
    diamond_view: ~jr8pvu
    diamond_stairs: ~sauj8v
    diamond_way_down: ~bkyuju
    diamond_no_way: ~i0na4p
    take_window: ~dwnr98
    break_window: ~rh1hm2
    window_is: ~8829hr
    glow_steady: ~cydoiv
    home_run: ~gjy4j1
    wizard_jeers: ~bjbhva
    wizard_jeers_end: ~wl2vj6

    # regions/garden.yaml
    unicorn_glimpsed: {random: [~1nw9br, ~x4knl3, ~a17has, ~d8inat]}
    talk_to_unicorn: ~ht8l1l
    examine_unicorn: ~56440y
    unicorn_shies: ~nm5zst
    unicorn_bolts: ~6vbck8
    unicorn_far_off: ~e4857z
    unicorn_lost: ~n5f0dd
    unicorn_mythical: ~i6xd75
    no_unicorn: ~r9cwyj
    unicorn_leaves: ~aw11xa
    unicorn_grazes: ~lm3157
    topiary_shifts: ~x7spyc
    topiary_closes_in: ~noaxzs
    topiary_attacks: ~gq97z0
    in_gazebo_already: ~2t7b7u
    examine_hedges: ~6nyh3d
    take_roses: ~sgrx27
    smell_rose: ~c8hn97
    examine_rose: ~umzopz

    # regions/machinery.yaml
    electrocuted: ~vjo4i3
    low_room_view: ~1jjo1p
    no_bearings: ~8oaey5
    magnets_kill: ~kodxwe
    magnets_kill_robot: ~vwg0xs
    compass_spins: ~2rogy5
    which_compass: ~0zi44h
    button_idle: ~4knb6o
    whirring_rises: ~v2jxej
    whirring_falls: ~89e4xf
    distant_thump: ~pghp36
    button_clicks: ~92tkab
    cage_falls: ~19fb4m
    cage_crushes_robot: ~n5pcg5
    gas_bars_way: ~4lat9j
    gassed: ~l288vq
    cage_hurled: ~srgc94

    # regions/oak_door.yaml
    lid_opens: ~x9pk21
    lid_blocked: ~bny2qx
    lid_closes: ~wp8xvd
    behind_lid: ~0qslp9
    keyhole_bright: ~9h1gqr
    keyhole_dark: ~mozpt3
    lid_in_way: ~6pf2k8
    keyhole_blocked: ~2mbr4z
    too_big_for_keyhole: ~d4jpn8 noun ~3ae6tq
    key_falls: ~nvfmxy
    tiny_room_view: ~7g0wn9
    dreary_room_view: ~0pv1ov
    under_oak_door: ~nj6d20
    wrong_key: ~cotefh
    unlock_with_junk: ~s8s06w
    oak_door_unlocks: ~ezqxzx
    lock_with_junk: ~bzgbxx
    oak_door_locked: ~ry1x98
    paper_slips_under: ~2h2tag
    newspaper_crumples: ~2xsxy2
    oak_door_opens: ~me8l4u
    oak_door_closes: ~c91rda
    window_needless: ~wreoym
    enter_window: ~jtcy5a
    mat_slides_under: ~xhh0j7
    no_gap_under_door: ~6bie7r
    falls_off_mat: ~ic7moz on_mat ~axxmrq
    oak_door_view(side): ~ae1tld side ~1iih36
    lid_covers: ~gro9xe
    oak_door_view_end: ~taepld
    in_keyhole(thing): ~8n6swe thing ~h8gp58
    mat_showing: ~9i1yvr
    lying_on_mat: ~x0b0r6 on_mat .

    # regions/quarry.yaml
    quarry_view: ~9yguv3
    behind_moved_menhir: ~tu2c12
    behind_menhir: ~qgft93
    menhir_heavy: ~ktwx7v
    read_menhir: ~xwhach
    examine_menhir: ~451qlj
    menhir_floats: ~7pseue
    menhir_aside: ~jjiw7a
    menhir_sinks: ~2gdwjw
    menhir_leaning: ~4meece
    menhir_unharmed: ~gef3cm

    # regions/tea_room.yaml
    cake_crumbles(crumbs): ~d4jpn8 crumbs ~levv7u
    icing_too_high: ~24b8x4
    icing_too_small: ~xns5lv
    icing_magnified: ~nxnkqq noun.icing ~11vhsh
    icing_hidden: ~kf10zb
    cake_sinks: ~0zguf3
    too_big_to_take: ~d4jpn8 noun ~s4da6b
    shrinking: ~euqxij
    enlarge_word: ~msjuhh
    growing: ~rgx3rs
    crushed_by_room: ~64gxah
    explode_word: ~dte5wm
    orange_rubble: ~1kwsrb
    cake_explodes: ~k159gg
    evaporate_word: ~i4xqm6
    dried_out: ~6xacrm
    pool_evaporates: ~a48tq9
    examine_mouse_hole: ~mpo97y
    look_in_mouse_hole: ~4carzg
    put_in_mouse_hole: ~crfu73
    drink_pool: ~ckba75
    under_pool: ~dzp9vp
    drowned_in_pool: ~nmjhf5
    plug_leak: ~d13hkv
    look_in_flask: ~bd4yuo
    flask_magnifies: ~ry90r0 noun ~hgo3m7
    fumes_bar_way: ~kqg1w0
    flask_fumes: ~o3gsd5
    flask_breaks: ~g0axrq
    candy_label: ~997e5t
    eat_candy: ~3upy1r

    # regions/volcano.yaml
    wide_ledge_view: ~to8avu
    rubble_to_south: ~024pbd
    door_to_south: ~y0bcos
    dusty_room_view: ~u7qhv8
    safe_gaping: ~whl050
    safe_chipped: ~maa1xn
    take_safe: ~gezp3n
    safe_doorless: ~hfn0b3
    open_safe: ~sjkvma
    close_safe: ~zgh5uf
    slot_empty: ~jrf9ki
    examine_slot: ~em17wr
    gnome_paid: ~hhfriz noun ~7x0b38
    gnome_flees_bomb: ~sgffoq
    gnome_crushes_gift: ~j7so82 noun ~zvgmjv
    gnome_fidgets: ~yutc56
    gnome_appears: ~zyyk5w
    gnome_sees_wand: ~6pgyct
    gnome_asks_fee: ~llopvp
    gnome_leaves: ~cylw2d

    # regions/well.yaml
    riddle_room_view: ~cl6nua
    open_word: ~mnbg09
    closed_word: ~tgnc1x
    riddle: ~bk6iz8
    riddle_solved: ~vc6qmi
    riddle_failed: ~2tv51q
    riddle_door_open: ~ezbztv
    riddle_door_shut: ~hm8jn6
    riddle_door_heavy: ~gde1rw
    riddle_door_closed: ~zlrhe3
    examine_riddle: ~2jjr4x
    down_the_well: ~d4jpn8 noun ~yef81y
    climb_well: ~cnoxgp
    top_etchings_text: ~wfhv3r
    bottom_etchings_text: ~3gr519
    wish_granted: ~bu7sht
    wish_unheard: ~f8kbbr
    burn_bucket: ~b0yozj
    kick_bucket: ~jnh1qn
    bucket_leaves: ~hb05p1
    bucket_rises: ~u56lnc
    bucket_dries: ~xpvj52
    bucket_sinks: ~qdatfj
    deep_in_bucket: ~w00p5x

    # regions/workshop.yaml
    decor_1: ~elsahr
    decor_2: ~uk3wza
    decor_3: ~cbrymu
    decor_4: ~v1rg5u
    decor_5: ~pzl0rj
    decor_6: ~lczdgd
    decor_7: ~9fiusi
    decor_8: ~yos317
    take_junk: ~7va3a5
    trophy_shocks: ~d3thsp
    take_stand: ~d4jpn8 noun ~b1gx7s
    spheres_merge: ~qz2y8e noun ~qqvrkd second ~jllolh
    guarded_room_view: ~4doa2a
    workshop_door_ajar: ~lpopce
    lizard_dozing: ~swmv38
    lizard_view: ~21uqsb
    lizard_sniffing: ~3dux1k
    lizard_watching: ~jkzn5u
    workshop_view: ~leoguw
    workshop_door_behind: ~kzil9x
    eaten_by_serpent: ~0igagj
    cut_by_glass: ~q4l9ph
    wake_lizard: ~47w937
    lizard_asleep: ~ly8rvm
    lizard_eats_candy: ~8b3hg5
    lizard_refuses_flask: ~ak3xy4
    lizard_eats_bomb: ~t57w7e
    lizard_spits_sphere: ~i8i45q
    lizard_eats: ~uyctg4 noun ~t0dqfr
    attack_lizard: ~vh040j
    lizard_snaps: ~7b8mh2
    lizard_bites: ~5afrao
    lizard_gets_key: ~vtbi7c
    key_dropped: ~5ez8wm
    unlocked_already: ~1h697z
    workshop_unlocks: ~ec2qsz
    wrong_key_to_unlock: ~uznob8
    locked_already: ~q1nt4o
    workshop_locks: ~mfb9ws
    wrong_key_to_lock: ~xnjl0f
    workshop_door_opens: ~v3870j
    workshop_door_closes: ~xldwzw
    workshop_door_locked: ~tvz541
    cabinet_emptied: ~5j4ubg
    cabinet_warded: ~lc7b01
    look_in_aquarium: ~ybptq7
    order_serpent: ~tw6nwx
    attack_serpent: ~7pl2ag
    put_serpent: ~5bgd1j
    serpent_gulps: ~cepg8u
    take_dead_serpent: ~gz8dwd
    quarters_view: ~76crnm
    aquarium_broken_already: ~m55q5x
    flask_shatters: ~8pr2ki
    bounces_off_glass(thing): ~d4jpn8 thing ~lvvifo
    aquarium_shattered: ~n6bvy2
    aquarium_bursts(thing): ~d4jpn8 thing ~9vjbmu thing ~q9vo4j
    serpent_lunges: ~vjakmk
    too_careless: ~hls0o7
    serpent_dies: ~w0ramn
