# What the port calls the story's objects, and their attributes and properties.
borrow:
  rooms: {
    altar_room: 129, atlantis_room: 4, attic: 187, barrow_front: 244, bat_room: 235,
    behind_house: 85, canyon_bottom: 74, canyon_view: 22, cellar: 33, chasm: 106,
    cliffs_beach_north: 184, cliffs_beach_south: 166, cold_passage: 139, cyclops_room: 78,
    dam_base: 111, dam_lobby: 120, dam_top: 178, damp_cave: 25, dead_end_1: 147, dead_end_2: 141,
    dead_end_3: 143, dead_end_4: 153, deep_canyon: 162, dome_room: 11, drafty_room: 249,
    east_clearing: 128, east_of_chasm: 247, east_west_passage: 130, egyptian_room: 241,
    end_of_rainbow: 125, engravings_cave: 69, falls: 47, forest_east: 32, forest_path: 238,
    forest_south: 221, forest_west: 87, gallery: 122, gas_room: 46, grating_clearing: 160,
    grating_room: 216, hades_gate: 38, kitchen: 27, ladder_bottom: 72, ladder_top: 16,
    land_of_the_dead: 13, living_room: 75, loud_room: 205, machine_room: 89, maintenance_room: 224,
    maze_1: 104, maze_2: 19, maze_3: 54, maze_4: 193, maze_5: 218, maze_6: 134, maze_7: 158,
    maze_8: 50, maze_9: 81, maze_10: 34, maze_11: 152, maze_12: 42, maze_13: 161, maze_14: 51,
    maze_15: 170, mine_1: 173, mine_2: 90, mine_3: 112, mine_4: 3, mine_dead_end: 156,
    mine_entrance: 188, mountains: 167, narrow_passage: 228, north_cave: 62, north_mirror_room: 110,
    north_of_house: 137, north_south_passage: 175, on_rainbow: 202, reservoir: 95,
    reservoir_north: 191, reservoir_south: 123, river_1: 37, river_2: 174, river_3: 45,
    river_4: 182, river_5: 53, rocky_ledge: 21, round_room: 15, sandy_beach: 30, sandy_cave: 155,
    shaft_room: 245, shore: 40, slide_room: 31, smelly_room: 93, south_cave: 176,
    south_mirror_room: 52, south_of_house: 209, squeaky_room: 171, strange_passage: 117, stream: 86,
    stream_view: 67, studio: 220, temple: 2, timber_room: 8, torch_room: 18, treasure_room: 82,
    troll_room: 127, twisting_passage: 102, up_a_tree: 5, west_of_house: 64, winding_passage: 145,
   }

  things: {
    absent_thing: 194, altar: 35, ancient_map: 24, attic_table: 250, axe: 36, barrow: 113,
    barrow_door: 190, basket: 108, bat: 70, bauble: 133, bell: 83, blessings: 148, blue_button: 225,
    board: 77, boarded_window: 213, boat: 208, boat_label: 180, bodies: 144, bolt: 210, book: 196,
    bottle: 138, bracelet: 214, broken_canary: 149, broken_egg: 115, broken_lamp: 163,
    brown_button: 151, bubble: 200, buoy: 185, canary: 80, candles: 26, chalice: 242, chimney: 43,
    cliff: 98, coal: 60, coffin: 179, coins: 97, control_panel: 9, crack: 222, cyclops: 199,
    dam: 223, dead_lantern: 91, diamond: 192, egg: 105, emerald: 119, engravings: 84,
    everywhere: 61, far_basket: 203, figure: 198, figurine: 10, folded_boat: 219, forest: 1,
    front_door: 121, garlic: 217, ghosts: 211, gothic_door: 100, granite_wall: 28, grating: 29,
    ground: 189, grue: 172, guidebook: 215, hands: 7, hot_bell: 168, house: 65, key: 96,
    kitchen_table: 169, kitchen_window: 243, knife: 165, ladder: 88, lamp: 146, leaflet: 76,
    leak: 49, leaves: 157, lunch: 14, lungs: 159, machine: 207, machine_switch: 101, mailbox: 230,
    manual: 41, matchbook: 17, me: 20, mountain_range: 118, nest: 135, north_mirror: 234,
    nothing_named: 39, open_water: 6, painting: 92, path: 73, pedestal: 79, platinum_bar: 201,
    player: 44, pot_of_gold: 154, prayer: 71, pronoun: 66, pump: 109, punctured_boat: 68,
    putty: 136, railing: 57, rainbow: 59, red_button: 212, river: 226, rope: 58, rug: 55,
    rusty_knife: 232, sack: 99, sailor: 124, sand: 131, scarab: 126, sceptre: 204, screwdriver: 114,
    shared_scenery: 48, shovel: 132, skeleton: 206, skull: 140, slag: 142, slide: 231, songbird: 56,
    south_mirror: 183, stairs: 177, stiletto: 246, sword: 227, teeth: 233, thief: 164,
    thiefs_bag: 94, timber: 181, tool_chests: 237, torch: 12, trap_door: 240, tree: 107,
    trident: 23, troll: 150, trophy_case: 197, trunk: 229, tube: 195, wall: 239, water: 186,
    white_cliffs: 103, wrench: 236, yellow_button: 63, zorkmid: 116,
   }

  attributes:
    staggered: 1
    hostile: 2
    touched: 3  # A thing has been moved, or a room seen.
    watery: 4
    maze: 5
    dry: 6
    hidden: 7
    searchable: 8  # What is in it counts as lying about.
    sacred: 9  # The thief neither goes there nor takes it.
    surface: 10
    open: 11
    transparent: 12
    guarded: 13  # TAKE ALL tries it, but it is never picked up on the way to something else.
    scenery: 14
    turnable: 15
    readable: 16
    portable: 17
    container: 18
    lit: 19
    edible: 20
    drinkable: 21
    door: 22
    climbable: 23
    ruined: 24
    flame: 25
    flammable: 26
    vehicle: 27
    tool: 28
    weapon: 29
    alive: 30
    light_source: 31

  properties:
    mentions: mentions 4
    shares: things 5
    strength: number 7
    writing: text 8
    capacity: number 10
    description: text 11
    worth: number 12
    points: number 13
    initial: text 14
    size: number 15
    adjectives: adjectives 16
    nouns: nouns 18
    next_room: sibling

  directions: {
    north: 31, east: 30, west: 29, south: 28, northeast: 27, northwest: 26, southeast: 25,
    southwest: 24, up: 23, down: 22, inward: 21, outward: 20, ashore: 19,
   }

  # What opens each exit that the story hangs on one of its variables.
  conditions:
    10: cyclops_passed
    14: low_tide
    21: troll_gone
    52: path_passable
    73: "false"
    83: coffin not in player
    87: cyclops_fled
    99: rope_tied
    107: won
    108: rainbow_solid
    111: spirits_gone
    120: travelling_light()
