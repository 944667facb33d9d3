# The course of a game, a command and a turn.

variables:
  moves: 0
  time: none
  minutes_a_turn: 1
  pronoun_it: none
  pronoun_them: none
  pronoun_him: none
  pronoun_her: none

events:
  start:
  line:
  turn:
  upkeep:

records:
  action_fields:
    free: {type: flag, about: It takes no time}
    touches: {type: list of one of noun second, about: The slots that must be in reach}
    holds: {type: list of one of noun second, about: The slots that must be held}
    needs_light: {type: flag, about: It is refused in the dark}
    needs_rule: {type: flag, about: "Unless a rule says more, it does nothing that other actions cannot"}
    needs_trait: {type: list of trait, about: "Unless a rule says more, its noun needs one of these"}

order:
  - before: [world, actor, region, room, vehicle, second, noun]
  - prepare
  - instead: [noun, second, vehicle, room, region, actor, world, action]
  - validate
  - execute
  - report: [noun, second, vehicle, room, region, actor, world, action]
  - report
  - after: [noun, second, vehicle, room, region, actor, world, action]
  - blocked: [noun, second, vehicle, room, region, actor, world, action]

rules:
  # Refuses an action on oneself, or with a thing that is still not held. It is the last `instead`
  # rule to be tried, so that an author's rule can allow either.
  - instead: any
    when: action.touches or action.holds
    do:
      - {if: noun == actor, refuse: not_oneself}
      - {if: action == put_in and noun is liquid and second is container, continue: }
      - for: part in action.holds
        let: thing = in_slot(part)
        if: thing is thing and thing not in actor or thing is character
        refuse: "{cannot_hold(thing) if thing is fixed else not_held(thing)}"
      - continue
  # These two rules have no steps, so they silence what a character does out of the player's sight.
  - {report: any, when: actor != player and not visible(actor), id: unseen deeds}
  - {blocked: any, when: actor != player and not visible(actor), id: unseen failures}

properties:
  after: {type: number, about: The turns until the timer goes off}
  every: {type: number, about: The turns between one going off and the next}
  remaining: {type: number, about: The turns that the timer has left}
  running: {type: flag, about: Whether the timer is counting}
  do: {type: steps, about: What the timer does}

kinds:
  timer: {when: true}

procedures:
  begin():
    - {for: vessel in every('starts_holding'), set: vessel.portion_of = vessel.starts_holding}
    - settle_liquids
    - tell: banner
    - if: world_intro
      then: [paragraph, {tell: world_intro}]
    - raise: start
    - paragraph
    - {for: quest in every('quest'), set: quest.begun = quest.begins}
    - set: last_room = here
    - describe_room

  prompt():
    - {if: talking_to, show_menu: }
    - newline
    - write: "{prompt_sign}"

  intercept(): {return: "(talking_to and take_menu_choice()) or raise(line, here)"}

  status_room():
    - {if: has_light(), write: "{Here}", else: {write: "{darkness_heading}"}}

  # The parser calls this with each command. It tries the action once for each noun, and then lets
  # time pass. It returns whether the last try succeeded.
  obey(nouns, several):
    - {if: action != order, remember: nouns}
    - set: bound_for = none, group_action = none
    - let: succeeded = false
    - if: several
      set: succeeded = try_each(nouns)
      else: {set: "under_orders = actor != player, succeeded = try(action, noun, second)"}
    - set: not under_orders, actor = player
    - {if: not action.free, end_turn: }
    - return: succeeded

  # Makes IT, THEM, HIM or HER stand for what was just named.
  remember(things):
    - let: thing = things[1]
    - first:
        - {if: count(things) > 1, set: pronoun_them = things}
        - {if: thing == player or (thing is not thing and thing is not character), return: }
        - {if: thing is plural, set: pronoun_them = thing}
        - {if: thing is male, set: pronoun_him = thing}
        - {if: thing is female, set: pronoun_her = thing}
        - set: pronoun_it = thing

  in_slot(part): {return: part == 'noun' and noun or part == 'second' and second}

  # Runs before the `instead` rules of every action. It checks what the action's `needs_light` and
  # `touches` ask for, and picks up what its `holds` asks for.
  prepare():
    - {if: under_orders, weigh_order: }
    - {if: noun.portion_of, bring_liquid_to: noun}
    - {if: action.needs_light and not is_lit(enclosure(actor)), refuse: too_dark}
    - {for: part in action.touches, must_reach: in_slot(part)}
    - {for: part in action.holds, take_first: in_slot(part)}

  must_reach(thing):
    - {if: "is_distant(actor, thing)", refuse: too_far(thing)}
    - let: closed = thing is thing and barrier(actor, thing)
    - {if: closed, refuse: not_open(closed)}

  take_first(thing):
    - {if: thing is not thing or thing in actor or thing is fixed or thing is liquid, return: }
    - {if: actor == player, tell: first_taking(thing)}
    - quietly: take thing
    - {if: thing not in actor, stop: }

  open_first(thing):
    - {if: not is_closed(thing), return: }
    - {if: actor == player and thing is not locked, tell: first_opening(thing)}
    - quietly: open thing
    - {if: is_closed(thing), stop: }

  # A turn that is `hurried` is one of many in a long wait.
  end_turn(hurried?):
    - let: has_portions = every('portion_of')
    - {if: has_portions, settle_liquids: }
    - raise: upkeep
    - notice_light
    - signal: turn for here
    - {if: here.region, signal: turn for here.region}
    - {for: who in here, if: who is character, signal: turn for who}
    - raise: turn
    - move_followers
    - move_wanderers
    - run_fights
    - run_timers
    - notice_light
    - {if: has_portions, settle_liquids: }
    - {if: not hurried, say_ambient: }
    - note_progress
    - set: moves += 1
    - {if: sort_of(time) == 'number', set: time = (time + minutes_a_turn) % 1440}

  # Counts each running timer down by one. At 0 it goes off, and starts again if it has `every`.
  run_timers():
    - for: timer in every('running')
      if: timer is timer and timer.running
      let: left = (timer.remaining or timer.after or timer.every or 1) - 1
      set: timer.remaining = left or timer.every or 0
      then:
        if: left == 0
        set: timer.running = timer.every > 0
        then: {if: timer.when, run: timer.do}

  start(timer, turns?):
    set: timer.running, timer.remaining = turns or timer.after or timer.every
  cancel(timer): {set: not timer.running}
  resume(timer): {set: timer.running}

  say_ambient():
    - let: source = here.ambient and here or here.region
    - {if: source.ambient and chance(source.ambient_chance), tell: source.ambient}

  agreed(): {return: "mentions(text, words_of_assent)"}
  saved(ok): {if: ok, tell: save_done, else: {tell: save_failed}}
  restored(ok): {if: ok, tell: restore_done, describe_room: , else: {tell: restore_failed}}

actions:
  wait:
    report: {if: not number or number == 1, tell: wait_done, else: {if: second == 1, tell: wait_long}}
  help: {free: true, report: {tell: help_text}}
  save: {free: true, execute: save}
  restore: {free: true, execute: restore}
  restart:
    free: true
    execute:
      write: "{ask_restart}"
      capture: {if: agreed(), restart: , else: {tell: carry_on}}
  quit:
    free: true
    execute:
      write: "{ask_quit}"
      capture: {if: agreed(), quit: , else: {tell: carry_on}}
