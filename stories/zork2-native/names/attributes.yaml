# What the port calls the story's attributes and properties.
borrow:
  attributes:
    touched: 2
    wearable: 3
    searchable: 4
    watery: 6  # Here, a room that the balloon or the bucket can be in.
    transparent: 7
    surface: 8
    hidden: 9
    treasure: 10
    open: 11
    dry: 12
    guarded: 13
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
    nouns: nouns 17
    adjectives: adjectives 16
    size: number 14
    description: text 13
    shares: things 12
    mentions: mentions 11
    initial: text 10
    capacity: number 9
    points: number 8
    writing: text 7

  directions: {across: cross}
