# The story's strings for the actions. An address is a string, a name is
# whatever it stands for when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # verbs/carrying.yaml
    too_heavy: $0995D
    too_heavy_wounded: $0996E
    fumble: $099AA
    not_carried: $099E5 noun .
    cannot_do: $086BA
    put_in_closed: $051C3 second $08AD4
    put_in_itself: $08AEB
    put_in_already: $051C3 noun $08B01 second .
    no_room: $08B2D
    done: $08B6E
    not_in_hand: $0829F noun .
    already_held: $08FD7
    shut_away: $08FEE
    not_in_there: $051C3 noun $0902D second .
    take_from_inside: $09046
    taken: $09071
    dropped: $07E80
    no_surface: $08BA4 second .
    hide_behind: $08B76
    cannot_wear: $09438 noun .
    gift_refused: $051C3 second $082E2
    give_to_thing: $082C8 noun $082D3 second !
    huh: $0893D
    throw_at_self: $09163 noun
    throw_at_self_end: $12C36
    throw_ducked: $051C3 second $0918B noun $09196
    thrown: $091AD
    overboard: $0890D noun $08918
    not_aboard: $08921
    cannot_throw_off: $091BA
    shake_person: $08D5E
    shake_fixed: $08D71
    shaken: $08DCF
    spill: $08D9D noun $08DAA
    spill_on_land: $08DC3
    spill_on_water: $08DB5
    rattles: $08DDA noun .
    no_rattle: $051C3 noun $08DFF

    # verbs/getting_about.yaml
    climb_wrong(thing): $051C3 thing $07AEA
    climb_wrong_ending: $07AF1
    climb_wrong_middle: $07AF4
    up_word: $07B01
    down_word: $07B07
    climb_wrong_end: $07B0C
    climb_wall: $07B2E
    no_tree_to_climb: $07B59
    cannot_climb: $07B7D
    cannot_climb_on: $07A94 noun .
    cannot_board: $0791F noun $07936
    board_held: $051C3 noun $078E6
    already_aboard: $07900 noun !
    boarded_it: $07946 noun .
    not_inside_that: $07E03
    on_foot: $07E13
    disembark_afloat: $07E29
    already_standing: $08EEC
    bump_head: $09109 noun $0911C
    enter_held: $09131
    leap_elsewhere: $084F1
    leap_person: $051C3 noun $084DA
    leap_unsafe: $0851F
    leap_fatal: {shuffle: [$12B08, $152F6, $1437E]}
    leap_from_tree: $0854F
    swim_on_land: $08F9D
    swim_forbidden: $08F68 $08F8E
    swim_in_that: $08F68 noun .
    already_there: $0940F
    which_way: $09414
    hopping: {shuffle: [$133E0, $12C24, $1259C, $14174]}
    back_reply: $0788C
    cross_reply: $07C68
    follow_reply: $08260
    stay_reply: $08F00
    walk_around_reply: $093E4

    # verbs/handling.yaml
    not_present: $051C3 noun $09A74
    to_no_end: {shuffle: [$1520C, $13740, $114C6]}
    food_not_held: $07EAF
    drink_solid: $07EC4
    eaten: $07ED3
    inedible: $07F81 noun $07F8C
    drunk: $07FAE
    no_water: $07F27
    vessel_not_held: $07F43 noun.parent $07F52
    vessel_closed: $07F5D noun.parent $07F52
    how_to_open: $07B90 noun .
    already_open: $0885F
    opens: $051C3 noun $08895
    opened: $08876
    opening_reveals: $088A1 noun $088AC
    cannot_close: $07C0A
    already_closed: $07BDF
    door_closes: $051C3 noun $07BF8
    closed: $07BBC
    now_dark: $07BD0
    say_burn: $0845B noun $0846C
    cannot_switch_on: $0847B
    already_on: $0842C
    now_on: $051C3 noun $0843D
    cannot_switch_off: $08416
    already_off: $083E0
    now_off: $051C3 noun $083FA
    burn_with_what: $079B8
    burn_with_unlit: $079DB second ??!?
    cannot_burn: $07A58 noun .
    burnt_holding: $07A29
    burnt_inside: $07233
    burnt_too: $051C3 noun $07A0C
    burnt_too_end: $1515A
    burnt_up: $051C3 noun $07A43
    destroy_vainly: $08765 noun $08776
    bare_hands: $0877C
    destroy_vainly_end: $0878D
    nice_try: $087A4
    cut_with_blunt: $07D41 second $07D54
    cut_solid: $07D63 noun ....
    cut_own_boat: $07CE1
    cut_up: $07D0A second $07D15 noun $07D24
    dig_needless: $07D98
    dig_slowly: $07DB3 second $07DC0
    dig_absurdly: $07DCF second $07DDC
    nothing_to_fill_with: $08136
    doused: $051C3 second $089CA
    splashed: $089E4 second $089F1
    cannot_pour: $08A11
    pump_with_what: $08A51 second ?
    pump_how: $08A6E
    turn_by_hand: $09244
    cannot_turn: $0925F
    no_effect: $089A6
    move_held: $086E7
    move_in_vain: $0870A noun $08715
    cannot_move: $08722 noun .
    squeeze_person: $051C3 noun $08E75
    squeeze_thing: $08E86
    knock_door: $083BA
    knock_thing: $083C7 noun ?
    launch_by_word: $0848C
    launch_thing: $084A5
    kicking: $13576
    pushing: $12E74
    rubbing: $14388
    waving: $14186
    hoisting: $14166
    lock_fails: $085B8
    brush_reply: $0796E
    deflate_reply: $07D82
    drink_from_reply: $07E5C
    hatch_reply: $082F2
    inflate_reply: $08388
    lean_reply: $084B8
    melt_reply: $086C4 noun $086D1
    oil_reply: $08830
    pick_reply: $08944
    push_to_reply: $08A8A
    ring_reply: $08C86
    spin_reply: $08E5A
    tie_reply: $091E9 noun $091F4
    tie_up_reply: $091FC
    untie_reply: $09280
    wind_reply: $0945A noun .
    scoff: {shuffle: [$12942, $150F6, $1444A, $125AC]}
    already_so: {shuffle: [$12D96, $11676, $14756]}
    is_closed(thing): $051C3 thing $08617

    # verbs/out_of_game.yaml
    banner: $0760A $07679
    release_line: $07695 119 $076CD 880429
    transcript_starts: $075AD
    transcript_ends: $075D4
    verifying: $076EE
    verified: $07700
    bad_seed: $07730

    # verbs/senses.yaml
    door_stands_open: $051C3 noun $085F7
    has_no_inside: $08670 noun .
    look_in_person: $08627
    is_empty: $051C3 noun $0865B
    unremarkable: $080A3 noun .
    look_on_reply: $08690 noun ???
    read_in_dark: $08BED
    read_through: $08C05 second ?
    cannot_read: $08C20 noun ?
    find_body_part: $081B7
    find_self: $081E6
    find_yourself: $081FB
    find_held: $08208
    find_here: $08221
    find_with(holder): $051C3 holder $08233
    find_on(holder): $0823E holder .
    find_in(holder): $0824C holder .
    find_nowhere: $08256
    count_blessings: $07C3E
    count_reply: $07C59
    listen_reply: $051C3 noun $085A9
    look_behind_reply: $085D8 noun .
    look_under_reply: $086A2
    search_reply: $08D16
    smell_reply: $08E46 noun .

    # verbs/speech.yaml
    talk_to_thing: $090BC noun !
    nothing_to_tell: $051C3 noun $0908F
    say_what: $08CAB
    address_directly(listener): $08CC1 listener $08CD0
    say_to_nobody: $08CEB
    greet_person: $051C3 noun $08309
    greet_thing: $0831E noun .
    greeting: {shuffle: [$14356, $1474E, $1435C, $12B1C]}
    curse_person: $07C7B
    curse_thing: $07C92
    curse_reply: $07C9D
    play_person: $08955 noun $08970
    play_person_end: $114C6
    play_reply: $08998
    answer_reply: $077D0
    reply_reply: $08C5E noun $08C71
    incant_reply: $0835A
    command_person: $051C3 noun $07C1F
    command_thing: $07C2E
    send_person: $08D28 noun ?
    send_thing: $08D3A
    blast_reply: $078B2
    bug_reply: $0798A
    chomp_reply: $07A68
    echo_reply: $08034
    exorcise_reply: $080EA
    frobozz_reply: $08268
    kiss_reply: $083A2
    magic_word_reply: $0775A
    molest_reply: $08BD2
    mumble_reply: $08732
    repent_reply: $08C48
    win_reply: $09450
    wish_reply: $0946C
    yell_reply: $09486
    zork_reply: $09496
