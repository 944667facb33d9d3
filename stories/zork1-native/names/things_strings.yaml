# The story's strings for the things met anywhere.
# A tilde starts the fingerprint of a string, a name is whatever it stands for when the text is
# printed, and anything else is punctuation.
borrow:
  strings:
    # things/everywhere.yaml
    say_what: ~qrvarb
    looks_like_itself: ~djo3ot noun .
    see_self: ~opahtw
    teeth_glued: ~jcrwt0
    brush_teeth_with: ~347x8q second ?
    brush_teeth: ~3moy3a
    no_granite: ~a04k48
    false_granite_label: ~frhb7a
    false_granite: ~swgmsb
    granite_west: ~5k3zdy
    granite_east: ~pfqt2w
    granite_solid: ~xrdk4z
    leap_chasm: ~tp5dro
    cross_chasm: ~wbn96v
    lost_in_chasm: ~d4jpn8 noun ~n61fhq

    # things/lights.yaml
    lamp_smashed: ~orsq4f
    dead_lamp_on: ~iu32i0
    dead_lamp_off: ~06v8qw
    lamp_is_dead: ~7ngzhu ~i30pn9
    lamp_is_on: ~7ngzhu ~e6u3ws
    lamp_is_off: ~7ngzhu ~ja1k8e
    lamp_fading_1: ~a0cjvw
    lamp_fading_2: ~kc6je1
    lamp_fading_3: ~mjyf8v
    candles_spent: ~hlioch
    guess_match: ~0elnys
    candles_with_what: ~b9aj6l
    candles_lit_already: ~wcipt0 ~4ibck8
    candles_lit: ~wcipt0 ~lz6mh4
    candles_spared: ~9uo327
    candles_vaporised: ~33tq8f
    candles_need_flame: ~vcoccp
    count_candles: ~g9gxdv
    candles_not_lit: ~ovur8q
    candles_snuffed: ~xpkdfo
    candles_snuffed_dark: ~i5ab96
    candles_fire_risk: ~vya6o0
    candles_burning: ~wcipt0 ~x6z0hm
    candles_out: ~wcipt0 ~keco9v
    candles_fading_1: ~20hxr2
    candles_fading_2: ~fanm24
    candles_fading_3: ~3bvav7
    no_matches: ~k0u3b4
    match_in_draught: ~cur4pj
    match_struck: ~pfj991
    match_snuffed: ~1c0ha7
    match_snuffed_dark: ~gujb3z
    no_word: ~r90oai
    match_word: ~qtfcqw
    matches_ending: ~946ksl
    match_burning: ~dp2fb2
    examine_matchbook: ~o9eh3m
    match_goes_out: ~p7k4uq
    examine_torch: ~f37ax5
    douse_torch: ~tlotsu
    snuff_torch: ~csuhas
    sword_faint: ~fuuzgc
    sword_bright: ~6k53zt
    sword_dims: ~ltcxec
    sword_brightens: ~osu3gj

    # things/water.yaml
    swim_in_water: {shuffle: [~nczvtn]}
    bottle_closed: ~owoy6m
    water_spilt: ~a9rjyl
    water_thrown: ~m909om
    water_leaks(into): ~8vtyr9 into ~myp46a
    bottle_filled: ~kljxdd
    take_bottle_instead: ~1vnyd3
    water_slips: ~ork1bw
    puddle_in_boat: ~jplnmt player.parent .
    bottle_spills: ~x5c4fv
    bottle_thrown: ~gf50fd
    bottle_smashed: ~x3wqt4
