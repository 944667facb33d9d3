# Ranks, hints, quests, achievements and endings.
tables:
  ranks:
    - {score: 0, title: a lost soul}
    - {score: 25, title: a junior finder}
    - {score: 50, title: a finder}
    - {score: 80, title: a finder and keeper}
    - {score: 100, title: a restorer of lost time}

hints:
  - when: not briefed
    text: {sequence: [There is a customer., "TALK TO MISS LARKIN, and choose by number."]}
  - when: sorting_hall is not visited
    text:
      sequence:
        - The ledger has advice from a predecessor.
        - Look behind the wardrobe, and in it.
        - Wear the cap, switch on the bicycle lamp, and go down from the shelves.
  - when: handle is hidden
    text:
      sequence:
        - The temper in the kennels is lying on something that you need.
        - There is a stick under the bench on the platform. But how do you keep your own temper?
        - COUNT TO TEN.
  - when: bearings is distant
    text:
      sequence:
        - You cannot reach the shelf in Navigation, but somebody in the hall could.
        - Wind the porter with the handle, and lead him there.
        - PORTER, TAKE BEARINGS.
  - when: not key.parent
    text:
      sequence:
        - Where do lost keys always turn out to be?
        - In the last place you look. Search all three places in the key cellar.
  - when: not wide_awake
    text:
      sequence:
        - You will need to stay awake below. The concourse has something for that.
        - Where does small change always end up?
        - Search the fluff in the sofa, put the sixpence in the sweet machine, and eat what you get.
  - when: landing is not visited
    text:
      sequence:
        - The lift wants weight, and the lake wants a boat.
        - Push the trunk east. Something in the back shelves is waterproof and very large.
        - Open the golf umbrella on the jetty, get in, and go east. Bring the flask from your office.
  - when: lighter in peep
    text:
      sequence:
        - Somebody on the island, north of the deep water, has a light and a cold hand.
        - Search the gloves in the gallery, and give Mrs. Peep what you find.
  - when: not steam_up
    text:
      sequence:
        - The train needs water, fuel and a light.
        - Fill your flask at the fountain. The library gives away something that burns.
        - Fill the boiler, put the plot in the firebox, and burn the plot.
  - when: not signed
    text:
      sequence:
        - Ride the train east, and carry your bearings into the fog.
        - Give the claim slip to the Registrar, north of the fog.
  - when: not hour.parent
    text: {sequence: [The slip says when the hour was lost., SET DIAL TO 1984.]}
  - when: forgotten_name not in finch
    text:
      sequence:
        - You could go home now. But an hour is not much use to her alone.
        - Dr. Finch, west of the fog, needs his marbles from the city, and then a name.
        - Break the case with something hard. Then type EDITH on the Tip of the Tongue, and give him both.
  - text:
      sequence:
        - Take the chute up from the Registry, and unlock the door above the concourse.
        - Put the hour in the wheel, and SET HANDS TO 1:30.

quests:
  find_the_hour:
    name: One hour, unused
    description: Find the hour that Miss Larkin lost. Your ledger may say where such things go.
    begins: briefed
    done: hour.parent
  raise_steam:
    name: Collect your thoughts
    description: The Train of Thought needs water, fuel and a light.
    begins: country_halt is visited
    done: steam_up
  restore_finch:
    name: One doctor, unclaimed
    description: Dr. Finch has lost more than time. Give him back what he needs to go home.
    begins: allotments is visited
    done: forgotten_name in finch
  keep_the_appointment:
    name: Under the clock
    description: Put the hour where it can happen, and make it half past one.
    begins: hour.parent
    done: hour in movement

achievements:
  as_mother_said:
    name: As Mother Said
    description: Deal with a temper without striking a blow.
  reunited:
    name: Answers to Biscuit
    description: Bring the lost cat up to the office.
  insomniac:
    name: Four Thousand and Six
    description: Count the uncounted sheep.
    secret: true

endings:
  under_the_clock:
    won: true
    text: >-
      The hands swing round, and it is half past one on a wet spring morning in 1984. Through the
      clock's face you see the night train standing at the platform, and a young man with ears
      running the whole length of the concourse. A young woman with remarkable hair is pretending
      to read the timetable.


      They have thirty minutes, and you watch none of them. When you climb down it is two o'clock,
      and two old people are arguing comfortably about whose fault it was, like a couple who have
      had forty years of practice. Perhaps, now, they have. You write RETURNED TO OWNER in the
      ledger.
    epilogues:
      - &cat
        when: cat in office
        text: You have to move the cat to do it. Nobody ever claims her, and you never ask them to.
      - when: deaths > 0
        text: You keep the label from your buttonhole. It is nice to know that somebody would hand you in.

  half_past_one:
    won: true
    text: >-
      The hands swing round, and it is half past one on a wet spring morning in 1984. Through the
      clock's face you see a young woman with remarkable hair. She waits the full half hour, and
      nobody comes.


      "Thank you," says Miss Larkin afterwards. "It is a great thing to have been properly stood
      up. I think that I shall go to Portugal." You write RETURNED TO OWNER in the ledger, and try
      not to think about who else might be down there.
    epilogues: [*cat]

  time_to_yourself:
    won: false
    text: >-
      You spend it lying in long grass, with nobody wanting anything. It is the best hour of your
      life, and it fits you like another person's shoes. Afterwards you tell Miss Larkin that
      nothing has been handed in. "No," she says. "I did not really suppose so."

  permanent_staff:
    won: false
    text: >-
      The Registrar hands you her ruler, puts on a sun hat, and is gone up the chute before you
      have sat down. It is quiet, steady work. Now and then you have a feeling that you left
      somebody waiting, but it is soon filed.

  unclaimed:
    won: false
    text: >-
      You are handed in for the third time. Under the by-laws you are kept for three months, and
      then sold at auction, in a mixed lot with the tuba.
