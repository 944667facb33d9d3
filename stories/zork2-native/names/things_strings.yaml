# The story's strings for the things that move about. A fingerprint is a string, a name is
# whatever it stands for when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # things/balloon.yaml
    part_is_fixed: ~d4jpn8 noun ~7ti7y0
    wire_can_be_tied: ~ojfvv5
    examine_part: ~d4jpn8 noun ~xbqxaw
    balloon_view: ~0kfjeu
    bag_draped: ~vjukwi
    bag_full: ~jaofnl
    fuel_burning: ~f47eoz fuel
    smoke_round_lid: ~zqt5lc
    wire_holding: ~zq7dhd
    wire_dangling: ~1pvw7s
    bag_overhead: ~ib0z4m
    fire_at_hand: ~b2u00w fuel ~vpfk8y
    smoke_at_hand: ~8msien
    bag_slack: ~o444fu
    receptacle_holds(load): ~3xmlyq load ~83p53t ~tfsvjg ~4dk9nz
    wire_tied_here: ~7zxny2
    wire_loose_here: ~mddhwo
    cannot_steer: ~nebuef
    balloon_moored: ~ewlq5z
    reveals_fire: ~mvvsy6 fuel .
    take_fuel: ~ru4aq1 noun .
    receptacle_full: ~ejet84
    inflate_balloon: ~izhqi1
    receptacle_is: ~4gggsq
    open_bag: ~hiw277
    look_in_bag: ~gvc74o
    wire_tied: ~81eork
    wire_not_tied: ~yv9ezd
    wire_untied: ~hkm2fn
    you_descend: ~jnmai0
    it_descends: ~crc6f8
    fuel_spent(ashes): ~d4jpn8 ashes ~3wn2lu
    fuel_catches: ~d4jpn8 noun ~a00mme
    bag_inflates: ~cd0pm2
    label_drops: ~774649
    you_watch: ~gpu38b
    you_cast_off: ~m6qr0j
    it_casts_off: ~pkz1dj
    you_ascend: ~0kn3lu
    it_ascends: ~3mug12
    you_lift_off: ~h32rp3
    it_lifts_off: ~jflaz2
    you_land: ~sfsbc9
    it_lands: ~vdtotl
    you_crash: ~8tr21b
    blown_away: ~xyxjtw
    it_escapes: ~8qojew

    # things/bomb.yaml
    brick_explodes: ~c0b511
    fuse_lit: ~bd5hjy
    fuse_burns_away: ~j0zkj4
    roof_falls: ~upoqay
    distant_cave_in: ~i72d60
    debris_bars_way: ~lttfnt
    ledge_falls_afar: ~272vf6
    ledge_gives_way: ~hdvmma
    ledge_falls_away: ~mo6rnc
    ledge_drags_balloon: ~o6dx1e
    ledge_gone: ~tzhdyi
    explosion_nearby: ~jiepny

    # things/everywhere.yaml
    examine_footpad: ~8848aa
    find_compass: ~mctagm
    drop_compass: ~t2t8lv
    examine_compass: ~8j7zyk
    read_compass: ~9fbo8m
    compass_otherwise: ~io64yw

    # things/lights.yaml
    lamp_smashed: ~orsq4f
    dead_lamp_on: ~iu32i0
    dead_lamp_off: ~06v8qw
    lamp_is_dead: ~8jd0k8
    lamp_is_on: ~i3bv8v
    lamp_is_off: ~9vqlu1
    lamp_fading_1: ~a0cjvw
    lamp_fading_2: ~kc6je1
    lamp_fading_3: ~mjyf8v
    no_matches: ~r5wy0l
    match_struck: ~pfj991
    match_snuffed: ~1c0ha7
    match_count: ~7is10u matches_left ~qtfcqw
    matches_ending: ~946ksl
    match_burning: ~2q98su
    no_match_burning: ~7amgv0
    match_goes_out: ~p7k4uq
    sword_dims: ~ltcxec
    sword_faint: ~fuuzgc
    sword_brightens: ~osu3gj
    can_empty: ~kb0tsa
    can_sloshes: ~3w6eig
    repellent_gone: ~oofa6h
    repellent_stinks: ~vaw6kd
    repellent_fades: ~o9ruy5

    # things/water.yaml
    no_water_held: ~hjdzr1
    water_spilt: ~x5c4fv
    water_thrown: ~dvs6ew
    close_teapot: ~q5ns3l
    water_leaks(into): ~8vtyr9 into ~myp46a
    teapot_not_empty: ~8zglx3
    teapot_filled: ~xfc9cc
    water_slips: ~ork1bw
    puddle_forms: ~jplnmt actor.parent .
