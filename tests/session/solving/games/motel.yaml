# A telephone number, a password that is asked for, and coins that are counted.
edition: 2
title: The Last Motel
player: {in: forecourt, max_items: 7}
flags: [dog_fed, let_in]
variables: {credit: 0}
kinds:
  quarter: {name: quarter, plurals: [quarters, coins], nouns: [coin]}
actions:
  dial:
    grammar: [dial/phone <text>, dial/phone <text> on <thing>]
    validate:
      - {if: payphone not in here, refuse: There is no phone here.}
      - {if: credit < 75, refuse: '"Please deposit seventy-five cents."'}
    execute:
      first:
        - {if: "text == '555-0193'", set: credit = 0, start: tow, say: '"Ten minutes."'}
        - {if: "text == '911'", say: '"A flat tyre is not an emergency."'}
        - say: It rings and rings.
timers:
  tow:
    after: 10
    do: [{move: driver to highway}, {start: driver_leaves}, {say: A horn sounds on the highway.}]
  driver_leaves: {after: 6, do: {end: stranded}}
rooms:
  highway: {description: Your car sits on its rim., exits: {north: forecourt}}
  forecourt: {description: Neon., exits: {south: highway, north: lobby, east: walkway, west: diner}}
  lobby:
    description: A desk.
    exits: {south: forecourt, north: {to: back_office, when: let_in, blocked: The clerk shakes his head.}}
  back_office: {description: Files., exits: {south: lobby}}
  diner: {description: Closed for the night., exits: {east: forecourt, north: galley}}
  galley: {description: Grease., exits: {south: diner, down: basement}}
  basement: {description: Pipes., traits: dark, exits: {up: galley}}
  walkway:
    description: Doors.
    exits: {west: forecourt, north: {to: room_six, door: door_six}, east: pool, south: laundry}
  room_six: {description: A bed., exits: {south: {to: walkway, door: door_six}, east: bathroom}}
  bathroom: {description: Tiles., exits: {west: room_six}}
  laundry: {description: Lint., exits: {north: walkway}}
  pool:
    description: Drained.
    exits: {west: walkway, down: {to: deep_end, when: dog_fed, blocked: The dog growls.}}
  deep_end: {description: Leaves., exits: {up: pool}}
characters:
  clerk:
    in: lobby
    traits: male
    greeting:
      say: '"What is the word?"'
      write: ">"
      capture:
        if: "mentions(text, ['swordfish'])"
        set: let_in
        say: He lifts the flap.
        else: {say: '"That is not the word."'}
    topics: [{words: [phone, call], say: '"Three quarters."'}]
  dog:
    in: pool
    gifts: [{thing: burger, remove: burger, set: dog_fed, say: Gone.}]
  driver:
    gifts: [{thing: wallet, end: towed}]
things:
  car: {in: highway, traits: [fixed, container, enterable, openable]}
  flashlight: {in: car, traits: lamp}
  map: {in: car, writing: You are here.}
  payphone:
    in: forecourt
    nouns: [phone, slot]
    traits: [fixed, container]
    rules:
      - {instead: put_in, noun: quarter, remove: noun, set: credit += 25, say: Clink.}
      - {instead: put_in, as: second, say: It takes quarters.}
  q1: {kind: quarter, in: dryer}
  q2: {kind: quarter, traits: hidden, in: room_six}
  q3: {kind: quarter, in: deep_end}
  q4: {kind: quarter, in: basement}
  dryer: {in: laundry, traits: [fixed, container, openable]}
  sock: {in: dryer, traits: wearable}
  jukebox:
    in: diner
    traits: [fixed, container]
    rules: [{instead: put_in, noun: quarter, remove: noun, say: A sad song plays.}]
  fridge: {in: galley, traits: [fixed, container, openable]}
  burger: {in: fridge, traits: edible}
  ketchup: {in: fridge}
  napkin: {in: diner, writing: The word is swordfish.}
  key_six: {name: room key, in: back_office}
  card: {name: business card, in: back_office, writing: "Al's Towing, 555-0193."}
  door_six: {name: door, traits: [door, locked], key: key_six}
  bed: {in: room_six, traits: [fixed, surface, enterable], under: q2}
  bible: {in: room_six, writing: Genesis.}
  cistern: {in: bathroom, traits: [fixed, container, openable]}
  wallet: {in: cistern}
  soap: {in: bathroom}
  towel: {in: bathroom}
endings:
  towed: {won: true, text: You ride into town.}
  stranded: {won: false, text: The truck drives off.}
