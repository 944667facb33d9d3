# What the port calls the story's attributes and properties.
borrow:
  attributes:
    watery: 1
    wearable: 3
    transparent: 6
    searchable: 7
    surface: 8
    touched: 9
    hidden: 10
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
    description: text 14
    size: number 13
    initial: text 12
    shares: things 10
    writing: text 9
    capacity: number 8
    mentions: mentions 6
