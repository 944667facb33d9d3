# The story's strings for play/. A fingerprint is a string, a name is whatever it stands for
# when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # play/darkness.yaml
    glimmer_to_east: ~me9pfl
    walked_into_den: ~dtlsl3
    mobbed_by_grues: ~waylk9

    # play/death.yaml
    other_died: ~cv69p2 actor ~5orqi3
    death_banner: ~romtfk
    died_too_often: ~i2tcgj
    second_chance: ~l7xsxo
    final_banner: ~5mjsqg

    # play/score.yaml
    potential: ~wty5ps score ~dtbgf0 7 ~gt6w3a moves
    one_move: ~v7bnag
    many_moves: ~dqc0hv

    # world.yaml
    dream: ~lbsqld
    nothing_on_it: ~xv32m8 noun .
