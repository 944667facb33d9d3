# The story's strings for the people. A fingerprint is a string, a name is
# whatever it stands for when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # people/demon.yaml
    thanks_1: ~2stxrj
    thanks_2: ~brapb3
    thanks_3: ~xvd9l8
    thanks_4: ~s2x898
    thanks_5: ~t3c5gx
    thanks_6: ~zwpt84
    thanks_7: ~e3jknk
    thanks_8: ~8n43p1
    thanks_9: ~mrfcf1
    enter_pentagram: ~l8yatn
    demon_appears: ~ejdi1k
    menhir_elsewhere: ~bhdwo3
    cerberus_elsewhere: ~hr3t15
    greet_demon: ~nt4tlo
    demon_wants_fee: ~bsrkcp
    demon_does_one_thing: ~zgnmso
    menhir_toppled: ~49xage
    demon_moves_menhir: ~sijbw0
    demon_forbidden: ~r9yiak
    to_answer: ~9i1822
    to_examine: ~7itvzn
    demon_contract: ~sz6t3q
    demon_unable: ~dqhpq6
    demon_laughs: ~cz2yef
    demon_frowns: ~1al72v
    looks_in_box: ~2kzixx
    opens_box: ~xci9ji
    demon_finds_violin: ~3eyi2q
    demon_given_bomb: ~9rtqs1
    demon_pockets: ~hecc2t noun ~1i20uj
    wizard_dejected: ~ki5cbm
    demon_satisfied: ~y3un67
    wizard_despairs: ~xrnj0b
    menhir_gone: ~3zw9lp
    demon_takes_menhir: ~1unfmx
    demon_takes_wand: ~6w797a
    demon_takes_thing: ~8squpp noun ~hwjy4q
    demon_cannot_take: ~cm6joi
    demon_brings_wand: ~6sx636
    demon_brings_menhir: ~932fka
    demon_brings_thing: ~d4jpn8 noun ~l27o7d
    demon_cannot_bring: ~5fexxq
    demon_tries_dog: ~ibls1u
    demon_kills_wizard: ~fzeuuz
    demon_kills_you: ~vvgrsi
    demon_cannot_kill: ~5bljnz noun ~64lag9
    demon_departs: ~jmi828

    # people/dragon.yaml
    dragon_annoyed: {random: [~va946x, ~0sgvax, ~a1av8z, ~daj5nv, ~qise2c]}
    ice_room_view: ~uka3mj
    steaming_passage: ~6mky1j
    melt_glacier: ~16aii9
    talk_to_dragon: ~7zx1px
    examine_dragon: ~rw4eim
    dragon_unmoved: ~k81ww6
    dragon_hoards_gift: ~p8xby0
    dragon_eats_bomb: ~i8m07u
    dragon_refuses: ~te8zbl
    dragon_doubles_back: ~6yutxx
    crushed_by_dragon: ~qjiuw9
    burnt_sneaking: ~4a0o8u
    dragon_bored: ~jbg5w1
    dragon_gone: ~l3d5qe
    dragon_loses_interest: ~2ludt7
    dragon_wanders: ~wfexg3
    dragon_yawns: ~qs5i4x
    fire_harmless: ~68kq0t
    incinerated: ~ej2x0y
    dragon_stops: ~6rs1s7
    dragon_melts_ice: ~cuabwg
    dragon_watches: ~ymp78p
    dragon_follows: ~nijjzg

    # people/princess.yaml
    princess_still_here: ~s93kct
    princess_lost: ~wk27qg
    no_princess: ~j4p0md
    princess_screams: ~aqzraq
    wizard_turns: ~8gkbor
    wizard_unrolls: ~981v5e
    wizard_avenges: ~x9pkko
    princess_standing: ~5vvrb3
    princess_wakes: ~gxpdzx
    princess_gazes: ~pynxc5
    princess_entranced: ~2pqhsx
    lid_startles: ~pmmom7
    chest_sticks: ~ob7lex
    rummaging_startles: ~2n3lk2
    princess_rewards: ~y7kqte
    garden_word: ~kzcje3
    gazebo_word: ~tjdlub
    ledge_word: ~gq9k8m
    princess_opens_wall: ~iwxl5y
    princess_from_wall: ~t4xvw5
    princess_enters_gazebo: ~xjs0j5
    past_debris: ~gu1y90
    princess_climbs_away: ~f8mdc8
    princess_goes(stage): ~xy9osf stage.way ~wssgph
    princess_joins: ~rjuq5n
    princess_climbs_down: ~cyv77n
    princess_comes(stage): ~pizmln stage.from ~ev9pjs

    # people/robot.yaml
    robot_cannot_follow: ~ei22zv
    robot_has_no_mouth: ~xoccpu
    robot_rusty: ~ixtoh1
    robot_cannot_see: ~oqkuk8
    robot_agrees: ~s9bfar
    robot_lacks_it: ~eo010z
    robot_agrees_oddly: ~o9v329
    robot_unable: ~a4ywdf
    open_robot: ~nqic4t
    robot_accepts: ~27ifkq noun ~q7swsb
    robot_falls_apart: ~2lt3fb

    # people/wizard.yaml
    wizard_resigned: ~9xunac
    wizard_defuses: ~m6q0oa
    wizard_takes_light: ~4x22gv noun ~xbdg61
    wizard_thanks: ~qpszc0
    talk_to_wizard: ~iqkfbu
    wizard_casts_fear: ~n8ffla
    wizard_lacks_wand: ~bj1vhq
    wizard_terrifies: ~rj8xws
    wizard_flees_demon: ~b4rhkl
    wizard_meets_demon: ~gmbt18
    wizard_gives_light: ~n2hjrv
    wizard_vanishes: ~01nd1s
    wizard_comes_unseen: ~danrty
    wizard_comes_huge: ~kbd2c7
    wizard_comes_floating: ~3qu9ve
    wizard_comes: ~ywikln
    wizard_sees_sphere: ~y1130l
    wizard_goes_unseen: ~gqfvu7
    wizard_mutters: ~x189vd
    muttering_unseen: ~wazli8
    wizard_aims: ~ihpo49
    wizard_aims_unseen: ~jd7vp8
    wizard_intones: ~qcjmje spell.word ~mzbv1c
    wizard_whispers: ~rig1cl
    spell_fizzles: ~v6zl7o
    spell_fails(dud): ~cwocyf dud.word ~7fg90l
    wizard_lingers: ~7yl5gm
