# The Registry, where the hour is kept, and the quick way home.
tables:
  # What the vault says to years that are near the mark.
  near_misses:
    - year: 1752
      note: A drawer slides out with eleven whole days in it, and a petition. It slides back.
    - year: 1916
      note: The very first one, in a presentation box. It is not for issue.

actions:
  spend:
    grammar: [spend <held>]
    holds: noun
    validate: {refuse: You will have to say how.}

timers:
  ticking:
    every: 5
    when: carried(hour)
    do:
      say:
        sequence:
          - The hour is warm against your side. It occurs to you that you could SPEND it yourself.
          - The hour ticks, very softly, like something about to hatch.

rooms:
  registry:
    name: Registry
    region: country
    points: 2
    description: >-
      A brown room with a brown counter, exactly like yours but for the quality of the silence. A
      round steel door is north, and the fog is south. In the corner, a chute marked RETURNS goes
      up.
    exits:
      south: fog
      north: {to: vault, door: vault_door}
      up:
        to: office
        say: >-
          The chute takes you like a letter. There is a long rattling darkness, and then you are
          delivered.
        play_sound: chute
        tidy_up:

  vault:
    name: Vault of Hours
    region: country
    description: >-
      Drawers rise out of sight, with a honey-coloured light leaking round their edges: every hour
      that was ever lost to a spring morning, a waiting room or a meeting. There is one dial to
      work them all. The way out is south.
    sound: Something like bees, a long way off, in no hurry.
    exits:
      south: {to: registry, door: vault_door}

characters:
  registrar:
    name: Registrar
    nouns: [clerk, official]
    article: the
    traits: [female]
    in: registry
    presence: The Registrar sits behind the counter, ruling a line.
    description: She wears a cap like yours, of a pattern that was withdrawn under Queen Anne.
    greeting: '"Yes?" says the Registrar, without losing her place. She is the only one who never has.'
    menu:
      - option: Ask for Miss Larkin's hour
        when: not signed
        last: true
        if: carried(slip)
        try: give slip, registrar
        else: {say: '"Not without the claimant''s slip. You of all people."'}
      - option: Ask why nothing is ever sent back
        say: >-
          "Everything is sent back that is asked for. You would be surprised how few people ask.
          They prefer to have lost it."
      - option: Ask whether there are any vacancies
        when: signed and not offered_post
        set: offered_post
        say: >-
          She looks at you properly. "Mine. I have been due to retire since the Flood. But you
          would start at once, and whatever you came for would stay here."
      - option: Accept the post
        when: offered_post
        last: true
        end: permanent_staff
      - option: Say that will be all
        last: true
        say: '"It generally is."'
    topics:
      - words: [hour, vault, dial, year]
        say: '"Filed by year. The year is on the slip, which is what slips are for."'
      - words: [finch, doctor]
        say: '"In the garden, west of the fog. Nobody has claimed him. I should take him, if I were you."'
    shrug: '"That would be another department."'
    refusal: '"Found property is upstairs."'
    rules:
      - instead: [give, show]
        as: second
        noun: slip
        when: not signed
        say: >-
          She reads it twice, and seems sorry to find nothing wrong. She turns the register towards
          you. "Sign, please. What name?"
        ask_for_a_line:
        capture:
          - set: signature = text, signed, not vault_door.locked
          - say: >-
              "{signature}," she reads. "Well, it cannot be helped." She hands back the slip, and
              bolts slide in the steel door.
          - award: 3

things:
  register:
    nouns: [book]
    in: registry
    traits: [scenery]
    description: It goes back to an entry for one paradise.
    rules:
      - {instead: [touch, take], say: '"Not until I have seen a slip, and then only once."'}

  returns:
    name: chute
    nouns: [returns]
    in: registry
    traits: [scenery]
    leads: up
    description: So that is where it comes from. It is just your width.

  vault_door:
    name: steel door
    adjectives: [round]
    traits: [door, locked, scenery]
    description: It has no keyhole. It is opened by paperwork.

  drawers:
    nouns: [drawer]
    in: vault
    traits: [scenery, plural]
    description: They have no handles, only years.

  dial:
    in: vault
    traits: [scenery, settable]
    description: It can be set to any year.
    rules:
      - instead: set_to
        let: miss = first(near_misses, it.year == number)
        first:
          - if: number == 1984 and not hour.parent
            move: hour to player
            then: {move: larkin to concourse, start: ticking}
            say: >-
              High up, a drawer opens. Something drifts down like a leaf, and settles in your
              hands: one hour, unused, still smelling of rain and hairspray.
            award: 5
          - if: miss
            tell: miss.note
          - say: A drawer rattles somewhere, but you have no slip for that one.

  hour:
    kind: abstraction
    name: lost hour
    nouns: [time]
    traits: [lit]
    description: >-
      About the size of an orange, and the colour of a lit window. If you look closely you can see
      half past one.
    rules:
      - instead: [spend, use]
        when: self not in movement
        say: It is not yours, and there is only the one. Spend it all the same?
        ask_for_a_line:
        capture:
          if: agreed()
          end: time_to_yourself
          else:
            say: You put it back in your pocket, and feel slightly taller.
