# What the port calls the story's objects, beyond those that the library names.
borrow:
  rooms:
    # The caves
    endless_stair: Endless Stair
    junction: Junction
    barren_area: Barren Area
    hairpin_loop: Hairpin Loop
    creepy_crawl: Creepy Crawl
    foggy_room: Foggy Room
    damp_passage: Damp Passage
    dead_end: {name: Dead End, from: damp_passage east}
    engravings_room: Engravings Room
    tight_squeeze: Tight Squeeze
    crystal_grotto: Crystal Grotto

    # The cliff, the ocean and the Land of Shadow
    cliff_top: Cliff
    cliff_ledge: Cliff Ledge
    cliff_base: Cliff Base
    ocean_shore: {from: cliff_base south}
    shadow_1: {from: foggy_room west}
    shadow_2: {from: barren_area southwest}
    shadow_3: {from: shadow_1 west}
    shadow_4: {from: shadow_1 southwest}
    shadow_5: {from: shadow_1 south}
    shadow_6: {from: ocean_shore southeast}
    shadow_7: {from: ocean_shore east}
    shadow_8: {from: ocean_shore northeast}

    # The lake and the aqueduct
    lake_shore: Lake Shore
    lake_surface: On the Lake
    underwater: Underwater
    western_shore: Western Shore
    southern_shore: Southern Shore
    dark_place_1: {from: southern_shore south}
    dark_place_2: {from: key_room west}
    key_room: Key Room
    aqueduct_top: Aqueduct
    aqueduct_view: Aqueduct View
    high_arch: High Arch
    water_slide: Water Slide

    # The vista, and where it leads
    vista: Scenic Vista
    room_8: Room 8
    altar_room: Sacrificial Altar
    timber_room: Timber Room
    drafty_room: Drafty Room
    machine_room: Machine Room
    ladder_bottom: Ladder Bottom
    ladder_top: Ladder Top
    mine_dead_end: {from: ladder_bottom south}

    # The museum
    royal_hall: Royal Hall
    great_door: Great Door
    museum_entrance: {from: great_door east}
    jewel_room: {from: museum_entrance east}
    technology_hall: {from: museum_entrance north}
    puzzle_entrance: {from: museum_entrance south}
    side_room: {from: puzzle_entrance west}
    puzzle: Room in a Puzzle
    mid_museum_entrance: {name: Museum Entrance, nth: 2}
    mid_jewel_room: {from: mid_museum_entrance east}
    mid_technology_hall: {from: mid_museum_entrance north}
    mid_puzzle_entrance: {from: mid_museum_entrance south}
    mid_side_room: {from: mid_puzzle_entrance west}
    old_museum_entrance: {name: Museum Entrance, nth: 1}
    old_jewel_room: {from: old_museum_entrance east}
    old_technology_hall: {from: old_museum_entrance north}

    # The hallway, from south to north
    button_room: Button Room
    beam_room: Beam Room
    inside_box: Inside Mirror
    hallway_1: {name: Hallway, nth: 1}
    hallway_2: {name: Hallway, nth: 2}
    hallway_3: {name: Hallway, nth: 3}
    hallway_4: {name: Hallway, nth: 4}
    hallway_5: {name: Hallway, nth: 5}
    west_side_1: {name: Narrow Room, nth: 1}
    east_side_1: {name: Narrow Room, nth: 2}
    west_side_2: {name: Narrow Room, nth: 3}
    east_side_2: {name: Narrow Room, nth: 4}
    west_side_3: {name: Narrow Room, nth: 5}
    east_side_3: {name: Narrow Room, nth: 6}
    west_side_4: {name: Narrow Room, nth: 7}
    east_side_4: {name: Narrow Room, nth: 8}
    west_side_5: {name: Narrow Room, nth: 9}
    east_side_5: {name: Narrow Room, nth: 10}
    dungeon_entrance: Dungeon Entrance

    # The prison
    narrow_corridor: Narrow Corridor
    south_corridor: South Corridor
    east_corridor: East Corridor
    west_corridor: West Corridor
    north_corridor: North Corridor
    parapet: Parapet
    cell: {from: north_corridor south}
    hidden_cell: {name: Prison Cell, to: south treasury}
    lost_cell: {name: Prison Cell, nth: 2}
    treasury: Treasury of Zork

  things:
    # Anywhere
    nothing_named: {holds: junction}
    bearing: direction
    debris: dust and debris
    tunnel: tunnel
    rubble: rubble
    north_wall: {name: northern wall, in: everywhere}
    south_wall: {name: southern wall, in: everywhere}
    east_wall: {name: eastern wall, in: everywhere}
    west_wall: {name: western wall, in: everywhere}
    lamp: {name: lamp, in: puzzle_entrance}
    wet_lamp: {name: lamp, nth: 2}
    broken_lamp: broken lantern
    torch: torch
    wet_torch: burned-out torch
    repellent: Frobozz Magic Grue Repellent
    stone: great rock
    sword: sword

    # The cliff, the ocean and the Land of Shadow
    cliff: cliff
    ledge: ledge
    tree: tree
    stone_wall: stone wall
    bread: piece of waybread
    rope: {name: rope, in: cliff_top}
    rope_end: {name: rope, in: shared_scenery}
    chest: chest
    man: {holds: valuables}
    distant_man: {name: man, in: shared_scenery}
    valuables: pile of assorted valuables
    staff: wooden staff
    broken_staff: broken staff
    ocean: {name: Flathead Ocean, in: everywhere}
    ship: Viking Ship
    vial: vial
    potion: heavy but invisible liquid
    hooded_figure: hooded figure
    hood: hood
    cloak: cloak

    # The lake, the vista and the aqueduct
    lake: lake
    fish: fish
    reeds: reeds
    sand: sand
    algae: plants and algae
    shiny_object: shiny object
    amulet: golden amulet
    viewing_table: viewing table
    indicator: indicator
    timber: broken timber
    mine_ladder: wooden ladder
    key: strange key
    manhole_cover: manhole cover
    aqueduct: aqueduct
    water_channel: channel
    moss: moss and lichen

    # The museum
    crystals: rock structure
    royal_seal: Royal Seal of Dimwit Flathead
    iron_door: iron door
    cleft: cleft
    jewel_door: stone door
    museum_door: {name: wooden door, word: north}
    cage: steel cage
    pedestal: pedestal
    jewel_plaque: bronze plaque
    sceptre: sceptre
    jewelled_knife: jewelled knife
    ring: golden ring
    exhibit_plaque: plaque
    spinner: black machine
    pressurizer: grey machine
    time_machine: gold machine
    machine_dial: dial
    machine_button: button
    seat: {name: seat, word: chair}
    seat_hollow: {name: seat, word: hollow}
    robot: robot
    voices: voices

    # The Royal Puzzle
    hole: hole
    warning_note: warning note
    puzzle_north_wall: {name: northern wall, in: shared_scenery}
    puzzle_south_wall: {name: southern wall, in: shared_scenery}
    puzzle_east_wall: {name: eastern wall, in: shared_scenery}
    puzzle_west_wall: {name: western wall, in: shared_scenery}
    puzzle_ladder: ladder
    steel_door: steel door
    slot: small slot
    book: very ancient book

    # The secret door and the hallway
    old_man: old man
    runes: runes
    secret_door: secret door
    red_button: red button
    beam: red beam of light
    compass_rose: compass rose
    stone_channel: stone channel
    guardians: Guardians of Zork
    mirror: mirror
    mirror_panel: {name: panel, nth: 2}
    box_end: wooden wall
    red_panel: red panel
    yellow_panel: yellow panel
    black_panel: black panel
    white_panel: white panel
    mahogany_panel: mahogany panel
    pine_panel: pine panel
    short_pole: short pole
    long_pole: long pole
    wooden_bar: wooden bar
    t_bar: T-bar
    compass_arrow: compass arrow

    # The prison
    dungeon_door: {name: wooden door, nth: 2}
    barred_window: {name: panel, nth: 1}
    master: {name: dungeon master, in: narrow_corridor}
    distant_master: {name: dungeon master, in: shared_scenery}
    parapet_view: parapet
    pit: flaming pit
    sundial: sundial
    sundial_button: large button
    lost_cell_door: {name: cell door, nth: 1}
    hidden_cell_door: {name: cell door, nth: 2}
    cell_door: {name: cell door, nth: 3}
    bronze_door: bronze door

  directions: {entering: enter}

  # What opens each exit that the story hangs on one of its variables.
  conditions:
    cliff_top down: not rope_gone
    great_door east: cleft_open
    high_arch north: not arch_fallen
    key_room down: cover_moved
    side_room east: puzzle_door_open
    timber_room west: travelling_light()
