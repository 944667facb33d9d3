# What the library calls the objects and directions that every one of the stories has.
borrow:
  things:
    player: {word: adventurer}
    me: {word: me}
    pronoun: {word: it}
    figure: {word: intnum}
    absent_thing: such thing
    everywhere: {holds: pronoun}
    shared_scenery: {holds: stairs}
    blessings: blessings
    ground: ground
    grue: lurking grue
    hands: pair of hands
    lungs: blast of air
    path: {word: trail, in: everywhere}
    sailor: {name: sailor, in: everywhere}
    stairs: {name: stairs, word: marble}
    water: quantity of water
    open_water: {name: water, in: shared_scenery}
    zorkmid: {name: zorkmid, in: everywhere}

  attributes:
    wall_like: word wall

  directions: {
    north: north, east: east, west: west, south: south, northeast: ne, northwest: nw, southeast: se,
    southwest: sw, up: up, down: down, inward: in, outward: out, ashore: land,
   }
