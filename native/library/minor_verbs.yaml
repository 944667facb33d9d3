# Actions for the verbs that players try and that most worlds have no use for. Each gives a fitting
# reply or leads to another action, until an author's rule says more.

traits:
  low: {about: It can be sat on for a moment}

procedures:
  way_back(): {return: actor == player and came_from and way_through(came_from)}
  lock_for(key): {return: "first(in_sight(none), it is locked and it.key == key)"}
  listeners(): {return: "filter(in_sight(none), it is character and it != actor)"}

  # What USE most likely means. It never chooses what cannot be undone, such as eating or giving.
  use_alone():
    first:
      - {if: way_through(noun) or noun is enterable, try: enter noun}
      - {if: lock_for(noun), try: "unlock lock_for(noun), noun"}
      - {if: noun is switchable and noun is not on, try: switch_on noun}
      - {if: noun is wearable and noun is not worn, try: wear noun}
      - {if: noun.writing, try: read noun}
      - refuse: use_how

  use_on_second():
    first:
      - {if: second is lockable and noun is not fixed, try: "unlock second, noun"}
      - {if: noun is burning and second is lightable, try: "light second, noun"}
      - {if: second is character, try: "show noun, second"}
      - refuse: use_how

actions:
  use:
    needs_rule: true
    execute: {if: second, use_on_second: , else: use_alone}
  go_back:
    needs_rule: true
    validate: {if: not way_back(), refuse: no_way_back}
    execute: {try: go way_back()}
  go_up: {needs_rule: true, execute: {try: go up}}
  go_down: {needs_rule: true, execute: {try: go down}}
  go_relative: {needs_rule: true, free: true, report: {tell: use_compass}}
  seek:
    needs_rule: true
    report:
      first:
        - {if: sort_of(noun) != 'entity', tell: seek_unseen}
        - {if: "inside(noun, actor)", tell: take_already}
        - {if: "is_distant(actor, noun)", tell: too_far(noun)}
        - tell: is_near(noun)
  greet:
    needs_rule: true
    execute:
      if: count(listeners()) == 1
      tell: guessed(listeners()[1])
      try: talk listeners()[1]
      else: {tell: "talk_to_whom if listeners() else knock_done"}
  consult:
    needs_rule: true
    execute:
      if: noun is character
      try: ask noun, second
      else: {tell: "consult_nothing if noun.writing else read_nothing"}
  buy: {needs_rule: true, validate: {refuse: buy_cannot}}
  sell:
    needs_rule: true
    rules:
      # TRADE MITTEN FOR LIGHTER has a second, which is what is wanted.
      - {instead: sell, when: second and count(listeners()) == 1, try: "give noun, listeners()[1]"}
    validate: {refuse: sell_cannot}
  pay: {needs_rule: true, validate: {refuse: pay_cannot}}
  ring: {needs_rule: true, touches: noun, validate: {refuse: ring_cannot}}
  blow: {needs_rule: true, touches: noun, report: {tell: nothing_happens}}
  point: {needs_rule: true, report: {tell: point_done}}
  play: {needs_rule: true, validate: {refuse: play_cannot}}
  shoot: {needs_rule: true, validate: {refuse: shoot_cannot}}
  pry: {needs_rule: true, touches: noun, validate: {refuse: pry_cannot}}
  repair: {needs_rule: true, touches: noun, validate: {refuse: repair_cannot}}
  connect: {needs_rule: true, touches: [noun, second], validate: {refuse: connect_cannot}}
  disconnect: {needs_rule: true, touches: noun, validate: {refuse: disconnect_cannot}}
  write_on: {needs_rule: true, validate: {refuse: write_cannot}}
  type_in: {needs_rule: true, validate: {refuse: type_cannot}}
  call: {needs_rule: true, report: {tell: knock_done}}
  count_up:
    needs_rule: true
    needs_light: true
    report:
      - let: things = those_like(noun, in_sight(none))
      - if: noun is plural or noun is uncountable
        tell: count_many
        else: {tell: count_done(things)}
  thank: {needs_rule: true, validate: {if: noun, check_listener: noun}, report: {tell: thank_done}}
  think: {needs_rule: true, report: {tell: think_done}}
  pray: {needs_rule: true, report: {tell: nothing_happens}}
  dance: {needs_rule: true, report: {tell: dance_done}}
  shout: {needs_rule: true, report: {tell: shout_done}}
  gesture: {needs_rule: true, report: {tell: gesture_done}}
  rest: {needs_rule: true, report: {tell: rest_done}}
  hide: {needs_rule: true, validate: {refuse: hide_cannot}}
  fly: {needs_rule: true, validate: {refuse: fly_cannot}}
  # For FOLD, PEEL and the like. A world that has a use for one gives it an action of its own.
  tinker:
    needs_rule: true
    validate: [{if: noun == actor, refuse: no_call_for_that}, {refuse: tinker_cannot}]
  # For DODGE, COOK and the like with no thing, or with words that name none.
  do_otherwise: {needs_rule: true, validate: {refuse: no_call_for_that}}
  about: {needs_rule: true, free: true, report: {tell: about_text}}
  # For a question that is put to the game, such as WHY IS IT DARK.
  wonder: {needs_rule: true, free: true, report: {tell: wonder_text}}
  list_topics: {needs_rule: true, free: true, report: {tell: topics_text}}
  tell_time:
    needs_rule: true
    free: true
    report: {tell: "time_is if sort_of(time) == 'number' else time_unknown"}
