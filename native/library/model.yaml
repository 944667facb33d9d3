# What worlds are made of: properties, traits, kinds and directions.

properties:
  description: {type: text, about: What LOOK or EXAMINE says}
  writing: {type: text, about: What READ says}
  sound: {type: text, about: What LISTEN says}
  smell: {type: text, about: What SMELL says}
  taste: {type: text, about: What TASTE says}
  feel: {type: text, about: What TOUCH says}
  initial: {type: text, about: Its own line in a room until it is first moved}
  presence: {type: text, about: Its own line in a room}
  article: {type: text, about: What stands in place of "a" or "an"}
  exits: {type: map of exit, about: The ways out}
  region: {type: entity, about: The region that the room is in}
  shares: {type: list of entity, about: Scenery that is here as well as elsewhere}
  ambient: {type: text, about: A line that may follow any turn here}
  ambient_chance: {type: number, about: Its chance in 100}
  terrain: {type: word, about: What a vehicle needs in order to come here}
  terrains: {type: list of word, about: Where the vehicle can go}
  points: {type: number, about: Scored when it is first taken or visited}
  weight: {type: number, about: Its own weight}
  capacity: {type: number, about: The weight that it can hold}
  max_items: {type: number, about: How many things it can hold}
  key: {type: entity, about: What locks and unlocks it}
  under: {type: list of entity, about: What LOOK UNDER reveals}
  behind: {type: list of entity, about: What LOOK BEHIND reveals}
  conceals: {type: list of entity, about: What SEARCH reveals}
  leads: {type: entity, about: The direction that ENTER and CLIMB take}
  source_of: {type: entity, about: The liquid that FILL draws from it}
  setting: {type: any, about: What it has been set to}
  tied_to: {type: entity, about: What it is tied to}
  opposite: {type: entity, about: The direction back}
  when: {type: formula, about: The condition of a timer or achievement}

records:
  exit:
    to: {type: entity, about: The room that it leads to}
    door: {type: entity, about: The door that it goes through}
    when: {type: formula, default: true, about: Whether it can be taken}
    blocked: {type: text, about: What is said if it cannot}
    do: steps

traits:
  fixed: {about: It cannot be taken}
  scenery: {about: It is neither taken nor listed, traits: fixed}
  hidden: {about: It is not there until it is revealed}
  distant: {about: It is seen but out of reach}
  moved: {about: It has been taken}
  container: {about: Things can be put in it}
  surface: {about: Things can be put on it}
  transparent: {about: What it holds is seen while it is closed}
  openable: {about: It can be opened and closed}
  open: {about: It is open}
  lockable: {about: It has a lock, traits: openable}
  locked: {about: It is locked, traits: lockable}
  door: {about: It is in each room whose exits name it, traits: [openable, fixed]}
  lit: {about: It gives light}
  switchable: {about: It can be switched on and off}
  on: {about: It is switched on}
  lamp: {about: It is lit while it is on, traits: switchable}
  lightable: {about: It can be lit from a flame}
  self_lighting: {about: It can be lit with no flame, traits: lightable}
  burning: {about: It has a flame, traits: lit}
  flammable: {about: Burning destroys it}
  wearable: {about: It can be worn}
  worn: {about: It is being worn, traits: wearable}
  edible: {about: It can be eaten}
  drinkable: {about: It can be drunk}
  liquid: {about: It is carried only in something watertight, traits: uncountable}
  watertight: {about: It holds liquids, traits: container}
  enterable: {about: It can be got into or onto}
  vehicle: {about: It moves with its rider, traits: enterable}
  pushable: {about: It can be pushed from room to room}
  settable: {about: It can be set to a number or word}
  rope: {about: It can be tied to things}
  proper: {about: Its name takes no article}
  plural: {about: Its name is a plural}
  uncountable: {about: Its name takes "some"}
  male: {about: He is called "him"}
  female: {about: She is called "her"}
  dark: {about: The room needs a light}
  visited: {about: The player has seen the room}

kinds:
  thing: {weight: 1}
  room: {ambient_chance: 25}
  region: {ambient_chance: 25}

player: {kind: character, traits: proper}

regions:
  everywhere: {about: What is in here is in every room}

directions:
  north: {opposite: south}
  northeast: {opposite: southwest}
  east: {opposite: west}
  southeast: {opposite: northwest}
  south: {opposite: north}
  southwest: {opposite: northeast}
  west: {opposite: east}
  northwest: {opposite: southeast}
  up: {opposite: down}
  down: {opposite: up}
  in: {opposite: out}
  out: {opposite: in}
