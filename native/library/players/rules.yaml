# A change of player. With a variable of this name, `player` in any expression is whoever is being
# played. Where an id is wanted, as in `in: player`, it is still the one that the game starts with.

variables:
  player: player

tables:
  first_player: player

events:
  taken_over:

traits:
  playable: {about: The player can BECOME it, traits: obliging}

procedures:
  # Someone who is nowhere appears beside the last player.
  become(who):
    - {if: who == player, return: }
    - {if: not who.parent, move: who to here}
    - tell: become_done(who)
    - {if: actor == player, set: actor = who}
    - set: player = who, not who.asleep
    - set: last_room = here, came_from = none, bound_for = none, talking_to = none
    - raise: taken_over for who
    - paragraph
    - describe_room

  next_playable():
    - let: is_past = false
    - for: who in every('playable')
      then: [{if: is_past, return: who}, {set: is_past = who == player}]
    - return: first(every('playable'), it != player)

actions:
  become:
    offered: noun is playable
    validate:
      - {if: actor != player, refuse: order_refused}
      - {if: noun == player, refuse: become_already}
      - {if: noun is not playable or not noun.parent, refuse: become_cannot}
      - {if: noun is unconscious, refuse: not_awake(noun)}
    execute: {become: noun}
  become_next:
    offered: next_playable()
    needs_rule: true
    validate: {if: not next_playable(), refuse: become_nobody}
    execute: {try: become next_playable()}
  who_am_i: {needs_rule: true, free: true, report: {tell: player_is}}
