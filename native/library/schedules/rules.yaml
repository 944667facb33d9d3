# Characters that go about a daily round, and waiting by the clock. Times are minutes after midnight.

variables:
  time: 480
  # True during a long wait. A rule can clear it to end the wait.
  is_waiting: false

properties:
  schedule: {type: list of errand, about: Where it goes at each time of day}
  errand: {type: any, about: "The entry of its schedule that is in force, which the library keeps"}
  away_from: {type: entity, about: "The room by which it left the map, which the library keeps"}

traits:
  errand_done: {about: It has got to where its schedule last sent it}

records:
  errand:
    at: {type: number, about: "The time at which it sets out, such as 8:30"}
    to: {type: entity, about: "The room that it goes to, or a thing that it gets into"}
    when: {type: formula, default: true}
    say: {type: text, about: "What is said when it gets there, if the player sees it"}
    presence: {type: text, about: Its own line in the room while it is there}
    leaves: {type: flag, about: It then leaves the map until its next errand}
    do: steps

procedures:
  minutes_between(earlier, later): {return: (later - earlier + 1440) % 1440}

  # The entry that began most lately, perhaps yesterday.
  errand_at(who, now):
    - let: latest = none
    - for: errand in who.schedule
      if: errand.when and (not latest or minutes_between(errand.at, now) < minutes_between(latest.at, now))
      set: latest = errand
    - return: latest

  # `solve` asks this, to know how long is worth waiting.
  minutes_to_next_errand():
    - let: soonest = 1440
    - for: who in every('schedule')
      then:
        for: errand in who.schedule
        if: errand.when and errand.at != time
        set: soonest = min(soonest, minutes_between(time, errand.at))
    - return: soonest

  own_line(thing):
    return: >-
      (thing is errand_done and (not thing.errand.to or thing in thing.errand.to) and thing.errand.presence)
      or (thing is not moved and thing.initial) or thing.presence

  # The room that an exit leads to, if the actor could walk there. A closed door is no bar.
  way_for_errand(room, way):
    - let: exit = exit_from(room, way)
    - return: >-
        is_passable(exit) and exit.door is not hidden and not exit.to.terrain
        and (exit.door is not locked or inside(exit.door.key, actor)) and exit.to

  walk_toward(who, room):
    - let: outer = actor, from = room_of(who)
    - set: actor = who
    - let: way = route(from, room, 'way_for_errand'), next = way and exit_from(from, way).to
    - set: actor = outer
    - {if: "way and not barrier(who, from) and not rope_that_holds([who], next)", wander: "who, way"}

  finish_errand(who):
    - {if: who.errand.to and who not in who.errand.to, move: who to who.errand.to}
    - set: who.errand_done
    - run: who.errand.do
    - {if: who.errand.leaves, set: who.away_from = room_of(who), remove: who}

  is_at_errand(who): {return: not who.errand.to or room_of(who) == room_of(who.errand.to)}

  keep_schedule(who):
    # The clock moves on at the end of the turn, and the player sees that time beside this news.
    - let: now = (time + minutes_a_turn) % 1440, errand = errand_at(who, now)
    - if: errand != who.errand or (errand and minutes_between(errand.at, now) < minutes_a_turn)
      set: who.errand = errand, not who.errand_done, who.asleep = who is asleep and not errand
    - {if: not errand or who is errand_done or who is follower or not is_free_to_go(who), return: }
    - first:
        - if: not who.parent
          move: who to who.away_from
          set: who.away_from = none
          then: {if: visible(who), see_in: who}
        - {if: not is_at_errand(who), walk_toward: "who, room_of(errand.to)"}
    - if: is_at_errand(who)
      then: [{if: visible(who), tell: errand.say}, {finish_errand: who}]

  company(): {return: "filter(descendants(here), it is character and it != player)"}

  # Lets the minutes go by, all but the command's own turn. It stops early if someone comes.
  pass_time(minutes):
    - {if: actor != player, refuse: order_refused}
    - tell: wait_long
    - let: room = here, who = player, left = minutes
    - set: is_waiting
    - while: left > minutes_a_turn and minutes_a_turn > 0
      let: before = company()
      end_turn: true
      set: left -= minutes_a_turn
      if: not is_waiting or here != room or player != who or company() - before or any(before, it is hostile)
      then: [{set: not is_waiting}, {tell: wait_stopped}, halt]
    - set: not is_waiting

  hour_named(words): {return: "first(range(1, 24), mentions(words, words_for_hours[it]))"}

  # With no AM or PM, 3 and 3:00 both mean whichever three o'clock comes first.
  minutes_until(typed, suffix):
    - let: target = typed * 60 if typed <= 24 else typed
    - {if: "mentions(suffix, words_for_am)", return: "minutes_between(time, target % 720)"}
    - {if: "mentions(suffix, words_for_pm)", return: "minutes_between(time, target % 720 + 720)"}
    - {if: target < 60 or target >= 780, return: "minutes_between(time, target % 1440)"}
    - return: minutes_between(time, target) % 720

rules:
  - on: start
    for: who in every('schedule')
    set: who.errand = errand_at(who, time)
    if: who.errand and who.parent and who != player and is_at_errand(who)
    finish_errand: who
  - on: upkeep
    for: who in every('schedule')
    if: who.parent or who.away_from
    keep_schedule: who

actions:
  wait_until:
    needs_rule: true
    validate:
      - {if: sort_of(noun) != 'number' and not hour_named(noun), refuse: wait_how}
      - {if: number < 0 or number >= 1440, refuse: wait_how}
    execute:
      - let: >-
          minutes = minutes_until(number, second) if sort_of(noun) == 'number'
          else minutes_between(time, hour_named(noun) % 24 * 60)
      - {if: minutes, pass_time: minutes, else: {refuse: wait_already}}
  wait_minutes:
    needs_rule: true
    validate: {if: number < 1 or number > 1440, refuse: wait_how}
    execute: {pass_time: number}
  wait_hours:
    offered: not noun
    needs_rule: true
    validate: {if: noun and (number < 1 or number > 24), refuse: wait_how}
    execute: {pass_time: (number or 1) * 60}
  wait_for: {needs_rule: true, execute: {pass_time: 60}}
