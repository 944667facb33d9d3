# The story's strings for the parser and the turn.
# A tilde starts the fingerprint of a string, a name is whatever it stands for when the text is
# printed, and anything else is punctuation.
borrow:
  strings:
    # play/clock.yaml
    burnt_out(thing): ~mfa0vu thing .
    waiting: ~gdlsvh

    # play/light.yaml
    left_in_dark: ~evak33

    # play/looking.yaml
    now_verbose: ~6u3wg2
    now_brief: ~wxf1s8
    now_superbrief: ~uwh1wj
    holding_nothing: ~is64s4
    heading_aboard(room, boarded): room ~8monhj boarded
    inventory_heading: ~6fc9mf
    surface_heading(holder): ~8qrjmx holder ~wnpz41
    person_heading(holder): ~d4jpn8 holder ~moysxa
    container_heading(holder): ~d4jpn8 holder ~65end0
    giving_light: ~tgq8ik
    listed(thing): ~2is5ms thing
    being_worn: ~c2o98t
    lying_here(thing): ~oaspj4 thing ~h2ivp5
    outside_boat(boarded): ~upw4v1 boarded )
    and_word: ~ry96uq
    a_word: ~33ayuc

    # play/moving.yaml
    noises_in_dark: ~dhvs3r
    no_way: ~bpucbh
    is_closed(thing): ~d4jpn8 thing ~q82xqd
    needs_boat: ~kcu6w2
    not_by_boat(boarded): ~kko2o3 boarded .
    gurgles_in_dark: ~d3kt6b
    entered_dark: ~724w5h
    actor_leaves: ~d4jpn8 actor ~qc56af

    # play/parser.yaml
    too_dark_to_find: ~rdwb4d
    no_referent_to_hold: ~9vz23r
    taken_first: ~jq1i4l
    lacks_that: ~sedm0g
    lacks(thing): ~7nwtah thing .
    nothing_happens: ~f5386r
    word_unknown(word): ~lqqnfk word ".
    word_misused(word): ~bncyrk word ~8rg7dc
    only_one_start: ~7bg6m2
    only_one_indirect: ~i3gxwe
    only_one_end(verb): ~e9nqb2 verb ".
    ask_what_start: ~nbi5fo
    the_word: ~cldilw
    ask_which_start: ~z98s1y
    ask_which_middle: ~e6jfoy
    or_word: ~5yw436
    guess_of: ~me6fdu
    guess_hands: ~44t34g
    picked_one(thing): ~wk3ldj thing ?)
    pardon: ~s0am3g
    too_many_nouns: ~skv92b
    how_to_give_orders: ~ezqmkp
    verb_missing: ~rc7yao
    sentence_unknown: ~ynu847
    question_refused: ~jdhdxh
    actor_puzzled: ~6dhpy6
    noun_wanted: ~aceszl
    oops_no_word: ~ui1drz
    oops_quoted: ~sv01vd
    oops_extra_words: ~y7lidk
    oops_no_mistake: ~tdtz29
    again_nothing: ~bl5hm4
    again_half_said: ~j44ivl
    again_failed: ~7vcmef
    again_run_on: ~2sry0g

    # play/questions.yaml
    ask_quit: ~0l1tzm
    okay: ~jwn48j
    ask_restart: ~tepb6l
    restarting: ~hubj8m
    ask_what_next: ~6x0dlv
    failed: ~1xbb7y

    # play/turn.yaml
    no_referent: ~1xrwdl
    both_absent: ~w9nc2b
    one_absent: ~krqla0 absent_words() ~uw0c94
    absent_to_actor: ~d4jpn8 actor ~2hhfv3 absent_words() ~b9nlzy
    nothing_left: ~z13qu0
    nothing_left_dark: ~n829ps
    nothing_to_take: ~ujbsze
    sentence_start: ~d4jpn8
    missing_other: ~vt79sf
    missing_one: ~f9nhdm ~zb9w1u ~lpbrx1 ~jo7j02
    missing_noun: ~f9nhdm
    missing_many: ~zb9w1u ~hvm7v1 ~jo7j02

    # hooks.yaml
    attack_fails: ~8qu6sh
    boat_lands(boarded): ~d4jpn8 boarded ~42qf97 or ~d4jpn8 boarded ~22xpic
    walked_into_grue: ~p1e3bc
    grue_attack: ~2ekwo9
    grue_room: ~fj9bp6
    grue_attack_end: ~cbbbp0
    pitch_black: ~0isi1d
    grue_warning: ~xkztj0
