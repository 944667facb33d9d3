# The story's strings for the things met anywhere. An address is a string, a name is
# whatever it stands for when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # things/everywhere.yaml
    looks_like_itself: $1115A noun .
    talk_to_self: $05442
    make_self: $05485
    disembark_self: $05496
    eat_self: $054AD
    suicide: $1442E
    suicide_unarmed: $054D9
    throw_self: $054F2
    take_self: $05511
    see_self: $0552C
    examine_self: $05543
    dig_ground: $052F4
    talk_to_sailor: $05256
    examine_sailor: $0526D
    sailor_twentieth: $0528B
    sailor_tenth: $052A9
    sailor_greeted: $052C4
    examine_grue: $0530D
    find_grue: $053BB
    listen_grue: $0540E
    follow_path: $0556C
    find_path: $05587
    dig_path: $0559C
    examine_zorkmid: $055AC
    find_zorkmid: $055D7
    teeth_glued: $1318A
    brush_teeth_with: $09E64 second ?
    brush_teeth: $09E2B
    which_stairs: $0522C
    no_granite: $09F0A
    false_granite_label: $09EE2
    false_granite: $09EFB
    granite_west: $09E82
    granite_east: $09EB1
    granite_solid: $09E9C
    leap_chasm: $10002
    cross_chasm: $10029
    lost_in_chasm: $051C3 noun $10051

    # things/lights.yaml
    lamp_smashed: $0E402
    dead_lamp_on: $0E444
    dead_lamp_off: $0E46C
    lamp_is_dead: $0E48E $0E499
    lamp_is_on: $0E48E $0E4A8
    lamp_is_off: $0E48E $0E4AD
    lamp_fading_1: $12EE4
    lamp_fading_2: $12EF4
    lamp_fading_3: $12F0A
    candles_spent: $0E6F9
    guess_match: $0E72F
    candles_with_what: $0E744
    candles_lit_already: $0E76A $0E773
    candles_lit: $0E76A $0E77D
    candles_spared: $0E799
    candles_vaporised: $0E7B8
    candles_need_flame: $0E7E3
    count_candles: $0E80C
    candles_not_lit: $0E889
    candles_snuffed: $0E854
    candles_snuffed_dark: $0E874
    candles_fire_risk: $0E89E
    candles_burning: $0E76A $0E8BE
    candles_out: $0E76A $0E8C5
    candles_fading_1: $126B4
    candles_fading_2: $126C0
    candles_fading_3: $126D4
    no_matches: $0E4EC
    match_in_draught: $0E50B
    match_struck: $0E53B
    match_snuffed: $0E567
    match_snuffed_dark: $0E582
    you_have: $0E5A1
    no_word: $0E5AE
    match_word: $0E5B7
    matches_ending: $0E5C0
    match_burning: $0E5D0
    examine_matchbook: $0E5DF
    match_goes_out: $0E610
    examine_torch: $0B92E
    douse_torch: $0B945
    snuff_torch: $0B964
    sword_faint: $0E94D
    sword_bright: $0E96C
    sword_dims: $108C7
    sword_brightens: $10882

    # things/water.yaml
    swim_in_water: {shuffle: [$150E6]}
    bottle_closed: $0A25B
    water_spilt: $0A343
    water_thrown: $0A370
    water_leaks(into): $0A228 into $0A237
    bottle_filled: $0A275
    take_bottle_instead: $0A2A6
    water_slips: $0A28A
    puddle_in_boat: $0A1FA player.parent .
    bottle_spills: $0CDA0
    bottle_thrown: $0CD3F
    bottle_smashed: $0CD69
