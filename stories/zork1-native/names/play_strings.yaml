# The story's strings for death and the score.
# A tilde starts the fingerprint of a string, a name is whatever it stands for when the text is
# printed, and anything else is punctuation.
borrow:
  strings:
    # play/death.yaml
    died_while_dead: ~ymv5m9
    bad_luck: ~qmuj3r
    death_banner: ~brrt2q
    died_too_often: ~82d5de
    become_ghost: ~d6680b
    second_chance: ~eihi7t
    ghost_barred: ~k0b47g
    ghost_attack: ~sgqpat
    ghost_unable: ~19ik1z
    ghost_wait: ~elmtdu
    ghost_light: ~jon83n
    ghost_score: ~njkdtp
    ghost_take: ~274zb0
    ghost_possessions: ~d83f88
    ghost_health: ~6q8282
    ghost_sight: ~aulrqk ~ijvffa
    ghost_glow: ~jg1agm
    resurrection: ~kf51u0
    ghost_prayer: ~fldyvl
    ghost_anything: ~hn1oo5

    # play/score.yaml
    rank_8: ~ekxot3
    rank_7: ~ic72ga
    rank_6: ~8p2hxv
    rank_5: ~djzqe3
    rank_4: ~9jaffe
    rank_3: ~jp84fz
    rank_2: ~jgdmns
    final_secret: ~xz82sj
    score_so_far: ~jomzz8 score ~9r5h4x moves
    one_move: ~v7bnag
    many_moves: ~dqc0hv
    rank_is: ~ccq6rg
    rank_1: ~lv2k6f
