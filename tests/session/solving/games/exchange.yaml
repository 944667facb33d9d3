# Telephone numbers, a code that is worked out, a keypad and a password.
title: The Night Exchange
player: {in: street}
flags: [cleared]
variables: {year: 1931, entered: 0, password: marigold}
tables:
  directory:
    - {line: 5550142, who: cab}
    - {line: 5550177, who: lobby}
    - {line: 5550100, who: clock}
actions:
  dial:
    grammar: [dial/call <number>]
    validate:
      - {if: not reachable(phone), refuse: There is no telephone here.}
      - {if: coin not in phone, refuse: The line is dead until you pay.}
    execute:
      - let: entry = first(directory, it.line == number)
      - first:
          - {if: entry.who == cab, move: cab to rank, say: A cab is on its way.}
          - {if: "entry.who == lobby", move: porter to office, say: A bell rings.}
          - say: Nobody answers.
  key_in:
    grammar: [press/type <number>]
    validate:
      - {if: keypad not in here, refuse: There is no keypad here.}
      - {if: number > 9 or number < 0, refuse: One digit at a time.}
    execute:
      - set: entered = (entered * 10 + number) % 10000
      - {if: entered == 7305, set: not cage.locked, say: The cage clicks., else: {say: Beep.}}
rooms:
  street: {description: Rain., exits: {north: lobby, east: booth, west: rank, south: park}}
  booth: {description: A booth., exits: {west: street}}
  park: {description: Wet grass., exits: {north: street, east: bandstand}}
  bandstand: {description: No band., exits: {west: park}}
  rank: {description: A cab rank., exits: {east: street}}
  lobby:
    description: Marble.
    exits:
      south: street
      west: office
      up: {to: landing, when: porter not in here, blocked: The porter coughs.}
  office: {description: Pigeonholes., exits: {east: lobby}}
  landing: {description: Doors., exits: {down: lobby, east: study, west: switchroom, up: roof}}
  study: {description: Books., exits: {west: landing}}
  switchroom: {description: Wires., exits: {east: landing}}
  roof: {description: Chimneys., exits: {down: landing}}
  quay:
    description: A steamer.
    exits: {east: {to: steamer, when: cleared, blocked: The purser bars the way.}}
  steamer: {rules: [{on: arrive, end: sailed}]}
characters:
  porter: {in: lobby, topics: [{words: [desk, bell], say: '"It never stops."'}]}
  purser:
    in: quay
    rules:
      - instead: answer
        when: text == password and carried(papers)
        set: cleared
        say: '"Go aboard."'
things:
  phone: {name: telephone, in: booth, traits: [fixed, container]}
  book: {name: phone book, in: booth, writing: "Cabs 5550142. Hotel 5550177."}
  bench: {in: bandstand, traits: [scenery, surface, enterable], under: coin}
  coin: {in: bandstand, traits: hidden}
  paper: {name: newspaper, in: park, writing: Nothing happened.}
  hat: {in: lobby, traits: wearable}
  umbrella: {in: office}
  trees: {in: park, traits: [scenery, plural]}
  safe:
    in: study
    traits: [fixed, container, locked, settable]
    description: Twice the year, less seven.
    rules:
      - {after: set_to, when: number and self.setting + 7 == year * 2, set: not self.locked, say: Clunk.}
  pass: {name: operator's card, in: safe, writing: "7305, and say marigold."}
  keypad: {in: switchroom, traits: fixed}
  cage: {in: switchroom, traits: [fixed, container, locked, transparent]}
  papers: {in: cage, traits: plural}
  flag: {in: roof}
  cab:
    traits: fixed
    rules: [{instead: enter, say: It takes you to the docks., teleport: quay}]
endings:
  sailed: {won: true, text: The lights go by.}
