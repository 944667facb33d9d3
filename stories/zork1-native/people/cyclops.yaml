# The cyclops, who keeps the stairs to the thief's lair. He never comes to blows.
flags:
  - cyclops_passed  # He is asleep or gone.
  - cyclops_fled

variables:
  wrath: 0  # It grows each turn once he is roused, and is negative once he is thirsty.

tables:
  cyclops_moods: [mood_1, mood_2, mood_3, mood_4, mood_5, mood_6]

rooms:
  cyclops_room:
    description:
      - tell: cyclops_room_view
      - first:
          - {if: cyclops_fled, tell: cyclops_hole}
          - {if: cyclops_passed, tell: cyclops_sleeping}
          - {if: wrath == 0, tell: cyclops_waiting}
          - tell: wrath > 0 and cyclops_hungry or cyclops_thirsty
    rules:
      - {on: enter, when: wrath, resume: cyclops_timer}

things:
  cyclops:
    rules:
      - {instead: any, as: actor, when: cyclops_passed, tell: order_sleeping_cyclops}
      - {instead: odysseus, as: actor, then: name_odysseus}
      - {instead: any, as: actor, tell: order_cyclops}

      - {instead: examine, tell: cyclops_passed and examine_sleeping_cyclops or examine_cyclops}
      - instead: [wake, kick, attack, burn, destroy]
        when: cyclops_passed
        tell: cyclops_wakes
        set: not cyclops_passed, wrath = max(wrath, 0 - wrath), abandoned = wrath == 2
      - instead: give
        as: second
        when: not cyclops_passed
        first:
          - if: noun == lunch
            then: {if: wrath >= 0, vanish: lunch, tell: cyclops_eats_lunch, set: "wrath = min(-1, 0 - wrath)"}
            start: cyclops_timer
          - {if: noun == garlic, tell: cyclops_refuses_garlic}
          - {if: noun != water and not (noun == bottle and water in bottle), tell: cyclops_refuses}
          - {if: wrath >= 0, tell: cyclops_not_thirsty}
          - vanish: water
            move_first: bottle to here
            set: bottle.open, cyclops_passed
            tell: cyclops_drinks
      - instead: [throw, attack, destroy]
        when: not cyclops_passed
        start: cyclops_timer
        tell: doing(destroy) and cyclops_dodges or cyclops_shrugs
        if: doing(throw)
        move_first: noun to here
      - {instead: take, when: not cyclops_passed, tell: grab_cyclops}
      - {instead: tie, when: not cyclops_passed, tell: tie_cyclops}
      - {instead: listen, when: not cyclops_passed, tell: listen_cyclops}

  cyclops_timer:
    kind: timer
    rules:
      - on: due
        let: anger = max(wrath, 0 - wrath)
        first:
          - {if: cyclops_passed or player is ghost, then: stop}
          - {if: here != cyclops_room, pause: self}
          - {if: anger > 5, pause: self, die: eaten_by_cyclops}
          - {set: wrath += wrath < 0 and -1 or 1, tell: "cyclops_moods[anger + 1]"}

rules:
  - {instead: odysseus, then: name_odysseus}

procedures:
  name_odysseus:
    if: cyclops in here and not cyclops_passed
    pause: cyclops_timer
    set: cyclops_passed, cyclops_fled
    tell: cyclops_flees
    vanish: cyclops
    else: {tell: odysseus_reply}
