# Lost Property. The rooms and their puzzles are in one file for each region, in the order of play:
# station, stores, lake, country and registry. progress.yaml has the hints, quests and endings.
id: lost-property
ifid: 59BE29E2-15F5-493D-9BC9-C203823D66F3
edition: 2
title: Lost Property
author: The Twinlamp project
blurb: >-
  Miss Larkin lost an hour in 1984, on the night that the clocks went forward, and has come to ask
  whether it was handed in. Behind the wardrobe are the Lower Stores, where they keep lost tempers,
  lost sleep and lost trains of thought. Wear your cap.

intro: >-
  Nobody comes to the Lost Property Office at ten to one on a Sunday morning, which is why you
  asked for the shift. Tonight the clocks go forward, so it will even be an hour short. You have
  just unwrapped your supper when somebody rings the bell.

player:
  in: office
  description: The night clerk. People look at you and try to remember where they last had things.
  capacity: 24
  strength: 4
  rules:
    - on: death
      if: deaths < 3
      raise: handed_in
      else: {end: unclaimed}

flags: [briefed, hungry_enough, wide_awake, boiler_filled, steam_up, signed, offered_post]

variables:
  max_score: 100
  healing_turns: 8
  signature: Night Clerk

traits:
  # What the game cannot be won without.
  precious:
    rules:
      - instead: [throw, break, cut]
        say: >-
          You have spent your working life telling people to take better care of their things.

kinds:
  # Something that is only an idea upstairs.
  abstraction:
    traits: [precious]
    smell: Like a room that somebody has just left.
    rules:
      - instead: [eat, taste]
        say: It is food for thought at best.

events:
  clocks_go_forward:
    once: true
    do:
      - paragraph
      - play_sound: clock
      - say: >-
          Far overhead the station clock strikes one, thinks better of it, and strikes two.
          Something small and golden drops past you into the dark.

  handed_in:
    do:
      - paragraph
      - say: >-
          Some time later you come round on a shelf, between a tuba and a box of teeth. Somebody has
          handed you in. The label on your buttonhole says "{signature}, found below, some wear".
      - tidy_up
      - paragraph
      - teleport: shelves

procedures:
  # A captured line has no prompt of its own.
  ask_for_a_line(): [newline, {write: "{prompt_sign}"}]

  # The ways home are one-way, so the vehicles must be waiting on the near side next time.
  tidy_up():
    - cancel: drowsiness
    - set: not porter.follower
    - if: room_of(umbrella).region in [lake, country] and not carried(umbrella)
      move: umbrella to jetty
    - move: train to country_halt

actions:
  think:
    report:
      say:
        cycle:
          - You had a thought a moment ago. It will turn up.
          - You think about your supper.
  about:
    report:
      say: >-
        Lost Property is a game of figures of speech. Nothing that you do can make it unwinnable,
        though you can be handed in only twice. TALK TO people, ASK them ABOUT things, and EXAMINE
        what you find. QUESTS lists what is on your mind, and HINT says more each time that you ask.

synonyms: {rummage: search, suck: eat, float: open, launch: open}

grammar:
  "row/paddle/sail/steer/drive <direction>": go
  "push/roll <thing> into/in/to <thing>": push
  "set fire to <thing>": light
  "sign <thing>": touch
  "calm down": rest
  "calm/soothe/keep/control <character>": talk

rules:
  - instead: tell_time
    say: Ten to one, or just after two. There does not seem to be anything in between.
  - instead: sing
    say: You have lost the tune. It is probably downstairs.
  - instead: sleep
    when: wide_awake
    say: After that peppermint? Not before Thursday.
