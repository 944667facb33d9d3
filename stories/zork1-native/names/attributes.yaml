# What the port calls the story's attributes and properties.
borrow:
  attributes:
    staggered: 1
    hostile: 2
    touched: 3
    watery: 4
    maze: 5
    dry: 6
    hidden: 7
    searchable: 8
    sacred: 9  # The thief neither goes there nor takes it.
    surface: 10
    open: 11
    transparent: 12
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
