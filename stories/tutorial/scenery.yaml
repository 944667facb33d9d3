# An answer for everything that the prose mentions. `twinlamp check` lists the nouns that have none,
# and the parser tells a player that those are not important. None of this is in ../tutorial-z.
#
# `leads` is the way that ENTER and CLIMB go, a `low` thing can be sat on, and a `part` goes
# wherever its whole does.

# What is seen from several places is a kind, with a thing of that kind in each place.
kinds:
  sea:
    name: sea
    nouns: [water, waves, wave, harbour, bar]
    traits: [scenery, distant]
    description: Grey, cold and getting darker. The bar shows as a line of white.
    sound: It breathes in, and thinks about it, and breathes out.
    rules:
      - before: [enter, swim, drink, taste, touch]
        say: You have been told about the sea, and by experts.
        stop:
  far_tower:
    name: tower
    nouns: [hill, high light, lighthouse]
    traits: [scenery, distant]
    description: The High Light stands on the hill like a pepper pot.
  village:
    name: village
    nouns: [roofs, roof, houses, house]
    traits: [scenery, distant]
    description: Slate roofs, with no smoke from any of them. Everybody is at the wedding.
  evening_sky:
    name: sky
    nouns: [sun, sunset, dusk, clouds, wind]
    traits: [scenery, distant]
    description: The sun has gone, and the wind is tidying away what it left.

