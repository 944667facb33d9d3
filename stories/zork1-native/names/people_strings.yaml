# The story's strings for the people and their fights. An address is a string, a name is
# whatever it stands for when the text is printed, and anything else is punctuation.
borrow:
  strings:
    # people/cyclops.yaml
    mood_1: $12624
    mood_2: $12636
    mood_3: $1264C
    mood_4: $12664
    mood_5: $12696
    mood_6: $114D0
    cyclops_room_view: $0D195
    cyclops_hole: $0D1DB
    cyclops_sleeping: $0D1B7
    cyclops_waiting: $0D20C
    cyclops_hungry: $0D29A
    cyclops_thirsty: $0D2EF
    order_sleeping_cyclops: $0CDD3
    order_cyclops: $0CE00
    examine_sleeping_cyclops: $0CE25
    examine_cyclops: $0CE8E
    cyclops_wakes: $0CE55
    cyclops_eats_lunch: $0CEC7
    cyclops_refuses_garlic: $0D028
    cyclops_refuses: $0D03F
    cyclops_not_thirsty: $0CFFD
    cyclops_drinks: $0CF7E
    cyclops_dodges: $0D074
    cyclops_shrugs: $0D0A1
    grab_cyclops: $0D0D1
    tie_cyclops: $0D0EE
    listen_cyclops: $0D111
    eaten_by_cyclops: $125B8
    cyclops_flees: $087CB
    odysseus_reply: $0881E

    # people/melee.yaml
    you_miss:
      random:
        - $14536 second $14744 noun $11682
        - $13380 noun $1168A
        - $1510C noun $14538
        - $144CE noun $11662
        - $1428E noun $1429C
        - $13392 noun $15314
    you_knock_out:
      random:
        - $14536 second $1421A noun $1304A
        - $051C3 noun $12E80
        - $12CDE noun $13C00
        - $12D20 second $1153A noun .
        - $051C3 noun $13C00
    you_kill: {random: [$13210 noun $14546 second $12D28, $12B62 noun $126E2, $051C3 noun $144DC]}
    you_nick:
      random:
        - $051C3 noun $1445C
        - $14536 second $1454A noun $12D34
        - $14550
        - $11A82 noun $14130
    you_gash: {random: [$051C3 noun $14766, $142A4 noun $1447E, $12D4A, $12D76]}
    you_stagger:
      random:
        - $051C3 noun $14492
        - $051C3 noun $14136
        - $12B72 noun $135C4
        - $051C3 noun $12F18
        - $13440 noun $135C4
    you_disarm: {random: [$051C3 noun $12AA0, $051C3 noun $12FDE]}
    wounded_1: $10B64
    wounded_2: $10B76
    wounded_3: $10B8A
    wounded_4: $10B9E
    prospect_0: $10BE9
    prospect_1: $10BFD
    prospect_2: $10C1B
    prospect_3: $10C35
    prospect_4: $10C4F
    attack_thing: $077F4 noun ?
    attack_unarmed: $0781D noun $0782E
    weapon_not_held: $07845 second .
    attack_with_junk: $07861 noun $07872 second $07879
    still_staggered: $1040E
    stab_unarmed: $08EB8 noun $08ECF
    swing_at_nothing: $08FB1
    strike_person: $08F17 noun $08F4A
    wake_thing: $051C3 noun $077C1
    wake_sleeper: $051C3 noun $07784
    wake_waker: $0779B
    cure_in: $10BAE
    in_good_health: $10B47
    prospect_start: $10BE1
    killed_once: $10C67 $10C78 .
    killed_twice: $10C67 $10C80 .
    villain_recovers(villain): $051C3 villain $10280
    spare_weapon: $103B8 blade_of(player) .
    killed_in_fight: $15178
    foe_unconscious: $10495
    foe_unarmed: $104A1
    foe_defenceless: noun $104AD
    villain_dies: $1062C noun $1063D
    blade_withheld: $051C3 self.owner $0B001
    blade_too_hot: $051C3 noun $0B017

    # people/thief.yaml
    thief_rushes_home: $0E197
    treasures_vanish: $0E203
    thief_misses: {random: [$13DC0, $15164, $126F6, $13DDE]}
    thief_knocks_out: {random: [$1503C, $13DFE]}
    thief_kills: {random: [$13054, $13E08, $13E30]}
    thief_nicks: {random: [$14300, $13E64, $137A2, $13E84]}
    thief_gashes: {random: [$13EB0, $13ED6, $137CE, $13EEE]}
    thief_staggers: {random: [$11A9E, $13F18, $13F42]}
    thief_disarms:
      random:
        - $13076 parrying_with $1432C parrying_with $144C4
        - $13F5E parrying_with $13230
        - $1271E parrying_with $1477C
    talk_to_thief: $0DB4C
    greet_senseless_thief: $0DB79
    knife_angers_thief: $0DC51
    thief_wakes_for_gift: $0DCF2
    thief_admires: $0DD25 noun $0DD50
    thief_pockets: $0DD65 noun $0DD72
    grab_thief: $0DD8B
    examine_thief: $0DDAB
    listen_thief: $0DE46
    thief_regains_stiletto: $0DE85
    thief_senseless: $13BBE
    thief_revives: $0DFC1
    booty_remains: $0DF5C
    bag_under_thief: $0E035
    take_bag: $0E06A
    put_in_bag: $0E08B
    open_bag: $0E0A0
    examine_bag: $0E0C3
    chalice_guarded: $0E132
    put_in_chalice: $0E153
    thief_standing: $13B74
    thief_flees_knife: $0DBDA
    thief_drops_loot: $0DC22
    treasures_reappear: $0DF01
    hoard_item(thing): $0DF31 thing
    hoard_item_with: $0DF45
    chalice_safe: $0DED7

    # people/thiefs_rounds.yaml
    thief_overheard(thing): $0DAE8 thing $0DB19
    thing_vanishes(thing): $10AA7 thing $10ABA
    thief_sheds_junk: $10A13
    thief_appears: $0D68F
    thief_retreats: $0D70E
    thief_leaves_empty: $0D7AB
    thief_leaves_disgusted: $0D916
    thief_robs_you: $0D8B3 $0D8E2
    thief_robs_room: $0D8B3 $0D8F6
    thief_passes_by: $0D93D
    thief_picks_pocket: $0D816 $0D86F $0D878
    thief_picks_room: $0D816 $0D867 $0D878
    thief_takes_light: $0DA57

    # people/troll.yaml
    troll_misses: {random: [$13C0C, $13C20, $119EC, $11A04]}
    troll_knocks_out: {random: [$12B80]}
    troll_kills: {random: [$13C34, $13C46, $13C64]}
    troll_nicks: {random: [$11A24, $12BAA, $13C74, $13C96]}
    troll_gashes: {random: [$13CB6 parrying_with $12DC4, $11A3C, $13CCE]}
    troll_staggers: {random: [$13CEA, $13D10, $12BC6, $13D3E]}
    troll_disarms:
      random:
        - $11A5A parrying_with $11692
        - $13D56 parrying_with $1298E
        - $11A64 parrying_with $1321A
    talk_to_troll: $0B039
    grab_troll: $0B38A
    poke_troll: $0B3C9
    listen_troll: $0B3E2
    greet_senseless_troll: $0B41E
    troll_regains_axe: $0B07F
    troll_babbling: $14520
    troll_cowers: $0B0C0
    troll_senseless: $12FB4
    troll_stirs: $0B138
    troll_armed: $140B2
    troll_unarmed: $12EC8
    troll_takes_axe: $0B1D4
    get_it_first: $0B207 noun $0B214
    troll_catches: $0B229 noun
    troll_accepts: $0B251
    troll_eats: $0B351
    troll_eats_blade: $0B28F
    troll_throws_back: $0B2F8 noun $0B32D
