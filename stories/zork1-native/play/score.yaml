# Points are earned once for finding things and places, and held while treasures are in the case.
flags: [won]

tables:
  ranks:
    - {above: 349, title: rank_8}
    - {above: 330, title: rank_7}
    - {above: 300, title: rank_6}
    - {above: 200, title: rank_5}
    - {above: 100, title: rank_4}
    - {above: 50, title: rank_3}
    - {above: 25, title: rank_2}

procedures:
  score_changed:
    if: score == 350 and not won
    set: won, not ancient_map.hidden, not west_of_house.touched
    tell: final_secret

  show_score:
    - say: "{score_so_far}{moves == 1 and one_move or many_moves}"
    - say: "{rank_is}{first(ranks, score > it.above).title or rank_1}."