things:
  sea_from_quay: {kind: sea, in: quay}
  sea_from_shingle: {kind: sea, in: shingle}
  sea_from_breakwater: {kind: sea, in: breakwater}
  sea_from_low_light: {kind: sea, in: low_light}
  sea_from_high_light: {kind: sea, in: high_light}
  tower_from_quay: {kind: far_tower, in: quay}
  tower_from_lane: {kind: far_tower, in: lane}
  tower_from_pasture: {kind: far_tower, in: pasture}
  village_from_quay: {kind: village, in: quay}
  village_from_pasture: {kind: village, in: pasture}
  village_from_hilltop: {kind: village, in: hilltop}
  village_from_high_light: {kind: village, in: high_light}
  sky_from_quay: {kind: evening_sky, in: quay}
  sky_from_shingle: {kind: evening_sky, in: shingle}
  sky_from_breakwater: {kind: evening_sky, in: breakwater}
  sky_from_lane: {kind: evening_sky, in: lane}
  sky_from_pasture: {kind: evening_sky, in: pasture}
  sky_from_hilltop: {kind: evening_sky, in: hilltop}

  # The quay
  granite:
    nouns: [stones, stone, tar, mackerel, smell]
    in: quay
    traits: [scenery]
    description: Two hundred years of tar and mackerel have soaked into it.
    rules: [{instead: smell, tell: quay.smell}]
  quay_steps:
    name: steps
    in: quay
    traits: [scenery, plural, low]
    description: Green at the edges. They lead west.
    leads: west
  fish_box:
    nouns: [crate]
    in: quay
    traits: [scenery]
    description: It has held worse than Mrs Pellow, but nothing firmer.
  boot:
    nouns: [boots]
    in: quay
    traits: [scenery]
    description: Size nine, with a dogfish-shaped dent in the sole.
  ankle:
    nouns: [foot, leg]
    in: pellow
    traits: [part]
    description: It is still ripening.
  boat_at_sea: &boat_at_sea
    name: mail boat
    nouns: [marigold, ship]
    in: quay
    traits: [scenery, distant]
    description: A green spark beyond the bar, going round in circles until both lights are lit.
    hidden: {formula: marigold in quay}

  # The shingle and the breakwater
  pebbles:
    nouns: [pebble, scoop, stones, stone]
    in: shingle
    traits: [scenery, plural, low]
    description: All grey, and no two the same grey.
    rules: [{before: [take, throw, tinker], say: The sea would only have to start counting again., stop: }]
  weed:
    nouns: [seaweed]
    in: shingle
    traits: [scenery, uncountable]
    description: It marks where the tide changed its mind.
  crab:
    in: shingle
    traits: [scenery]
    description: He lives under the dinghy, and is not at home to visitors.
    rules: [{before: [take, touch, talk, give, show], as: [noun, second], tell: self.description, stop: }]
  gap:
    in: dinghy
    traits: [part]
    description: Just wide enough to look under the dinghy.
    rules: [{instead: [search, look_under, enter], try: look_under dinghy}]
  boulders:
    nouns: [boulder, rocks, rock, arm]
    in: breakwater
    traits: [scenery, plural, low]
    description: Each is the size of a cow, and about as easy to walk on.
  hut:
    name: white hut
    nouns: [wardrobe]
    in: low_light
    traits: [scenery]
    description: It is whitewashed every spring, whether it has dried or not.
  window:
    name: round window
    nouns: [glass]
    in: low_light
    traits: [scenery]
    description: Red glass, with the whole sea in it.
    rules: [{instead: search, try: examine self}]

  # The lane and the cottage
  houses:
    nouns: [house, village, view]
    in: lane
    traits: [scenery, plural]
    description: They are all shut up for the wedding, except for Mrs Pellow's.
    rules: [{instead: enter, try: enter cottage}]
  cottage:
    nouns: [door, doorway]
    in: lane
    traits: [scenery]
    description: The door is open, to the west. It has not been shut since the hinge went.
    leads: west
    rules: [{instead: [open, close, lock, unlock, search], tell: self.description}]
  knitting:
    nouns: [cosy, cosies, wool]
    in: kitchen
    traits: [scenery, uncountable]
    description: Even the kettle has a cardigan.
  kettle:
    nouns: [cardigan]
    in: kitchen
    traits: [scenery]
    description: Cold, in spite of the cardigan.
    rules: [{instead: [fill, take, light, switch_on, use, tinker], say: Tea can wait. The boat cannot.}]
  kitchen_steps:
    name: steps
    nouns: [stairs]
    in: kitchen
    traits: [scenery, plural, low]
    description: They go down into the dark.
    leads: down
  lid:
    nouns: [king]
    in: tin
    traits: [part]
    description: He has a beard, but then they all did.
    rules: [{instead: [open, take, raise, pry], try: open tin}, {instead: close, try: close tin}]
  torch_switch:
    name: switch
    in: torch
    traits: [part]
    description: It slides on and off.
    rules:
      - instead: [push, pull, move, turn, use, switch_on, switch_off]
        if: doing(switch_off) or torch is on and not doing(switch_on)
        try: switch_off torch
        else: {try: switch_on torch}
  cellar_steps:
    name: steps
    nouns: [stairs]
    in: cellar
    traits: [scenery, plural, low]
    description: They lead up to the kitchen.
    leads: up

  # The hill
  grass:
    nouns: [field]
    in: pasture
    traits: [scenery, uncountable, low]
    description: The Admiral has been over it twice.
  pasture_path:
    name: path
    in: pasture
    traits: [scenery]
    description: It is the only strip that he has not eaten.
    leads: north
  collar:
    nouns: [neck]
    in: goat
    traits: [part]
    description: It says ADMIRAL, in brass studs.
  horns:
    nouns: [horn, eyes, eye]
    in: goat
    traits: [part, plural]
    description: The horns mean what the eyes say.
  tower:
    nouns: [lighthouse, high light]
    in: hilltop
    traits: [scenery]
    description: White, round and tall. The only way in is the blue door.
    leads: north
  hilltop_path:
    name: path
    in: hilltop
    traits: [scenery]
    description: It drops away south.
    leads: south
  tower_steps:
    name: steps
    nouns: [step, stairs, staircase, boot, shape]
    in: stair
    traits: [scenery, plural, low]
    description: Sixty-one going up. Mrs Pellow says that it is fewer coming down.
    leads: up
  glass:
    nouns: [window, windows, lenses, lens, vent, shelf]
    in: high_light
    traits: [scenery, uncountable]
    description: Polished so well that only the vent shows where it is.
    rules: [{instead: search, try: examine self}]
  boat_from_high_light: {<<: *boat_at_sea, in: high_light}
  top_steps:
    name: steps
    nouns: [stairs, staircase]
    in: high_light
    traits: [scenery, plural, low]
    description: They wind down out of sight.
    leads: down
