# The story's strings for the actions.
# A tilde starts the fingerprint of a string, a name is whatever it stands for when the text is
# printed, and anything else is punctuation.
borrow:
  strings:
    # verbs/carrying.yaml
    scoff: {shuffle: [~rk2s6w, ~uoomea, ~cz4epj, ~95v5gz]}
    too_heavy: ~rlhqb3
    too_heavy_wounded: ~v3bx9o
    fumble: ~r1cn44
    not_carried: ~c3athf noun .
    cannot_do: ~b3plsb
    put_in_closed: ~d4jpn8 second ~2sfdha
    put_in_itself: ~fy4wan
    put_in_already: ~d4jpn8 noun ~hnq1rr second .
    no_room: ~eveqfl
    done: ~0n1act
    not_in_hand: ~g2avuc noun .
    already_worn: ~vr38we
    already_held: ~g22sz2
    shut_away: ~pegb1n
    not_in_there: ~d4jpn8 noun ~76h6sg second .
    take_from_inside: ~p8ud5x
    now_wearing: ~soqsb0 noun .
    taken: ~sqryfm
    dropped: ~nswgz5
    no_surface: ~v5s3wm second .
    hide_behind: ~8d7obj
    cannot_wear: ~d40bu9 noun .
    gift_refused: ~d4jpn8 second ~966k1p
    give_to_thing: ~k6ceab noun ~ew2a93 second !
    huh: ~8a8pbj
    throw_at_self: ~efokks noun
    throw_at_self_end: ~d13ojb
    throw_ducked: ~d4jpn8 second ~sb7hbm noun ~zswef0
    thrown: ~47oodj
    cannot_throw_off: ~ivcaqx
    shake_person: ~2ho26j
    shake_fixed: ~jyii5e
    shaken: ~75cpel
    contents_spill: ~7sdg14 noun ~ky1ljx
    spill_on_land: ~2cqsau
    spill_on_water: ~t5kdlc
    rattles: ~2ogzw6 noun .
    no_rattle: ~d4jpn8 noun ~idixc8

    # verbs/fighting.yaml
    attack_thing: ~lm3a9q noun ?
    attack_unarmed: ~b2lbd6 noun ~oi64h6
    weapon_not_held: ~dm1dkn second .
    attack_with_junk: ~2zsjju noun ~oijd9g second ~i00scl
    stab_unarmed: ~nt6sgr noun ~qvkphu
    swing_at_nothing: ~q6x2qe
    strike_person: ~4hjmgj noun ~gtg3xu
    wake_waker: ~tlcb5p
    wake_thing: ~d4jpn8 noun ~33tcj1

    # verbs/getting_about.yaml
    climb_wrong(thing): ~d4jpn8 thing ~g1io4q
    climb_wrong_ending: ~jg8p61
    climb_wrong_middle: ~d4zjwk
    up_word: ~inuyw0
    down_word: ~h4k3yt
    climb_wrong_end: ~e93ulj
    climb_wall: ~ew95vj
    cannot_climb: ~a9qspe
    cannot_climb_on: ~nfnhxt noun .
    cannot_board: ~ui5gor noun ~o2ht7v
    board_held: ~d4jpn8 noun ~a1n2s1
    already_aboard: ~0nivby noun !
    boarded_it: ~b0v8ru noun .
    not_inside_that: ~ox9gus
    on_foot: ~z1df04
    disembark_afloat: ~t9e9o5
    already_standing: ~8f4exh
    bump_head: ~fs8h5u noun ~1el83t
    enter_held: ~rs8xpr
    leap_elsewhere: ~efzouh
    leap_person: ~d4jpn8 noun ~mlahpw
    hopping: {shuffle: [~xzmep2, ~p4asy9, ~aijoaf, ~ween8n]}
    leap_unsafe: ~yl1liy
    leap_fatal: {shuffle: [~47pgyi, ~csfbv8, ~3cnnzr]}
    swim_on_land: ~l86qht
    swim_forbidden: ~am8kh0 ~pn9ffd
    swim_in_that: ~am8kh0 noun .
    already_there: ~atgh7f
    which_way: ~t9y2db
    back_reply: ~14u88s
    cross_reply: ~zfrdkl
    follow_reply: ~z5iotj
    stay_reply: ~6b6uzk
    walk_around_reply: ~3fhwt4

    # verbs/handling.yaml
    already_so: {shuffle: [~zsgb8b, ~e9xpml, ~eqq4ol]}
    not_present: ~d4jpn8 noun ~sd3jy1
    to_no_end: {shuffle: [~92a7jh, ~gwmc6n, ~ib2po9]}
    food_not_held: ~px4nub
    drink_solid: ~tf5oc8
    eaten: ~aiif5h
    inedible: ~bu1lhw noun ~4jn6y7
    drunk: ~6jk98f
    no_water: ~g53v1p
    vessel_not_held: ~tuv7ok noun.parent ~gdoegf
    vessel_closed: ~ps8luz noun.parent ~gdoegf
    how_to_open: ~nl4ftl noun .
    already_open: ~3u4z4m
    opens: ~d4jpn8 noun ~aptx7e
    opened: ~m0wdii
    opening_reveals: ~wmuz2c noun ~yl2dkp
    cannot_close: ~f6udiu
    already_closed: ~00zrk6
    door_closes: ~d4jpn8 noun ~t83vbh
    closed: ~0kq4k1
    now_dark: ~rk58jt
    say_burn: ~fjec13 noun ~ehsgy0
    cannot_switch_on: ~uv5gr8
    already_on: ~zbgrm9
    now_on: ~d4jpn8 noun ~ww6miu
    cannot_switch_off: ~qbt5cu
    already_off: ~aswed9
    now_off: ~d4jpn8 noun ~d9coyg
    burn_with_what: ~jdrmdq
    burn_with_unlit: ~x4qpcq second ??!?
    cannot_burn: ~8r44qj noun .
    burnt_holding: ~57ei8g
    burnt_inside: ~i3gxwe
    burnt_too: ~d4jpn8 noun ~l99ko0
    burnt_too_end: ~0jazi5
    burnt_up: ~d4jpn8 noun ~89inpx
    destroy_vainly: ~fhop3e noun ~ewq9qd
    bare_hands: ~071g6k
    destroy_vainly_end: ~6e4gc6
    nice_try: ~c1p5u1
    cut_with_blunt: ~36hz6l second ~1dkner
    cut_solid: ~1qy4ha noun ....
    cut_own_boat: ~6h59vc
    cut_up: ~a2b3zi second ~gb8ywc noun ~wcr3ne
    dig_slowly: ~u3ot6l second ~hwobv6
    dig_absurdly: ~pbngit second ~ypcgfy
    nothing_to_fill_with: ~thjf63
    cannot_fill: ~lc8ifd
    doused: ~d4jpn8 second ~ag4px6
    splashed: ~9ohv95 second ~7ckuva
    cannot_pour: ~uq00h0
    turn_by_hand: ~g6dxbj
    cannot_turn: ~ukkrt0
    no_effect: ~kcso65
    move_held: ~kx2jcg
    move_in_vain: ~rgx1lg noun ~ecf9c0
    cannot_move: ~hc87qb noun .
    squeeze_person: ~d4jpn8 noun ~7rawgl
    squeeze_thing: ~ubck9r
    knock_door: ~ailmmr
    knock_thing: ~nmfty7 noun ?
    launch_by_word: ~ezbg6z
    launch_thing: ~ggmnc7
    kicking: ~hxl7bu
    pushing: ~7yb5xk
    rubbing: ~azofdx
    waving: ~h9vifo
    hoisting: ~x6asay
    lock_fails: ~lwk5cs
    brush_reply: ~j35zbo
    deflate_reply: ~tpjpp5
    drink_from_reply: ~mnjmzr
    hatch_reply: ~g1aref
    inflate_reply: ~69o45l
    lean_reply: ~yrgzxa
    melt_reply: ~311rl4 noun ~ftut5z
    oil_reply: ~n1fd17
    pick_reply: ~v1ajtf
    pump_how: ~nysuzb
    push_to_reply: ~kmr1w4
    ring_reply: ~8v69ck
    spin_reply: ~v2o50j
    tie_reply: ~fx8oz8 noun ~xfmv7v
    tie_up_reply: ~cui8m7
    untie_reply: ~kbnayw
    wind_reply: ~btu9z1 noun .

    # verbs/out_of_game.yaml
    transcript_starts: ~f5k5j9
    banner: ~b03cjr or ~mqqiu3 or ~p6jkr1
    rights_reserved: ~b4kkxy
    release_line: ~asp8so story_release ~7d9qx3 story_serial
    transcript_ends: ~ntx7ix
    verifying: ~jjam5x
    verified: ~nhokv9
    bad_seed: ~uwsvov

    # verbs/senses.yaml
    door_stands_open: ~d4jpn8 noun ~jss6xz
    has_no_inside: ~ko3itd noun .
    look_in_person: ~vnjok4
    is_empty: ~d4jpn8 noun ~pwdhro
    unremarkable: ~coqyvx noun .
    look_on_reply: ~57s5pc noun ???
    read_in_dark: ~t7fkm0
    read_through: ~bgo7vl second ?
    cannot_read: ~gtbjwf noun ?
    find_body_part: ~y362jy
    find_self: ~gxbdy4
    find_yourself: ~4pi9yy
    find_held: ~1b9tkn
    find_here: ~v5j0s4
    find_with(holder): ~d4jpn8 holder ~izv56k
    find_on(holder): ~2hmnbw holder .
    find_in(holder): ~wiakyi holder .
    find_nowhere: ~oho8c6
    count_blessings: ~ipkbsx
    count_reply: ~4fhy7p
    listen_reply: ~d4jpn8 noun ~foiyts
    look_behind_reply: ~kwx8u3 noun .
    look_under_reply: ~svqaa1
    search_reply: ~kwgt0t
    smell_reply: ~m4gl9c noun .

    # verbs/speech.yaml
    talk_to_thing: ~epamav noun !
    nothing_to_tell: ~d4jpn8 noun ~bdtjwk
    address_directly(listener): ~38syym listener ~mwhum9
    say_to_nobody: ~e6j4od
    greet_person: ~d4jpn8 noun ~44c5ka
    greet_thing: ~xmsy00 noun .
    greeting: {shuffle: [~9tgf7j, ~4bumac, ~d99low, ~y2ti7u]}
    curse_person: ~trv41q
    curse_thing: ~gwpphy
    curse_reply: ~7e4h56
    play_person: ~rk2gqb noun ~gsy9of
    play_person_end: ~ib2po9
    play_reply: ~6hmdos
    answer_reply: ~bo3gy6
    reply_reply: ~by00bg noun ~vs6w80
    incant_reply: ~hliiid
    command_person: ~d4jpn8 noun ~ox6815
    command_thing: ~yncs68
    send_person: ~gcx3y1 noun ?
    send_thing: ~9vebsb
    blast_reply: ~7hejlx
    bug_reply: ~1a471j
    chomp_reply: ~0mtf7j
    echo_reply: ~lvbrrn
    exorcise_reply: ~l0ylwa
    frobozz_reply: ~gbmkkb
    kiss_reply: ~gvws30
    magic_word_reply: ~2jbzmt
    molest_reply: ~xhivuq
    mumble_reply: ~wtwx7x
    odysseus_reply: ~83zm04
    pray_reply: ~re8efz
    repent_reply: ~bj0b73
    win_reply: ~200f5o
    wish_reply: ~atdj72
    yell_reply: ~7ipzbw
    zork_reply: ~g2lauz
