# A game that uses every optional library at once.
edition: 2
title: The Mill at Harrow Weir
uses: [liquids, ropes, postures, views, schedules, questions, players]
variables: {time: 7:30, minutes_a_turn: 2, max_score: 25}
flags: [oiled, hired]
intro: The mill has stood still for a week, and there is no flour for the wedding.
player: {name: Nell, in: green, traits: [female, playable], capacity: 10, description: Floury to the elbows.}
rooms:
  green:
    name: Village Green
    description: A pump stands on the grass. The inn is west, the smithy east and the bridge north.
    exits: {west: inn, east: smithy, north: bridge}
  inn:
    name: Taproom
    description: Low and brown. Stairs go up, and the green is east.
    exits: {east: green, up: bedroom}
  bedroom:
    name: Best Bedroom
    description: A casement looks over the river.
    exits: {down: inn}
  smithy:
    name: Smithy
    description: The fire is banked. The green is west, and a door leads east.
    exits: {west: green, east: {to: store, door: store_door}}
  store:
    name: Iron Store
    description: Racks of rust.
    exits: {west: {to: smithy, door: store_door}}
  bridge:
    name: Bridge
    description: The weir roars below. The mill yard is north.
    exits: {south: green, north: yard}
    overlooks: [island]
  island:
    name: Island
    description: Nettles, mostly. A plank leads east.
    from_afar: A hump of nettles in the stream.
    exits: {east: sluice_house}
  sluice_house:
    name: Sluice House
    description: It shakes with the water. The island is west.
    exits: {west: island}
  yard:
    name: Mill Yard
    description: A dry well gapes here. The mill is north, and the bridge south.
    exits:
      south: bridge
      north: {to: mill, when: hired or actor != player, blocked: The miller has not asked you in.}
      down: {to: well, when: "is_tied(rope, post)", blocked: It is too deep to jump.}
  well:
    name: Well Bottom
    description: Dry leaves.
    exits: {up: yard}
  mill:
    name: Mill Floor
    description: The great gear is still. A ladder goes up.
    exits: {south: yard, up: loft}
  loft:
    name: Sack Loft
    description: Dust hangs in the light.
    exits: {down: mill}
things:
  water: {traits: [liquid, drinkable]}
  oil: {traits: [liquid]}
  grease: {traits: [liquid], made_of: [oil, soot]}
  pump: {in: green, traits: [scenery], source_of: water}
  jug: {in: inn, traits: [watertight], volume: 3}
  pail: {in: smithy, traits: [watertight], volume: 5}
  settle: {in: inn, traits: [seat, fixed]}
  stool: {in: inn, traits: [seat]}
  bed: {name: feather bed, in: bedroom, traits: [bed, fixed]}
  casement: {in: bedroom, nouns: [window], traits: [scenery, openable, transparent], overlooks: [yard]}
  soot: {in: smithy, traits: [uncountable]}
  store_door: {traits: [door, locked], key: key}
  key: {name: iron key, in: well, points: 5}
  rope: {in: bedroom, traits: [rope], reaches: 2}
  post: {in: yard, traits: [fixed]}
  flask:
    in: loft
    traits: [watertight]
    starts_holding: oil
    presence: {if: self is moved, write: A flask lies here., else: {write: A flask is lodged high in the rafters.}}
    distant: {formula: self is not moved and (player not in stool or player is sitting)}
  millstone: {in: store, weight: 90}
  gear:
    name: great gear
    in: mill
    traits: [scenery]
    rules:
      - {after: pour, noun: grease, once: true, set: oiled, say: The gear gleams., award: 5}
  counterweight:
    in: yard
    traits: [fixed, watertight]
    volume: 4
    presence: An iron counterweight hangs from a chain, hollow like a cup.
  lever:
    in: sluice_house
    traits: [fixed]
    rules:
      - instead: pull
        when: oiled and millstone in mill and counterweight.amount == 4
        say: There will be no stopping it. Go on?
        demand_answer: {if: agreed(), award: 10, win: The wheel turns., else: {say: You let go.}}
      - {instead: pull, say: The mill is not ready.}
characters:
  tom: {name: Tom, in: island, traits: [proper, male, playable], description: Stranded and sunburnt.}
  miller:
    in: mill
    traits: [male]
    greeting:
      if: hired
      say: '"Get on with it, then."'
      else:
        say: '"Can you mend a mill?"'
        await_answer: {if: agreed(), set: hired, say: '"Go on in."', award: 5, else: {say: '"Pity."'}}
    schedule:
      - {at: 6:00, to: mill, presence: The miller glares at his gear.}
      - {at: 12:00, to: settle, say: The miller drops onto the settle., pose: "self, 'sit'"}
      - {at: 14:00, to: mill}
