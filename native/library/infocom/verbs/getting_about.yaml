# The ways of moving that do not name a direction.
procedures:
  # A thing can be climbed only if it is also at the other end. CLIMB UP does not mind which it was.
  clamber(way, thing):
    - let: route = here.exits[way]
    - first:
        - {if: route and (not thing or route.special or thing in route.to.shares), stray: way}
        - if: route
          write: "{climb_wrong(thing)}{thing != stairs and climb_wrong_ending or none}"
          say: "{climb_wrong_middle}{way == up and up_word or down_word}{climb_wrong_end}"
        - {if: thing is wall_like, tell: climb_wall}
        - {if: not thing or thing == nothing_named, tell: no_way}
        - tell: cannot_climb

  # Returns whether the actor was in a boat to get out of.
  get_out: {if: vessel(), try: disembark actor.parent, set: not abandoned, return: true}

actions:
  climb: {execute: {clamber: "up, noun"}}
  climb_up: {execute: {clamber: "up, noun if early"}}
  climb_down: {execute: {clamber: "down, noun"}}

  climb_on:
    execute:
      if: noun is vehicle
      try: board noun
      set: not abandoned
      else: {tell: cannot_climb_on}

  board:
    rules:
      - {instead: board, when: is_water(noun) and not early, try: swim noun}
      - {instead: board, when: noun is not vehicle and not unchecked(), tell: cannot_board, set: abandoned}
      - {instead: board, when: noun is vehicle and noun not in here, tell: board_held, set: abandoned}
      - {instead: board, when: noun is vehicle and vessel(), tell: already_aboard, set: abandoned}
    execute: {tell: boarded_it, move_first: actor to noun, raise: enter for noun}

  disembark:
    execute:
      first:
        - {if: noun == nothing_named and not early and get_out(), then: stop}
        - {if: actor not in noun, tell: not_inside_that, set: abandoned}
        - {if: here is dry, tell: on_foot, move_first: actor to here}
        - {tell: disembark_afloat, set: abandoned}

  enter: {execute: {try: go inward}}
  leave: {execute: {try: go outward}}
  exit: {execute: {if: early or not ((not noun or actor in noun) and get_out()), try: go outward}}
  stand: {execute: {if: not get_out(), tell: already_standing}}

  go_through:
    execute:
      - let: way = first(keys(here.exits), here.exits[it].door == noun)
      - first:
          - {if: way, stray: way}
          - {if: noun is vehicle, try: board noun, set: not abandoned}
          - {if: noun is not portable, tell: bump_head}
          - {if: noun in actor, tell: enter_held}
          - tell: scoff

  leap:
    execute:
      - let: drop = here.exits[down]
      - first:
          - {if: noun and noun not in here, tell: leap_elsewhere}
          - {if: noun is alive, tell: leap_person}
          - {if: noun or not drop or drop.special, tell: hopping}
          - if: barred(drop)
            tell: leap_unsafe
            die: leap_fatal
          - tell: hopping

  swim:
    execute:
      first:
        - {if: open_water not in here.shares, tell: swim_on_land}
        - {if: not noun if early else is_water(noun), tell: swim_forbidden}
        - tell: swim_in_that

  # GO with a thing, where a direction was wanted. The thing's rules see only the WALK TO.
  head_for: {rules: [{instead: head_for, try: walk_to noun, set: not abandoned}]}

  walk_to:
    execute: {tell: (noun in here or noun in here.shares) and already_there or which_way}

  skip: {execute: {tell: hopping}}
  back: {execute: {tell: back_reply}}
  cross: {execute: {tell: cross_reply}}
  follow: {execute: {tell: follow_reply}}
  stay: {execute: {tell: stay_reply}}
  walk_around: {execute: {tell: walk_around_reply}}
