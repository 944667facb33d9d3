# Points are earned once, for finding treasures and places and for solving puzzles.
flags: [won]

tables:
  ranks:
    - {above: 399, title: rank_8}
    - {above: 360, title: rank_7}
    - {above: 320, title: rank_6}
    - {above: 240, title: rank_5}
    - {above: 160, title: rank_4}
    - {above: 80, title: rank_3}
    - {above: 40, title: rank_2}

procedures:
  show_score:
    - say: "{score_so_far}{one_move if moves == 1 else many_moves}"
    - write: "{rank_is}{first(ranks, score > it.above).title or rank_1}"
    - say: "{not_done_yet if score == 400 and not won}."
