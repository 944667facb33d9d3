# The story's strings for people/. A fingerprint is a string, a name is whatever it stands for
# when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # people/dungeon_master.yaml
    progress_0: ~rk11il
    progress_1: ~003lxy
    progress_2: ~pcgu27
    progress_3: ~fqkqyq
    progress_4: ~0p7nzg
    progress_5: ~e1xcm9
    progress_6: ~r3vg5y
    narrow_corridor_view: ~da48e1
    open_barred_window: ~or2ihy
    look_in_barred_window: ~ocmidy
    dungeon_door_fast: ~v1fr86
    master_answers: ~x0k0ud
    master_sees_through: ~a91pdw
    master_welcomes: ~im77y0
    master_appraises: ~kf81cr
    master_dismisses: ~39a9k5
    examine_master: ~vz2wkz
    crumbled: ~puvkbc
    take_master: ~50b1b8
    give_to_master: ~5ng3sa
    master_far_away: ~rapucn
    master_out_of_earshot: ~xndp2k
    master_absent: ~g50615
    master_on_parapet: ~2c3x7t
    master_rejoins: ~9wl0ul
    master_follows: ~hapanx
    master_hangs_back: ~vmpnuo
    master_says_come: ~krr4i5
    master_will_follow: ~pauwg3
    master_will_stay: ~9wd2b7
    master_at_parapet: ~oktki0
    master_shuns_cell: ~ivujms
    master_stays_put: ~hbhwk1
    master_agrees: ~qm2gxg
    master_takes_nothing: ~wmki0g
    master_angered: ~330bwk
    master_obliges: ~7slbvd
    master_declines: ~wmpnp3

    # people/hooded_figure.yaml
    own_health_1: ~m45mht
    own_health_2: ~1b66hi
    own_health_3: ~s0hhev
    own_health_4: ~ju5oqp
    own_health_5: ~edkz20
    figure_health_1: ~ilfnh0
    figure_health_2: ~2xoon1
    figure_health_3: ~1z9mhx
    figure_health_4: ~sq8wj8
    figure_health_5: ~9eav0q
    way_blocked: ~adhvr8
    footsteps: ~pzh4nq
    figure_stands: ~a92fcj
    figure_blocks: ~oqw8by blocked_way .
    figure_stands_aside: ~i588lf
    the_hooded_figure: ~wycbad
    give_to_figure: ~be7au0
    figure_silent: ~5i2rmz
    attack_figure_feebly: ~oevlk8
    look_under_hood: ~ej3k7g
    hood_out_of_reach: ~xa0rxo
    forced_back: ~4j2ls3
    unhooded: ~3cj2a4
    look_under_cloak: ~ozhpco
    cloak_fastened: ~rhqaao
    sword_leaps: ~smruwp
    figure_appears: ~pz065w blocked_way ~5pbh3u
    sword_returns: ~yhmgir
    sword_arrives: ~yhs2iy
    figure_parries: ~ov9alx
    you_miss: {shuffle: [~li8yhd, ~s2l7jc, ~u2ws92, ~v6d0fn, ~0k1wb9]}
    figure_dies: ~cboc2x
    you_hit_hard: ~etqbp8
    you_hit: {shuffle: [~mz6uql, ~vfplqs, ~qwos0q]}
    the_figure: ~jd4sic
    figure_too_weak: ~n336fp
    figure_misses: {shuffle: [~97t7o3, ~s5yl2v, ~u0r8ly, ~xl5760]}
    figure_spares_you: ~nbfk9s
    figure_hits: {shuffle: [~oy1uem, ~mughkh, ~jcr04m]}
    slain_by_figure: ~lgs29q
    figure_hits_hard: ~8u16r8

    # people/old_man.yaml
    engravings_view: ~4bv79a
    beyond_secret_door: ~sstnvk
    secret_door_outline: ~wa4iez
    read_runes: ~ck9o8g
    secret_door_opens: ~yn3ypm
    old_man_watching: ~4v4w32
    old_man_sleeping: ~rwdjqt
    give_to_sleeper: ~bs8jg7
    old_man_eats: ~aoltih
    old_man_wants_bread: ~de22ys
    old_man_refuses: ~1t094x noun ~5ug3gr
    examine_old_man: ~iwrigk
    examine_sleeper: ~f3xt7g
    listen_old_man: ~b0sucp
    listen_sleeper: ~pe0src
    old_man_nods: ~p3nw9o
    old_man_sleeps_on: ~h9ajej
    old_man_wakes: ~0nkii2
    old_man_vanishes: ~mwsv7e
    old_man_dozes: ~k0cpkz
