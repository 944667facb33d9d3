# The story's strings for its people and their fights.
# A tilde starts the fingerprint of a string, a name is whatever it stands for when the text is
# printed, and anything else is punctuation.
borrow:
  strings:
    # people/cyclops.yaml
    mood_1: ~3sxye5
    mood_2: ~y45zb7
    mood_3: ~8tcan0
    mood_4: ~dbc93v
    mood_5: ~p541co
    mood_6: ~2i8kn9
    cyclops_room_view: ~dd6a8z
    cyclops_hole: ~muz948
    cyclops_sleeping: ~sr4t0b
    cyclops_waiting: ~x2ixto
    cyclops_hungry: ~jpf6c3
    cyclops_thirsty: ~2zj8aq
    order_sleeping_cyclops: ~jqz6ap
    order_cyclops: ~9ii9j9
    examine_sleeping_cyclops: ~l45e2x
    examine_cyclops: ~wl3myk
    cyclops_wakes: ~zww338
    cyclops_eats_lunch: ~cb66mw
    cyclops_refuses_garlic: ~so606p
    cyclops_refuses: ~3qj5ps
    cyclops_not_thirsty: ~w53dly
    cyclops_drinks: ~r2hccv
    cyclops_dodges: ~8b4nfk
    cyclops_shrugs: ~xzycsc
    grab_cyclops: ~3fa6l4
    tie_cyclops: ~t4kl7w
    listen_cyclops: ~x309gz
    eaten_by_cyclops: ~hdpy2c
    cyclops_flees: ~fie312

    # people/melee.yaml
    you_miss:
      random:
        - ~o74twe second ~xqc3ls noun ~r5mn9b
        - ~mzs7gl noun ~rqngak
        - ~0k6beo noun ~ft097d
        - ~t4qcrm noun ~mqni0f
        - ~zlm8al noun ~nfkt5p
        - ~1jxfy6 noun ~o19pcz
    you_knock_out:
      random:
        - ~o74twe second ~ebspbz noun ~aa161f
        - ~d4jpn8 noun ~q9ex3q
        - ~03l4hg noun ~al0ne1
        - ~qxiafv second ~xc4ai3 noun .
        - ~d4jpn8 noun ~al0ne1
    you_kill: {random: [~fhay8b noun ~p3rc9u second ~lt9a1w, ~or8li6 noun ~jkv0pm, ~d4jpn8 noun ~aad20x]}
    you_nick:
      random:
        - ~d4jpn8 noun ~4mz7hx
        - ~o74twe second ~zpg06d noun ~3gad67
        - ~rz981b
        - ~l3uy0b noun ~3hoav8
    you_gash: {random: [~d4jpn8 noun ~62lsm5, ~k84tbb noun ~y6h7xo, ~ldsur1, ~wjzjg9]}
    you_stagger:
      random:
        - ~d4jpn8 noun ~zyoxy9
        - ~d4jpn8 noun ~5r46f7
        - ~3nd5z7 noun ~ki7943
        - ~d4jpn8 noun ~fsktij
        - ~dza224 noun ~ki7943
    you_disarm: {random: [~d4jpn8 noun ~7macn0, ~d4jpn8 noun ~64td3a]}
    wounded_1: ~j7bt19
    wounded_2: ~b8ysar
    wounded_3: ~2zzzrz
    wounded_4: ~j4h9lp
    prospect_0: ~9j106p
    prospect_1: ~xkl5xs
    prospect_2: ~syynrc
    prospect_3: ~bbisno
    prospect_4: ~fivf2n
    wake_sleeper: ~d4jpn8 noun ~4rw45s
    you_have: ~7is10u
    cure_in: ~a9aag4
    in_good_health: ~edkz20
    prospect_start: ~ci5l0i
    killed_once: ~db00vr ~4dp4n8 .
    killed_twice: ~db00vr ~e4inzn .
    villain_recovers(villain): ~d4jpn8 villain ~e5v6d4
    spare_weapon: ~vsa0ss blade_of(player) .
    killed_in_fight: ~lzos6l
    still_staggered: ~h60e3w
    foe_unconscious: ~3s2gy4
    foe_unarmed: ~kvsh8d
    foe_defenceless: noun ~vvgaku
    villain_dies: ~2mk2t9 noun ~djbpqj
    blade_withheld: ~d4jpn8 self.owner ~up90t8
    blade_too_hot: ~d4jpn8 noun ~aa6qzn

    # people/thief.yaml
    thief_rushes_home: ~deay41
    treasures_vanish: ~pj7ian
    thief_misses: {random: [~eag3bv, ~beprgy, ~m83c5c, ~mbghy3]}
    thief_knocks_out: {random: [~gnws5z, ~01xmks]}
    thief_kills: {random: [~7lqqww, ~kpb5dw, ~6pq2wt]}
    thief_nicks: {random: [~uvpre9, ~0v2ijf, ~brt3d1, ~o042pt]}
    thief_gashes: {random: [~66m4jf, ~mjsfk6, ~lk1uaz, ~5y0u9c]}
    thief_staggers: {random: [~wabdhb, ~5oftje, ~xlp1ez]}
    thief_disarms:
      random:
        - ~0bxfe7 parrying_with ~6dnb12 parrying_with ~vdabfu
        - ~8ih9sq parrying_with ~x9mvkt
        - ~s1xnsx parrying_with ~neem5n
    talk_to_thief: ~rgus3l
    greet_senseless_thief: ~7f8w7l
    knife_angers_thief: ~gwbliw
    thief_wakes_for_gift: ~iv7psm
    thief_admires: ~o8y6g8 noun ~pq427w
    thief_pockets: ~hqap99 noun ~b2nb8j
    grab_thief: ~v3b7uf
    examine_thief: ~ezd5l1
    listen_thief: ~i9lzmg
    thief_regains_stiletto: ~chaf6l
    thief_senseless: ~t3wkk5
    thief_revives: ~rxm33a
    booty_remains: ~nkdn09
    bag_under_thief: ~ya4zhp
    take_bag: ~mywpz2
    put_in_bag: ~jh3251
    open_bag: ~gj7af6
    examine_bag: ~wcb0mg
    chalice_guarded: ~6ged18
    put_in_chalice: ~hn5qos
    thief_standing: ~656bqo
    thief_flees_knife: ~04qla4
    thief_drops_loot: ~h2sibh
    treasures_reappear: ~k8zqmx
    hoard_item(thing): ~ciwpjg thing
    hoard_item_with: ~5tltvj
    chalice_safe: ~goi2ka

    # people/thiefs_rounds.yaml
    thief_overheard(thing): ~1520hj thing ~hsqzvq
    thing_vanishes(thing): ~hbhrte thing ~eoy93h
    thief_sheds_junk: ~19hqr2
    thief_appears: ~ke62oo
    thief_retreats: ~ntxbls
    thief_leaves_empty: ~ajnljv
    thief_leaves_disgusted: ~kds6tj
    thief_robs_you: ~l676q8 ~1ol8ql
    thief_robs_room: ~l676q8 ~sjrzkj
    thief_passes_by: ~q35oxg
    thief_picks_pocket: ~6d4bo6 ~such6o ~ocpfpq
    thief_picks_room: ~6d4bo6 ~nprxf3 ~ocpfpq
    thief_takes_light: ~rlb522

    # people/troll.yaml
    troll_misses: {random: [~2o34ko, ~08c1pv, ~doiuuw, ~rymknl]}
    troll_knocks_out: {random: [~2t42ho]}
    troll_kills: {random: [~2269yq, ~xlyxrb, ~u5z4kf]}
    troll_nicks: {random: [~c1rx31, ~fkuu9e, ~jnorwn, ~2ljut7]}
    troll_gashes: {random: [~slzyfb parrying_with ~5r67v7, ~t83oet, ~6wmdy2]}
    troll_staggers: {random: [~b1nd1y, ~xpv12z, ~ocisjh, ~8hq9gg]}
    troll_disarms:
      random:
        - ~nga5df parrying_with ~6kb6ui
        - ~qsud33 parrying_with ~xo9l6l
        - ~47643w parrying_with ~unlgxl
    talk_to_troll: ~wxk5hh
    grab_troll: ~z7awhj
    poke_troll: ~x48dwi
    listen_troll: ~dkkk83
    greet_senseless_troll: ~znr5l3
    troll_regains_axe: ~00u8ec
    troll_babbling: ~baaa9y
    troll_cowers: ~gh6o91
    troll_senseless: ~pu2r1l
    troll_stirs: ~dxs6bn
    troll_armed: ~sxl5ms
    troll_unarmed: ~txl68p
    troll_takes_axe: ~88yex6
    get_it_first: ~k9f9p7 noun ~geciy5
    troll_catches: ~xog6xr noun
    troll_accepts: ~xormix
    troll_eats: ~byy626
    troll_eats_blade: ~2iwkws
    troll_throws_back: ~afwq27 noun ~h6qmpd
