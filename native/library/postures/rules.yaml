# Sitting, lying and standing. Whoever is neither `sitting` nor `lying` is standing.

properties:
  posed_in: {type: entity, about: "Where it sat or lay down, which the library keeps"}

traits:
  seat: {about: It can be sat on or stood on, traits: [enterable, surface]}
  bed: {about: It can be lain on too, traits: seat}
  sitting: {about: It is sitting}
  lying: {about: It is lying down}

procedures:
  is_posed(who): {return: who is sitting or who is lying}

  pose(who, posture):
    set: >-
      who.sitting = posture == 'sit', who.lying = posture == 'lie',
      who.posed_in = who.parent if posture != 'stand'

  # Whoever has been moved, by whatever means, is standing again.
  check_postures():
    for: who in every('sitting') + every('lying')
    first:
      - {if: not who.posed_in, set: who.posed_in = who.parent}
      - {if: who.posed_in != who.parent, pose: "who, 'stand'"}

  write_whereabouts(place):
    first:
      - {if: is_posed(player) or player.parent is seat, write: " ({posture_of player})"}
      - {if: player not in place, write_holder: player.parent}

  # Gets the actor onto or into the furniture, or with none, down to the floor.
  settle_on(furniture, posture):
    - if: actor.parent is seat and actor.parent != furniture and not inside(furniture, actor.parent)
      quietly: leave
      then: {if: actor.parent is seat, stop: }
    - {if: furniture in actor, try: drop furniture}
    - if: furniture and actor not in furniture
      quietly: enter furniture
      then: {if: actor not in furniture, stop: }
    - pose: actor, posture

  check_furniture(posture):
    - {if: noun and noun is not enterable, refuse: "posture_cannot(posture)"}
    - {if: posture == 'lie' and noun is seat and noun is not bed, refuse: "posture_cannot(posture)"}
    - let: now = 'sit' if actor is sitting else 'lie' if actor is lying else 'stand'
    - if: now == posture and (actor in noun if noun else actor.parent is not seat)
      refuse: posture_already

  # The furniture that a bare SIT or LIE means: what the actor is on, or else the first that is free.
  handy(trait):
    - {if: "actor.parent[trait]", return: actor.parent}
    - let: found = filter(in_sight(none), it[trait] and not keeper(it) and not any(it, it is character))
    - return: found[1] if actor.parent is room

  get_up_first():
    - {if: actor == player, tell: first_rising}
    - if: actor.parent is seat
      quietly: leave
      then: {if: actor.parent is seat, stop: }
    - pose: actor, 'stand'

rules:
  - {on: [start, enter, upkeep], check_postures: }
  - before: go
    when: (is_posed(actor) or actor.parent is seat) and not ride_of(actor)
    first:
      - {if: "is_passable(exit_from(room_of(actor), noun))", get_up_first: }
      - {if: "noun in [up, down, out]", try: stand_up, stop: }
      - refuse: "{exit_from(room_of(actor), noun).blocked or no_exit}"
  - {before: jump, when: noun and actor in noun, try: leave noun, stop: }
  - before: [push_to, jump, dance]
    when: (is_posed(actor) or actor.parent is seat and action == push_to) and not ride_of(actor)
    get_up_first:

actions:
  sit:
    offered: noun is seat
    touches: noun
    rules:
      - {instead: sit, when: noun is low and noun is not enterable, try: "enter noun, 'sit'"}
    validate: {check_furniture: "'sit'"}
    execute: {settle_on: "noun, 'sit'"}
    report: {tell: sit_done}
  lie:
    offered: noun is bed
    touches: noun
    validate: {check_furniture: "'lie'"}
    execute: {settle_on: "noun, 'lie'"}
    report: {tell: lie_done}
  stand:
    offered: noun is seat
    touches: noun
    rules:
      - {instead: stand, when: noun is low and noun is not enterable, try: "enter noun, 'stand'"}
    validate: {check_furniture: "'stand'"}
    execute: {settle_on: "noun, 'stand'"}
    report: {tell: stand_done}

  sit_down: {needs_rule: true, execute: {try: "sit handy('seat')"}}
  lie_down: {needs_rule: true, execute: {try: "lie handy('bed')"}}
  stand_up:
    offered: is_posed(actor)
    needs_rule: true
    execute:
      if: actor.parent.parent and not is_posed(actor)
      try: leave
      else: {try: stand}

  enter:
    rules:
      - after: enter
        pose: actor, 'lie' if noun is bed else 'sit' if noun is seat else 'stand'
  climb:
    rules: [{instead: climb, when: noun is seat and noun is not bed, try: stand noun}]
  get_up:
    rules: [{instead: get_up, when: is_posed(actor) and not actor.parent.parent, try: stand_up}]
  leave:
    rules: [{after: leave, pose: "actor, 'stand'"}]
  examine:
    rules: [{after: examine, when: actor == player and is_posed(noun), tell: posture_is(noun)}]
