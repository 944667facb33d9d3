# The thief, as the player meets him: his lair, his bag, and his part in a fight. His rounds are in
# thiefs_rounds.yaml. What he has stolen stays hidden until he gives it up.
rooms:
  treasure_room:
    rules:
      - on: enter
        when: thief_timer.running and player is not ghost
        do:
          - {if: thief not in here or not early, set: not thief.hidden}
          - {if: thief not in here, tell: thief_rushes_home, move_first: thief to here}
          - set: thief.hostile
          - {tell: treasures_vanish, then: newline}
          - {for: thing in here, if: "thing not in [chalice, thief]", set: thing.hidden}

things:
  stiletto: {kind: villains_blade, properties: {owner: thief}}

  thief:
    properties:
      fears: knife
      waking_odds: 0
      blows:
        miss: thief_misses
        knockout: thief_knocks_out
        kill: thief_kills
        nick: thief_nicks
        gash: thief_gashes
        stagger: thief_staggers
        disarm: thief_disarms
    rules:
      - {instead: tell, tell: talk_to_thief, then: [drop_line, continue]}
      - {instead: hello, when: self.strength < 0, tell: greet_senseless_thief}
      - instead: throw
        when: noun == knife and self is not hostile
        do: {if: not early, move_first: knife to here}
        if: luck(10)
        then: scare_thief
        else: {tell: knife_angers_thief, set: self.hostile}
      - instead: [give, throw]
        as: second
        when: noun != self
        do:
          - if: self.strength < 0
            set: self.strength = 0 - self.strength
            then: revive_thief
            tell: thief_wakes_for_gift
          - move_first: noun to self
          - if: noun.worth > 0
            set: self.engrossed
            tell: thief_admires
            else: {tell: thief_pockets}
      - {instead: take, tell: grab_thief}
      - {instead: [examine, look_inside], tell: examine_thief}
      - {instead: listen, tell: listen_thief}

      - {on: provoked, when: thief_met and odds(20), set: self.hostile, then: drop_line}
      - on: occupied
        when: stiletto in self.parent
        then: regain_stiletto
        if: self in here
        tell: thief_regains_stiletto
      - on: knocked_out
        pause: thief_timer
        loosen: stiletto
        set: not self.hostile, self.description = thief_senseless
      - on: roused
        do:
          - {if: self in here, set: self.hostile, tell: thief_revives}
          - revive_thief
      - on: slain
        loosen: stiletto
        pause: thief_timer
        let: had_booty = stash(here)
        first:
          - {if: here == treasure_room, then: reveal_hoard}
          - {if: had_booty, tell: booty_remains}

  thiefs_bag:
    rules:
      - {instead: take, tell: thief.strength < 0 and bag_under_thief or take_bag}
      - {instead: put, as: second, tell: put_in_bag}
      - {instead: [open, close], tell: open_bag}
      - {instead: [examine, look_inside], tell: examine_bag}

  chalice:
    kind: hollow
    rules:
      - instead: take
        when: self in treasure_room and thief in treasure_room and thief is hostile and thief is not hidden
        tell: chalice_guarded
      - {instead: put, as: second, tell: put_in_chalice}

procedures:
  regain_stiletto: {if: stiletto in thief.parent, move_first: stiletto to thief, set: stiletto.scenery}

  revive_thief: [{resume: thief_timer}, {set: thief.description = thief_standing}, regain_stiletto]

  dropped_in_fright: {return: takings()}

  scare_thief:
    - let: loot = dropped_in_fright()
    - {for: thing in loot, set: not thing.hidden, move_first: thing to here}
    - say: "{thief_flees_knife}{loot and thief_drops_loot or '.'}"
    - set: thief.hidden

  reveal_hoard:
    - let: hoard = filter(children(here), it not in [chalice, player])
    - {if: hoard, tell: treasures_reappear}
    - for: thing in hoard
      set: not thing.hidden
      write: "{hoard_item(thing)}"
      do:
        - {if: shows_contents(thing), write: "{hoard_item_with}", list_briefly: thing}
        - newline
    - tell: chalice_safe
