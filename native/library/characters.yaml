# Talk, gifts and orders, and characters that move.

variables:
  talking_to: none
  last_room: none
  under_orders: false

properties:
  topics: {type: list of topic, about: What it can be asked and told about}
  shrug: {type: text, about: What it says of any other subject}
  greeting: {type: text, about: What TALK TO says first}
  menu: {type: list of choice, about: What TALK TO offers}
  gifts: {type: list of gift, about: What it does when it is given things}
  refusal: {type: text, about: What it says to any other gift}
  obeys: {type: list of action, about: What it does when it is told to}
  defiance: {type: text, about: What it says to any other order}
  wanders: {type: list of entity, about: The rooms that it moves between}
  went: {type: entity, about: The direction in which it was last seen to leave}
  went_from: {type: entity, about: The room that it was last seen to leave}
  wander_chance: {type: number, about: Its chance in 100 of moving in a turn}

records:
  topic:
    words: {type: words, about: The words or phrases that bring it up}
    when: {type: formula, default: true}
    do: steps
  choice:
    option: {type: text, about: Its line in the menu}
    when: {type: formula, default: true}
    last: {type: flag, about: It ends the conversation}
    do: steps
  gift:
    thing: {type: list of entity, about: What is given}
    when: {type: formula, default: true}
    refuse: {type: text, about: What is said in turning it down}
    do: steps

traits:
  obedient: {about: It follows any order}
  obliging: {about: "It takes any gift, and gives up whatever it holds"}
  follower: {about: It goes where the player goes}
  asleep: {about: It does nothing until it is woken}

kinds:
  character: {wander_chance: 50}

procedures:
  is_awake(who): {return: who is not asleep and who is not unconscious}

  check_listener(who):
    - {if: who == actor, refuse: talk_oneself}
    - {if: who is not character, refuse: talk_thing(who)}
    - {if: not is_awake(who), refuse: not_awake(who)}

  is_greeting(words, who): {return: "(who.greeting or who.menu) and mentions(words, words_of_greeting)"}

  discuss():
    - let: topic = first(noun.topics, mentions(second, it.words) and it.when)
    - first:
        - {if: topic, run: topic.do}
        - {if: "action == answer and is_greeting(second, noun)", try: talk noun}
        - {if: "action == answer and mentions(second, words_of_thanks)", try: thank noun}
        - tell: noun.shrug or no_answer

  choices_of(who): {return: "visible(who) and is_awake(who) and filter(who.menu, it.when)"}

  show_menu():
    - let: count = 0
    - for: choice in choices_of(talking_to)
      set: count += 1
      tell: menu_line(count, choice.option)

  # Returns whether the line was meant for the conversation menu. A number that is not on the menu
  # shows it again, and any other line ends the conversation.
  take_menu_choice():
    - let: who = talking_to, choice = choices_of(who)[number]
    - {if: number and not choice and choices_of(who), return: true}
    - set: talking_to = choice and not choice.last and who or none
    - {if: not choice, return: false}
    - set: action = talk, noun = who, second = none
    - run: choice.do
    - end_turn
    - return: true

  gift_for(who, thing): {return: "first(who.gifts, thing in it.thing and it.when)"}

  # Refuses an order that the character does not obey. Clearing `under_orders` means that only the
  # order itself is checked: one who obeys WEAR may first take the hat, even without obeying TAKE.
  weigh_order():
    - set: not under_orders
    # COOK, TELL ME ABOUT THE PIE is a question, and COOK, THANKS is no order either.
    - {if: action == tell and noun == player, make: "player, ask actor, second", stop: }
    - {if: action == thank, make: "player, thank actor", stop: }
    - if: actor is not obedient and action not in actor.obeys or action.free
      interrupt:
      refuse: "{actor.defiance or order_refused}"

  move_followers():
    - {if: last_room == here, return: }
    - for: who in last_room
      if: who is follower and is_awake(who) and not here.terrain and not rope_that_holds([who], here)
      move: who to here
      then: [{if: visible(who), tell: seen_following(who)}, {draw_ropes: "[who], last_room"}]
    - set: last_room = here

  move_wanderers():
    - for: who in every('wanders')
      if: who.parent is room and is_free_to_go(who) and chance(who.wander_chance)
      let: ways = filter(keys(who.parent.exits), may_wander(who, who.parent.exits[it]))
      then: {if: ways, wander: "who, ways[random(count(ways))]"}

  is_free_to_go(who): {return: is_awake(who) and who != talking_to and who != player}

  may_wander(who, exit):
    return: >-
      exit.to in who.wanders and exit.when and not is_closed(exit.door)
      and not rope_that_holds([who], exit.to)

  see_off(who, room, way):
    set: who.went = way, who.went_from = room
    tell_departure: who, room, way

  # The library `views` replaces these two.
  tell_departure(who, room, way): {tell: "seen_leaving(who, way)"}
  see_in(who): {tell: seen_arriving(who)}

  wander(who, way):
    - let: from = room_of(who)
    - {if: visible(who), see_off: "who, from, way"}
    - move: who to from.exits[way].to
    - {if: visible(who), see_in: who}
    - draw_ropes: "[who], from"

rules:
  # ASK ABOUT THE KEY names nobody, so it is put to the first character in sight.
  - before: ask
    when: not noun
    set: noun = first(in_sight(none), it is character and it != actor)
    then: {if: not noun, refuse: say_done, else: {tell: guessed(noun)}}

actions:
  talk:
    validate: {check_listener: noun}
    execute: {if: choices_of(noun), set: talking_to = noun, interrupt: }
    report:
      - {if: noun.picture and actor == player, show_picture: noun.picture}
      - {if: noun.greeting or not talking_to, tell: noun.greeting or noun.shrug or no_answer}
  ask: {validate: {check_listener: noun}, execute: discuss}
  tell: {validate: {check_listener: noun}, execute: discuss}
  answer: {validate: {check_listener: noun}, execute: discuss}
  ask_for:
    rules:
      - {instead: ask_for, when: "noun is obliging and inside(second, noun)", try: take second}
    validate: [{check_listener: noun}, {refuse: ask_for_refused}]
  say:
    report:
      first:
        - {if: "any(listeners(), is_greeting(noun, it))", try: greet}
        - {if: "mentions(noun, words_of_thanks)", tell: thank_done}
        - tell: say_done
  yes: {report: {tell: no_question}}
  no: {report: {tell: no_question}}
  order: {free: true, validate: {check_listener: noun}, execute: []}
  give:
    holds: noun
    touches: second
    validate:
      - check_listener: second
      - let: gift = gift_for(second, noun)
      - {if: gift.refuse, refuse: "{gift.refuse}"}
      - if: not gift and second != player and second is not obliging
        refuse: "{second.refusal or give_refused}"
    execute:
      - let: gift = gift_for(second, noun)
      - hand_over: noun to second
      - {if: gift.do, run: gift.do, else: {tell: give_done}}
  show: {holds: noun, validate: {check_listener: second}, report: {tell: show_done}}
  wake:
    touches: noun
    validate: {if: noun is not asleep, refuse: wake_cannot}
    execute: {set: not noun.asleep}
    report: {tell: wake_done}
  follow:
    rules:
      - {instead: follow, when: not visible(noun), try: go noun.went}
      - {instead: follow, when: noun.leads, try: go noun.leads}
    validate: {refuse: follow_cannot}
  kiss: {touches: noun, validate: {refuse: kiss_cannot}}
