# What the port calls the story's objects, beyond those that the library names.
borrow:
  rooms:
    altar_room: Altar
    atlantis_room: Atlantis Room
    attic: Attic
    barrow_front: Stone Barrow
    bat_room: Bat Room
    behind_house: Behind House
    canyon_bottom: Canyon Bottom
    canyon_view: Canyon View
    cellar: Cellar
    chasm: Chasm
    cliffs_beach_north: {name: White Cliffs Beach, from: damp_cave east}
    cliffs_beach_south: {name: White Cliffs Beach, from: cliffs_beach_north south}
    cold_passage: Cold Passage
    cyclops_room: Cyclops Room
    dam_base: Dam Base
    dam_lobby: Dam Lobby
    dam_top: Dam
    damp_cave: Damp Cave
    dead_end_1: {name: Dead End, from: maze_4 east}
    dead_end_2: {name: Dead End, from: maze_5 east}
    dead_end_3: {name: Dead End, from: maze_8 southeast}
    dead_end_4: {name: Dead End, from: maze_12 north}
    deep_canyon: Deep Canyon
    dome_room: Dome Room
    drafty_room: Drafty Room
    east_clearing: {name: Clearing, from: behind_house east}
    east_of_chasm: East of Chasm
    east_west_passage: East-West Passage
    egyptian_room: Egyptian Room
    end_of_rainbow: End of Rainbow
    engravings_cave: Engravings Cave
    falls: Aragain Falls
    forest_east: {name: Forest, from: east_clearing north}
    forest_path: Forest Path
    forest_south: {name: Forest, from: canyon_view west}
    forest_west: {name: Forest, from: forest_path west}
    gallery: Gallery
    gas_room: Gas Room
    grating_clearing: {name: Clearing, from: forest_path north}
    grating_room: Grating Room
    hades_gate: Entrance to Hades
    kitchen: Kitchen
    ladder_bottom: Ladder Bottom
    ladder_top: Ladder Top
    land_of_the_dead: Land of the Dead
    living_room: Living Room
    loud_room: Loud Room
    machine_room: Machine Room
    maintenance_room: Maintenance Room
    maze_1: {name: Maze, from: troll_room west}
    maze_2: {name: Maze, from: maze_1 south}
    maze_3: {name: Maze, from: maze_2 east}
    maze_4: {name: Maze, from: maze_1 west}
    maze_5: {name: Maze, from: maze_3 up}
    maze_6: {name: Maze, from: maze_5 southwest}
    maze_7: {name: Maze, from: maze_15 south}
    maze_8: {name: Maze, from: maze_7 east}
    maze_9: {name: Maze, from: maze_12 up}
    maze_10: {name: Maze, from: maze_11 down}
    maze_11: {name: Maze, from: grating_room southwest}
    maze_12: {name: Maze, from: maze_11 southwest}
    maze_13: {name: Maze, from: maze_11 northwest}
    maze_14: {name: Maze, from: maze_15 west}
    maze_15: {name: Maze, from: cyclops_room northwest}
    mine_1: {name: Coal Mine, from: gas_room east}
    mine_2: {name: Coal Mine, from: mine_1 northeast}
    mine_3: {name: Coal Mine, from: mine_2 southeast}
    mine_4: {name: Coal Mine, from: ladder_top up}
    mine_dead_end: {name: Dead End, from: ladder_bottom south}
    mine_entrance: Mine Entrance
    mountains: {name: Forest, from: forest_east east}
    narrow_passage: Narrow Passage
    north_cave: {name: Cave, from: atlantis_room up}
    north_mirror_room: {name: Mirror Room, from: cold_passage south}
    north_of_house: North of House
    north_south_passage: North-South Passage
    on_rainbow: On the Rainbow
    reservoir: Reservoir
    reservoir_north: Reservoir North
    reservoir_south: Reservoir South
    river_1: {name: Frigid River, to: west dam_base}
    river_2: {name: Frigid River, from: river_1 down}
    river_3: {name: Frigid River, from: river_2 down}
    river_4: {name: Frigid River, from: river_3 down}
    river_5: {name: Frigid River, from: river_4 down}
    rocky_ledge: Rocky Ledge
    round_room: Round Room
    sandy_beach: Sandy Beach
    sandy_cave: Sandy Cave
    shaft_room: Shaft Room
    shore: Shore
    slide_room: Slide Room
    smelly_room: Smelly Room
    south_cave: {name: Cave, from: altar_room down}
    south_mirror_room: {name: Mirror Room, from: narrow_passage south}
    south_of_house: South of House
    squeaky_room: Squeaky Room
    strange_passage: Strange Passage
    stream: Stream
    stream_view: Stream View
    studio: Studio
    temple: Temple
    timber_room: Timber Room
    torch_room: Torch Room
    treasure_room: Treasure Room
    troll_room: The Troll Room
    twisting_passage: Twisting Passage
    up_a_tree: Up a Tree
    west_of_house: West of House
    winding_passage: Winding Passage

  things:
    altar: altar
    ancient_map: ancient map
    attic_table: table
    axe: bloody axe
    barrow: stone barrow
    barrow_door: stone door
    basket: {name: basket, in: shaft_room}
    bat: bat
    bauble: beautiful brass bauble
    bell: brass bell
    blue_button: blue button
    board: board
    boarded_window: boarded window
    boat: magic boat
    boat_label: tan label
    bodies: pile of bodies
    bolt: bolt
    book: black book
    bottle: glass bottle
    bracelet: sapphire-encrusted bracelet
    broken_canary: broken clockwork canary
    broken_egg: broken jewel-encrusted egg
    broken_lamp: broken lantern
    brown_button: brown button
    bubble: green bubble
    buoy: red buoy
    canary: golden clockwork canary
    candles: pair of candles
    chalice: chalice
    chimney: chimney
    cliff: cliff
    coal: small pile of coal
    coffin: gold coffin
    coins: leather bag of coins
    control_panel: control panel
    crack: crack
    cyclops: cyclops
    dam: dam
    dead_lantern: burned-out lantern
    diamond: huge diamond
    egg: jewel-encrusted egg
    emerald: large emerald
    engravings: wall with engravings
    far_basket: {name: basket, word: lowered}
    figurine: jade figurine
    folded_boat: pile of plastic
    forest: forest
    front_door: door
    garlic: clove of garlic
    ghosts: number of ghosts
    gothic_door: wooden door
    granite_wall: granite wall
    grating: grating
    guidebook: tour guidebook
    hot_bell: red hot brass bell
    house: white house
    key: skeleton key
    kitchen_table: kitchen table
    kitchen_window: kitchen window
    knife: nasty knife
    ladder: wooden ladder
    lamp: brass lantern
    leaflet: leaflet
    leak: leak
    leaves: pile of leaves
    lunch: lunch
    machine: machine
    machine_switch: switch
    mailbox: small mailbox
    manual: ZORK owner's manual
    matchbook: matchbook
    mountain_range: mountain range
    nest: bird's nest
    north_mirror: {name: mirror, in: north_mirror_room}
    nothing_named: {holds: west_of_house}
    painting: painting
    pedestal: pedestal
    platinum_bar: platinum bar
    pot_of_gold: pot of gold
    prayer: prayer
    pump: hand-held air pump
    punctured_boat: punctured boat
    putty: viscous material
    railing: wooden railing
    rainbow: rainbow
    red_button: red button
    river: river
    rope: rope
    rug: carpet
    rusty_knife: rusty knife
    sack: brown sack
    sand: sand
    scarab: beautiful jeweled scarab
    sceptre: sceptre
    screwdriver: screwdriver
    shovel: shovel
    skeleton: skeleton
    skull: crystal skull
    slag: small piece of vitreous slag
    slide: chute
    songbird: songbird
    south_mirror: {name: mirror, in: south_mirror_room}
    stiletto: stiletto
    sword: sword
    teeth: set of teeth
    thief: thief
    thiefs_bag: large bag
    timber: broken timber
    tool_chests: group of tool chests
    torch: torch
    trap_door: trap door
    tree: tree
    trident: crystal trident
    troll: troll
    trophy_case: trophy case
    trunk: trunk of jewels
    tube: tube
    wall: surrounding wall
    white_cliffs: white cliffs
    wrench: wrench
    yellow_button: yellow button

  # What opens each exit that the story hangs on one of its variables, and others on the same one.
  conditions:
    cyclops_room up: cyclops_passed
    reservoir_north south: low_tide
    troll_room east: troll_gone
    cliffs_beach_north west: path_passable
    kitchen down: "false"
    altar_room down: coffin not in player
    cyclops_room east: cyclops_fled
    dome_room down: rope_tied
    west_of_house southwest: won
    end_of_rainbow east: rainbow_solid
    hades_gate south: spirits_gone
    drafty_room east: travelling_light()
