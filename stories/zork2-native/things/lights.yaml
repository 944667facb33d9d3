# The lamp, the matches, the sword, and the repellent that does for a while in place of a light.
flags: [repellent_used]

variables:
  matches_left: 5
  sword_glow: 0

things:
  lamp:
    rules:
      - instead: throw
        when: noun == self
        tell: lamp_smashed
        pause: lamp_timer
        remove: self
        move_first: broken_lamp to room_of(actor)
      - {instead: switch_on, when: self is ruined, tell: dead_lamp_on}
      - {instead: switch_on, resume: lamp_timer, then: continue}
      - {instead: switch_off, when: self is ruined, tell: dead_lamp_off}
      - {instead: switch_off, pause: lamp_timer, then: continue}
      - instead: examine
        first:
          - {if: self is ruined, tell: lamp_is_dead}
          - {if: self is lit, tell: lamp_is_on}
          - tell: lamp_is_off

  lamp_timer:
    kind: burner
    properties:
      burns: lamp
      stages:
        - {turns: 300, warning: lamp_fading_1}
        - {turns: 100, warning: lamp_fading_2}
        - {turns: 50, warning: lamp_fading_3}

  # The count goes to -1 when a match is struck after the last.
  matchbook:
    rules:
      - instead: [switch_on, burn]
        when: noun == self
        set: matches_left = max(matches_left - 1, -1)
        first:
          - {if: matches_left < 0, tell: no_matches}
          - {set: "self.flame, self.lit", start: match_timer after 2, tell: match_struck}
      - instead: switch_off
        when: self is flame
        tell: match_snuffed
        set: "not self.flame, not self.lit"
        cancel: match_timer
      - {instead: count, say: "{match_count}{'.' if matches_left == 1 else matches_ending}"}
      - {instead: examine, tell: match_burning if self is lit else no_match_burning}

  match_timer:
    kind: timer
    rules:
      - {on: due, tell: match_goes_out, set: "not matchbook.flame, not matchbook.lit"}

  sword:
    rules:
      - {instead: take, when: actor == player, start: sword_timer, then: continue}

  sword_timer:
    kind: timer
    rules:
      - on: due
        do:
          - {if: sword not in player, pause: self, then: continue}
          - let: glow = danger_near(here if actor == player else actor.parent)
          - {if: glow == sword_glow, then: continue}
          - {set: sword_glow = glow, tell: "[sword_dims, sword_faint, sword_brightens][glow + 1]"}

  repellent:
    rules:
      - {instead: shake, tell: can_empty if repellent_used else can_sloshes}
      - {instead: [spray, put], when: noun == self and repellent_used, tell: repellent_gone}
      - instead: [spray, put]
        when: noun == self
        set: repellent_used
        tell: repellent_stinks
        if: second == me
        then: {start: repellent_timer after 8, set: sprayed}

  repellent_timer:
    kind: timer
    rules:
      - {on: due, set: not sprayed, tell: repellent_fades}

procedures:
  # Two for a creature in the room, and one for a creature next door.
  danger_near(room):
    - {if: creature_in(room), return: 2}
    - for: way in keys(room.exits)
      if: creature_in(room.exits[way].to) and not room.exits[way].special
      return: 1
    - return: 0
