# The story's strings for death, the score and the hooks. A fingerprint is a string, a name is
# whatever it stands for when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # play/death.yaml
    red_word: ~i0tgik
    blue_word: ~0cd4ul
    white_word: ~plkpk6
    black_word: ~o0md2c
    black_mist_view: ~9l3y9o
    black_mist_empty: ~6cy5ne
    face_appears: ~w12xj4
    face_gives_up: ~korsi9
    face_sends_back: ~8a7q7b
    break_sphere: ~igikid
    health_dead: ~6q8282
    health_perfect: ~edkz20
    killed_before: ~db00vr
    once_word: ~15rp0e
    twice_word: ~i3czqf
    often_word: ~f9gw7w
    other_death_banner: ~cv69p2 actor ~5orqi3
    death_banner: ~brrt2q
    second_chance: ~eihi7t
    mist_view(room): ~27uk6g room.colour ~7wfyyq room.to_west ~ltfl8y
    mist_strain: ~5fhuwu
    blurred_closet: ~kpjp5h
    blurred_dreary_room: ~43gemm
    blurred_aquarium: ~fsxv54
    blurred_serpent: ~m9m1mh

    # play/hooks.yaml
    already_so: {random: [~zsgb8b, ~g5ivq5, ~14m61i]}
    floats_out_of_reach: ~ucfvnk
    rooted_to_spot: ~d2k5ik
    filched_on_touch(thing): ~w8tu1e thing ~mwem7d
    balloon_lands: ~1nlzfp
    floating_note: ~9ibg7f
    fantasy_seen: ~oaspj4 fantasy ~um0qk5

    # play/score.yaml
    rank_8: ~ekxot3
    rank_7: ~ic72ga
    rank_6: ~8p2hxv
    rank_5: ~djzqe3
    rank_4: ~9jaffe
    rank_3: ~jp84fz
    rank_2: ~jgdmns
    score_so_far: ~9a022s ~t73j5d score ~gxcc2l moves
    one_move: ~v7bnag
    many_moves: ~dqc0hv
    rank_is: ~rxvsnu
    rank_1: ~lv2k6f
    not_done_yet: ~7f49yz
