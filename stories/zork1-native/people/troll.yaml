# The troll, who keeps the way out of the cellar.
flags: [troll_gone]  # He is dead or unconscious, or the player is a ghost.

rooms:
  troll_room:
    rules:
      - {on: enter, when: troll in here, set: that = troll}

things:
  axe: {kind: villains_blade, properties: {owner: troll}}

  troll:
    properties:
      fears: sword
      waking_odds: 0
      blows:
        miss: troll_misses
        knockout: troll_knocks_out
        kill: troll_kills
        nick: troll_nicks
        gash: troll_gashes
        stagger: troll_staggers
        disarm: troll_disarms
    rules:
      - {instead: tell, then: drop_line, tell: talk_to_troll}
      - {instead: examine, tell: self.description}
      - {instead: [give, throw], as: second, rouse: self, then: feed_troll}
      - {instead: [take, move], rouse: self, tell: grab_troll}
      - {instead: destroy, rouse: self, tell: poke_troll}
      - {instead: listen, tell: listen_troll}
      - {instead: hello, when: troll_gone, tell: greet_senseless_troll}

      - {on: provoked, when: odds(33), set: self.hostile, then: drop_line}
      - on: occupied
        when: axe not in self and axe in here and luck(75)
        then: arm_troll
        if: self in here
        tell: troll_regains_axe
      - on: occupied
        when: axe not in self and self in here
        set: self.description = troll_babbling
        tell: troll_cowers
      - on: knocked_out
        set: not self.hostile, troll_gone, self.description = troll_senseless
        if: axe in self
        loosen: axe
      - on: roused
        set: not troll_gone
        do:
          - {if: self in here, set: self.hostile, tell: troll_stirs}
          - first:
              - {if: axe in self, set: self.description = troll_armed}
              - {if: axe in troll_room, then: arm_troll}
              - set: self.description = troll_unarmed
      - {on: slain, set: troll_gone, if: axe in self, loosen: axe}

procedures:
  arm_troll: {move_first: axe to troll, set: "axe.scenery, not axe.weapon, troll.description = troll_armed"}

  feed_troll:
    first:
      - {if: noun == axe and axe in player, tell: troll_takes_axe, set: troll.hostile, move_first: axe to troll}
      - {if: "noun in [troll, axe]", tell: get_it_first}
      - do:
          - write: "{doing(throw) and troll_catches or troll_accepts}"
          - let: chokes = odds(20)
          - first:
              - {if: "noun not in [knife, sword]", tell: troll_eats, vanish: noun}
              - if: chokes
                do: [{vanish: noun}, {tell: troll_eats_blade}, {vanish: troll}, {raise: slain for troll}]
              - {move_first: noun to here, tell: troll_throws_back, set: troll.hostile}
