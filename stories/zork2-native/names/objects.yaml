# What the port calls the story's objects, beyond those that the library names.
borrow:
  rooms:
    aquarium_room: Aquarium Room
    bank_entrance: Bank Entrance
    barrow: Inside the Barrow
    black_mist: Room of Black Mist
    blue_mist: Room of Blue Mist
    by_narrow_ledge: Volcano Near Small Ledge
    by_viewing_ledge: Volcano by Viewing Ledge
    by_wide_ledge: Volcano Near Wide Ledge
    cage_room: Cage
    carousel_room: Carousel Room
    cerberus_room: Cerberus Room
    closet: Dingy Closet
    cobwebby_corridor: Cobwebby Corridor
    cool_room: Cool Room
    crypt_anteroom: Crypt Anteroom
    crypt_room: Crypt
    dark_tunnel: Dark Tunnel
    deep_ford: Deep Ford
    depository: Safety Depository
    diamond_centre: {name: Oddly-angled Room, from: cerberus_room up}
    diamond_east: {name: Oddly-angled Room, from: diamond_centre east}
    diamond_north: {name: Oddly-angled Room, from: diamond_centre north}
    diamond_northeast: {name: Oddly-angled Room, from: diamond_centre northeast}
    diamond_northwest: {name: Oddly-angled Room, from: diamond_centre northwest}
    diamond_south: {name: Oddly-angled Room, from: diamond_centre south}
    diamond_southeast: {name: Oddly-angled Room, from: diamond_centre southeast}
    diamond_southwest: {name: Oddly-angled Room, from: diamond_centre southwest}
    diamond_west: {name: Oddly-angled Room, from: diamond_centre west}
    dragon_room: Dragon Room
    dragons_lair: Dragon's Lair
    dreary_room: Dreary Room
    dusty_room: Dusty Room
    east_tellers_room: East Teller's Room
    east_viewing_room: East Viewing Room
    foot_bridge: Foot Bridge
    formal_garden: Formal Garden
    fresco_room: Fresco Room
    gazebo_room: Gazebo
    great_cavern: Great Cavern
    guarded_room: Guarded Room
    ice_room: Ice Room
    kennel: Kennel
    landing: Landing
    lava_room: Lava Room
    lava_tube: Lava Tube
    ledge_end: End of Ledge
    library: Library
    low_room: Low Room
    machine_room: Machine Room
    marble_hall: Marble Hall
    menhir_room: Menhir Room
    murky_room: Murky Room
    narrow_ledge: Narrow Ledge
    narrow_tunnel: Narrow Tunnel
    north_garden: North End of Garden
    office: Chairman's Office
    pearl_room: Pearl Room
    pentagram_room: Pentagram Room
    pool_room: Pool Room
    posts_room: Posts Room
    ravine_ledge: Ledge in Ravine
    red_mist: Room of Red Mist
    riddle_room: Riddle Room
    room_8: Room 8
    shallow_ford: Shallow Ford
    small_room: Small Room
    stairway: Stairway
    stone_bridge: Stone Bridge
    stream_path: Path Near Stream
    tea_room: Tea Room
    tiny_room: Tiny Room
    topiary: Topiary
    trophy_room: Trophy Room
    vault: Vault
    viewing_ledge: Volcano View
    volcano_bottom: Volcano Bottom
    volcano_core: Volcano Core
    well_bottom: Circular Room
    well_top: Top of Well
    west_tellers_room: West Teller's Room
    west_viewing_room: West Viewing Room
    white_mist: Room of White Mist
    wide_ledge: Wide Ledge
    wizards_quarters: Wizard's Quarters
    workroom: Wizard's Workroom
    workshop: Wizard's Workshop

  things:
    aquarium: aquarium
    arcana: arcane item
    balloon: basket
    balloon_label: blue label
    bank_east_wall: {name: east wall, in: shared_scenery}
    bank_north_wall: {name: north wall, in: shared_scenery}
    bank_south_wall: {name: south wall, in: shared_scenery}
    bank_west_wall: {name: west wall, in: shared_scenery}
    banker: Gnome of Zurich
    barred_window: barred window
    bills: stack of zorkmid bills
    black_sphere: black crystal sphere
    black_stand: black obsidian stand
    blue_book: blue book
    blue_cake: cake frosted with blue letters
    blue_sphere: blue crystal sphere
    bottles: small bottles
    bottom_etchings: {name: wall with etchings, in: well_bottom}
    brick: brick
    bridge: bridge
    brochure: bank brochure
    broken_balloon: broken balloon
    broken_cabinet: smashed trophy cabinet
    broken_lamp: broken brass lantern
    bucket: wooden bucket
    cabinet: {name: Wizard's trophy cabinet, in: trophy_room}
    cage: solid steel cage
    candy: package of candy
    card: card
    cerberus: {name: three-headed dog, in: cerberus_room}
    chasm: chasm
    chest: rotten wooden chest
    clear_sphere: clear crystal sphere
    cloth_bag: cloth bag
    club: wooden club
    coin: priceless zorkmid
    collar: gigantic dog collar
    compass: compass
    crown: gaudy crown
    crypt: marble crypt
    crypt_door: crypt door
    cube: large stone cube
    curtain: shimmering curtain of light
    dead_dragon: huge dead dragon
    dead_serpent: dead sea serpent
    debris: debris from an explosion
    degree: degree
    demon: demon
    deposit_box: safety deposit box
    diamond_stand: diamond stand
    diamond_window: diamond shaped window
    distant_cabinet: {name: Wizard's trophy cabinet, in: shared_scenery}
    distant_cerberus: {name: three-headed dog, in: shared_scenery}
    distant_menhir: {name: enormous menhir, nth: 2}
    distant_princess: {name: beautiful princess, in: everywhere}
    distant_unicorn: {name: unicorn, in: shared_scenery}
    dragon: huge red dragon
    dreary_keyhole: {name: keyhole, in: dreary_room}
    dreary_lid: {name: metal lid, in: dreary_room}
    dusty_table: {name: table, word: dusty}
    east_wall: {name: east wall, in: everywhere}
    enclosing_sphere: sphere
    flask: stoppered glass flask filled with liquid
    footpad: footpad
    fuse: black string
    gazebo: gazebo
    glacier: glacier
    gold_key: delicate gold key
    green_book: green book
    green_cake: cake frosted with green letters
    heads: set of poled heads
    hedges: hedge
    iron_key: rusty iron key
    lamp: lamp
    leak: leak
    letter_opener: letter opener
    lizard: lizard
    mangled_cage: mangled cage
    mat: place mat
    matchbook: matchbook
    menhir: {name: enormous menhir, word: f}
    moss: mosses
    narrow_crack: narrow crack
    narrow_ledge_hook: {name: hook, in: narrow_ledge}
    necklace: pearl necklace
    newspaper: newspaper
    north_wall: {name: north wall, in: everywhere}
    nothing_named: {holds: black_mist}
    oak_door: door made of oak
    oblong_table: large oblong table
    old_swords: nicked swords
    old_wands: set of used wands
    orange_cake: cake frosted with orange letters
    pentagram: pentagram
    pool: pool of tears
    portrait: portrait of J. Pierpont Flathead
    posts: group of wooden posts
    princess: {name: beautiful princess, in: dragons_lair}
    purple_book: purple book
    receptacle: receptacle
    red_cake: cake frosted with red letters
    red_sphere: red crystal sphere
    repellent: Frobozz Magic Grue Repellent
    ribbon: ribbon
    riddle_door: stone door
    robot: robot
    robot_manual: green piece of paper
    rose: perfect rose
    rose_bush: roses
    round_button: round button
    ruby: ruby
    ruby_stand: ruby stand
    safe: box
    salty_water: quantity of salty water
    sapphire_stand: sapphire stand
    secret_door: secret door
    serpent: baby sea serpent
    slot: hole
    south_wall: {name: south wall, in: everywhere}
    square_button: square button
    stamp: Flathead stamp
    statuette: golden dragon statuette
    steel_box: steel box
    stream: stream
    sword: elvish sword
    tea_table: {name: table, word: tea}
    teapot: china teapot
    tiny_keyhole: {name: keyhole, in: tiny_room}
    tiny_lid: {name: metal lid, in: tiny_room}
    top_etchings: {name: wall with etchings, in: well_top}
    triangular_button: triangular button
    tunnel: tunnel
    unicorn: {name: unicorn, word: animal}
    violin: fancy violin
    volcano_gnome: Volcano Gnome
    wand: Wizard's magic wand
    warning_label: warning label
    well: well
    west_wall: {name: west wall, in: everywhere}
    white_book: white book
    wide_ledge_hook: {name: hook, in: wide_ledge}
    wire: braided wire
    wish: wish
    wizard: Wizard of Frobozz
    workbench: Wizard's workbench
    workshop_door: door partly covered in cobwebs

  # What opens each exit that the story hangs on one of its variables, and others on the same one.
  conditions:
    cerberus_room east: cerberus_collared
    crypt_room south: secret_door is open
    ice_room west: ice_melted
    kennel northeast: menhir_state
    marble_hall east: marble_door_open
    wide_ledge west: gnome_door_open
