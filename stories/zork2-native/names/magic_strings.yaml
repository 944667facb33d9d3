# The story's strings for the magic. A fingerprint is a string, a name is
# whatever it stands for when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # magic/spells.yaml
    fantasy: {random: [~4s612y, ~twhd3o, ~k3ovq1, ~7dw47a, ~dkf4za, ~ce4uzu, ~1pvtej, ~g5ce3w]}
    feeble_word: ~a1siqg
    health_weak: ~5nrf4m
    feel_tired: ~dk0p9f
    too_weak_to_hold(thing): ~mco2nh thing .
    feel_energetic: ~qci491
    fumble_word: ~eq35k0
    fumbled(thing): ~j8dbzq thing .
    fear_word: ~lhavc7
    feel_terror: ~hqukc7
    cower: ~otm8ff actor.parent ~9076gt
    feel_brave: ~rsmkts
    filch_word: ~1pnudj
    something_stolen: ~0hh2q6
    freeze_word: ~28icoy
    health_frozen: ~tu6sbc
    feel_frozen: ~qibh3x
    feel_thawed: ~whdngh
    fall_word: ~y4n3b4
    tipped_out: ~fi02ot actor.parent ~9w2jx4
    tipped_down_well: ~yzxrhx
    tipped_into_volcano: ~s5hw20
    ferment_word: ~bvsxqa
    health_drunk: ~wi5jk2
    feel_tipsy: ~r6quap
    feel_sober: ~cz6xfg
    fierce_word: ~gr9nxn
    feel_fierce: ~qd7uio
    wizard_dodges: ~hdw74a
    feel_calm: ~d3znzh
    float_word: ~l86vqd
    health_light: ~trepn2
    float_out: ~unwu2p actor.parent ~ra0nxu
    float_up: ~aby988
    dropped_down_well: ~bwuoae
    dropped_into_volcano: ~fd94n2
    float_down: ~mesude
    fireproof_word: ~qajnwd
    fence_word: ~r99hva
    fantasize_word: ~0y5m7s
    frozen_solid: ~slk5w1
    fenced_in: ~guea6g
    trip_off_bridge: ~tkooaq
    trip_fatally: ~c06y2q
    trip_safely: ~bgrmg0
    fall_out_again: ~7pub30 noun ~navuq0
    walk_on_air: ~38b417
    drop_from_air: ~d4jpn8 noun ~66cjq8
    take_from_air: ~daj3xq
    stagger: ~00ow5u
    driven_to_attack(creature): ~1ioy2w creature ~omtqvf
    panic(creature): ~mz6l8o creature ~camkvc
    huddle: ~dhqg2l
    run_screaming: ~r4qrsq

    # magic/spheres.yaml
    only_darkness: ~plqvlg
    examine_sphere: ~q9du0b
    demon_peers_out: ~07p4l5

    # magic/wand.yaml
    wand_snatched: ~60dqdb
    wand_at_grue: ~slxkai
    wand_not_held: ~nr6mwe
    wand_explodes: ~2d4ef1
    wand_recharging: ~beuvra
    wand_vibrates: ~i3p0i9
    wave_at_what: ~dy2l0f
    touch_what: ~2yoemn
    aim_fades(target): ~d4jpn8 target ~y2hf1a
    wand_flares: ~bma245
    spell_unclear: ~v11wkp
    no_obvious_effect: ~ksl1sg
    effect_hard_to_tell: ~dzih4h noun .
    smell_of_fudge: ~e28pgy
    begins_to_glow: ~d4jpn8 noun ~c929ir
    cannot_filch: ~m82lt2 noun !
    filched: ~rl9s2t
    floats_serenely: ~d4jpn8 noun ~365c9u
    fried: ~d4jpn8 noun ~anv39f
    no_apparent_effect: ~8xtnu8
    sinks_to_ground: ~d4jpn8 noun ~q8eyom
    fudge_disperses: ~mfhlxs
    seems_stronger: ~d4jpn8 noun ~b5f8ts
    seems_deft: ~d4jpn8 noun ~himvi6
    seems_bold: ~d4jpn8 noun ~eni6e8
    moves_again: ~d4jpn8 noun ~59ms97
    stops_swaying: ~d4jpn8 noun ~vlssdq
    seems_peaceful: ~d4jpn8 noun ~xa5a45
    wand_interlock: ~eosfdq
    wand_aimed: ~hxeyqa aimed_at ~bunnqe
