# The story's strings for things/. A fingerprint is a string, a name is whatever it stands for
# when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # things/lights.yaml
    lamp_smashed: ~uzw32p
    lamp_is_on: ~i3bv8v
    lamp_is_off: ~9vqlu1
    lamp_fading_1: ~a0cjvw
    lamp_fading_2: ~kc6je1
    lamp_fading_3: ~mjyf8v
    torch_lit_already: ~4us0iv
    torch_needs_flame: ~5knbeb
    torch_snuffed: ~5kgwke
    torch_out_already: ~7rwj13
    light_wet_lamp: ~ufu3l9
    light_wet_torch: ~xhxlf2
    can_empty: ~kb0tsa
    can_sloshes: ~3w6eig
    can_explodes: ~32bio2
    repellent_gone: ~oofa6h
    repellent_stinks: ~vaw6kd
    repellent_fades: ~o9ruy5

    # things/sword.yaml
    stone_stands: ~nnra0i
    sword_in_stone: ~gp0g5i
    open_stone: ~uoomea
    put_in_stone: ~vosloq
    move_stone: ~g4adu7
    look_under_stone: ~g9tjrt
    not_arthur: ~w39xje
    sword_stuck: ~it9nnr
    sword_dims: ~ltcxec
    sword_faint: ~fuuzgc
    sword_bright: ~osu3gj

    # things/time_machine.yaml
    machine_stands: ~55doyn year_set ~8sn0zo
    pull_from_inside: ~skheqg
    push_from_inside: ~aw0oa8
    machine_stays: ~6nt9rh
    out_of_reach_in_machine: ~sssee5
    put_in_machine: ~wvapqd
    open_machine: ~ui8nje
    examine_machine: ~qdydst year_set .
    seat_taken: ~jbqnrb
    take_machine: ~4fl3im
    push_which_way: ~2m0j4o
    too_big_to_hide: ~xzaytl
    ring_concealed: ~inkjli
    touch_seat: ~qd270q
    ring_found: ~pcaqgk
    hollow_found: ~7pwp2c
    dial_setting: ~vad3v5 year_set .
    dial_needs_number: ~a9qspe
    year_too_late: ~vnpj72
    machine_idle: ~pqnag1
    engulfed_in_rock: ~cvilfm
    arrive_in_ruins: ~amddfd
    pulled_back: ~ur8e3k
    turn_to_what: ~6z3jrr noun ~blgopc
    machine_pushed: ~2b0tpr
    damaged_on_stairs: ~njrdwy
    damaged_in_cleft: ~p4l4m7
    vision_returns: ~efpri5
    arrive_unseen: ~jlge9k
    flathead_bursts_in: ~9jz42l
    flathead_sentences: ~gvlxfm
    flathead_officiates: ~osdeex
    shot_by_guards: {shuffle: [~1639q8, ~nozcag, ~1ns75l]}
    machine_vanished: ~u7nl3t
    cargo_gone: ~dimg18
    belongings_gone_too: ~pwy8yf
    belongings_gone: ~oh2byq
