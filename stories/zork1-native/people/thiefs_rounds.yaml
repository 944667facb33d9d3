# The thief's rounds. Unseen, he goes through the underground rooms in the story's own order, one a
# turn, robbing those that the player has seen. Where he finds the player, he may show himself.
flags: [thief_met]  # He has shown himself since he last moved.

things:
  thief_timer:
    kind: timer
    rules:
      - on: due
        do:
          - let: noticed = false
          - for: arrived in [false, true]
            do:
              - let: room = thief.parent
              - first:
                  - {if: room == treasure_room and room != here, then: tidy_lair}
                  - {if: room == here and room is not lit and troll not in room, then: {if: waylay(), then: stop}}
                  - {set: thief.hidden, if: room is touched, then: {set: noticed = burgle(room)}}
              - if: arrived or room == here and thief is not hidden
                do:
                  - {if: room != treasure_room, shed_junk: room}
                  - {if: noticed, then: stop, else: continue}
              - move_on

procedures:
  takings: {return: "filter(children(thief), it != stiletto and it != thiefs_bag)"}

  move_on:
    - regain_stiletto
    - let: room = room_after(thief.parent)
    - {while: room is sacred or room is not dry, set: room = room_after(room)}
    - {move_first: thief to room, set: "thief.hidden, not thief.hostile, not thief_met"}

  # Moves the treasures that are in plain view, each at those odds. Returns whether any went.
  rob(victim, hoard, percent?):
    - let: any_went = false
    - for: thing in victim
      if: thing.worth > 0 and thing is not hidden and thing is not sacred and (not percent or odds(percent))
      move_first: thing to hoard
      set: any_went, thing.touched, thing.hidden = hoard == thief
    - return: any_went

  pocket(thing): {move_first: thing to thief, set: "thing.touched, thing.hidden"}

  # Leaves his treasures in the room, with the egg opened. Returns whether he had any.
  stash(room):
    - let: treasures = filter(takings(), it.worth > 0)
    - {for: thing in treasures, move_first: thing to room}
    - {if: egg in treasures, set: egg.open}
    - return: treasures

  tidy_lair:
    - {if: thief is not hidden, do: [regain_stiletto, {for: thing in treasure_room, set: not thing.hidden}]}
    - stash: treasure_room

  # Besides treasure he takes one other thing, or none. Returns whether the player noticed.
  burgle(room):
    - rob: room, thief, 75
    - let: within_earshot = room is maze and here is maze
    - for: thing in room
      if: thing is portable and thing is not hidden
      first:
        - if: within_earshot and odds(40)
          tell: thief_overheard(thing)
          do: [{if: luck(60), pocket: thing}, {return: true}]
        - if: not within_earshot and not thing.worth and thing is not sacred and (thing == stiletto or luck(10))
          pocket: thing
          do: [{if: room == here, tell: thing_vanishes(thing)}, {return: room == here}]

  shed_junk(room):
    - let: noticed = false
    - for: thing in takings()
      if: not thing.worth and luck(30)
      set: not thing.hidden
      move_first: thing to room
      then: {if: room == here and not noticed, tell: thief_sheds_junk, set: noticed}

  # He is in the dark with the player. Returns whether that is all that he does this turn.
  waylay:
    - let: seen = thief is not hidden
    - let: fighting = seen and thief is hostile
    - first:
        - {if: here == treasure_room and player is not ghost, return: false}
        - {if: thief_met, then: {if: seen and odds(30), leave_with: blame(plunder())}, return: false}
        - if: not seen and player is not ghost and odds(30)
          then: {if: show_thief(), set: "thief_met, not thief.hidden"}
          return: thief_met
        - {if: fighting and not odds(thiefs_nerve()), tell: thief_retreats, set: not thief.hostile, then: slip_away}
        - {if: fighting and odds(90), return: false}
        - {if: seen and odds(30), tell: thief_leaves_empty, then: slip_away}
        - {if: odds(70) or player is ghost, return: false}
        - {if: seen, set: thief_met, leave_with: plunder()}
        - {set: thief_met, return: pass_through(plunder())}
    - return: true

  # Returns whether he comes into view.
  show_thief: {if: stiletto in thief, tell: thief_appears, return: true}

  # The odds that he stays in a fight.
  thiefs_nerve:
    - let: lead = thief.strength - vigour()
    - return: lead > 3 and 90 or lead > 0 and 75 or lead == 0 and 50 or thief.strength > 1 and 25 or 10

  # Returns whom he robbed: the room if it had anything, or else the player.
  plunder: {return: "rob(here, thief, 100) and here or rob(player, thief) and player"}

  # Once he has been met, release 88 says that he robbed the player, whichever it was.
  blame(victim): {return: victim and early and player or victim}

  slip_away: [{set: thief.hidden}, regain_stiletto]

  leave_with(victim):
    - first:
        - {if: not victim, tell: thief_leaves_disgusted}
        - tell: victim == player and thief_robs_you or thief_robs_room
          then: notice_dark
    - slip_away

  pass_through(victim):
    - {if: not victim, tell: thief_passes_by, return: true}
    - tell: victim == player and thief_picks_pocket or thief_picks_room
    - notice_dark

  notice_dark: {if: light_lost(), tell: thief_takes_light}
