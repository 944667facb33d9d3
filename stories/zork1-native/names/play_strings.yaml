# The story's strings for the parser and the turn. An address is a string, a name is
# whatever it stands for when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # play/clock.yaml
    waiting: $09298

    # play/death.yaml
    died_while_dead: $10D79
    bad_luck: $10DEA
    death_banner: $10DFF
    died_too_often: $10E35
    become_ghost: $10EC9
    second_chance: $10F86
    ghost_barred: $0FD0E
    ghost_attack: $0FD40
    ghost_unable: $0FD76
    ghost_wait: $0FD99
    ghost_light: $0FDBA
    ghost_score: $0FDD3
    ghost_take: $09902
    ghost_possessions: $0FE0A
    ghost_health: $0FE1D
    ghost_sight: $0FE2B $0FE4A
    ghost_glow: $0FE64
    resurrection: $0FEA9
    ghost_prayer: $0FF61
    ghost_anything: $0FF70

    # play/light.yaml
    left_in_dark: $0806B
    burnt_out(thing): $0E6A5 thing .

    # play/looking.yaml
    now_verbose: $073E4
    now_brief: $073FA
    now_superbrief: $0740D
    holding_nothing: $0742D
    darkness: $094CB $094DB
    heading_aboard(boarded): here $09517 boarded
    case_heading: $097EA
    inventory_heading: $09809
    surface_heading(holder): $09826 holder $09833
    person_heading(holder): $051C3 holder $09841
    container_heading(holder): $051C3 holder $09851
    giving_light: $095ED
    listed(thing): $09608 thing
    lying_here(thing): $095DF thing $095E6
    outside_boat(boarded): $09648 boarded )
    and_word: $09693
    a_word: $08788

    # play/moving.yaml
    walked_into_grue: $11512
    no_way: $050B2
    needs_boat: $09AA3
    not_by_boat(boarded): $09A93 boarded .
    boat_lands(boarded): $051C3 boarded $09B3D
    grue_attack: $09BF6
    grue_room: $09C20
    grue_attack_end: $1166A
    entered_dark: $09BAA

    # play/parser.yaml
    too_dark_to_find: $06ED2
    no_referent_to_hold: $07154
    taken_first: $071E2
    lacks_that: $071C0
    lacks(thing): $071CB thing .
    nothing_happens: $065F7
    word_unknown(word): $06606 word ".
    word_misused(word): $06657 word $0667F
    only_one_start: $07222
    only_one_indirect: $07233
    only_one_end(verb): $07236 verb ".
    ask_what_start: $067E3
    the_word: $0699A
    ask_which_start: $06F09
    ask_which_middle: $06F47
    or_word: $06F66
    guess_of: $06AFE
    guess_hands: $06B08
    picked_one(thing): $06DF7 thing ?)
    pardon: $05AEC
    too_many_nouns: $05F1A
    how_to_give_orders: $05FAA
    verb_missing: $066BB
    sentence_unknown: $06729
    question_refused: $067BB
    actor_puzzled: $0684E
    noun_wanted: $06D81
    oops_no_word: $05B20
    oops_quoted: $05B4D
    oops_extra_words: $05B72
    oops_no_mistake: $05BF6
    again_nothing: $05C2F
    again_half_said: $05C3F
    again_failed: $05C5B
    again_run_on: $05CAD

    # play/questions.yaml
    ask_quit: $07503
    okay: $074D9
    ask_restart: $0753C
    restarting: $07565
    ask_what_next: $07446
    failed: $074C6

    # play/score.yaml
    rank_8: $10CDB
    rank_7: $10CF3
    rank_6: $10D03
    rank_5: $10D11
    rank_4: $10D21
    rank_3: $10D37
    rank_2: $10D4D
    final_secret: $09888
    score_so_far: $10C8C score $10C98 moves
    one_move: $10CB4
    many_moves: $10BD9
    rank_is: $10CC6
    rank_1: $10D5F

    # play/turn.yaml
    no_referent: $05956
    both_absent: $05182
    one_absent: $051AF absent_words() $051BE
    absent_to_actor: $051C3 actor $051C8 absent_words() $051E1
    nothing_left: $057AD
    nothing_left_dark: $0579C
    nothing_to_take: $05825
    sentence_start: $051C3
    missing_other: $057EF
    missing_one: $057F2 $057FE $05813 $05816
    missing_noun: $057F2
    missing_many: $057FE $0580D $05816
