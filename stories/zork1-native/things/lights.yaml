# The lamp, the candles, the matches, the torch and the sword.
variables:
  matches_left: 5

things:
  lamp:
    rules:
      - instead: throw
        tell: lamp_smashed
        pause: lamp_timer
        vanish: self
        move_first: broken_lamp to here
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
        - {turns: 100, warning: lamp_fading_1}
        - {turns: 70, warning: lamp_fading_2}
        - {turns: 15, warning: lamp_fading_3}

  candles:
    rules:
      # They burn for ever on the altar, until anything at all is done with them.
      - {instead: any, when: self is not touched, resume: candle_timer, then: continue}
      - instead: [switch_on, burn]
        when: second != self
        first:
          - {if: self is ruined, tell: candles_spent}
          - {if: not second and matchbook is flame, tell: guess_match, try: "switch_on candles, matchbook"}
          - {if: not second, tell: candles_with_what, set: abandoned}
          - {if: second == matchbook and matchbook is lit and self is lit, tell: candles_lit_already}
          - if: second == matchbook and matchbook is lit
            set: self.lit
            tell: candles_lit
            resume: candle_timer
          - {if: second == torch and self is lit, tell: candles_spared}
          - {if: second == torch, tell: candles_vaporised, vanish: self}
          - tell: candles_need_flame
      - {instead: count, tell: count_candles}
      - {instead: switch_off, when: self is not lit, pause: candle_timer, tell: candles_not_lit}
      - instead: switch_off
        pause: candle_timer
        set: not self.lit, self.touched = self is touched or not early
        then: check_light
        say: "{candles_snuffed}{not light and candles_snuffed_dark or none}"
      - {instead: put, when: second is flammable, tell: candles_fire_risk}
      - {instead: examine, tell: self is lit and candles_burning or candles_out}

  candle_timer:
    kind: burner
    rules: [{on: due, set: candles.touched, then: continue}]
    properties:
      burns: candles
      stages:
        - {turns: 20, warning: candles_fading_1}
        - {turns: 10, warning: candles_fading_2}
        - {turns: 5, warning: candles_fading_3}

  matchbook:
    rules:
      - {instead: [switch_on, burn], as: noun, when: matches_left == 0, tell: no_matches}
      - instead: [switch_on, burn]
        as: noun
        set: matches_left -= 1
        first:
          - {if: "here in [drafty_room, timber_room]", tell: match_in_draught}
          - set: self.flame, self.lit
            start: match_timer after 2
            tell: match_struck
            then: {if: not light, set: light, then: look_around}
      - instead: switch_off
        when: self is flame
        tell: match_snuffed
        do: [snuff_match, {if: not light, tell: match_snuffed_dark}, {cancel: match_timer}]
      - instead: [count, open]
        write: "{you_have}{matches_left or no_word}{match_word}"
        say: "{matches_left == 1 and '.' or matches_ending}"
      - {instead: examine, tell: self is lit and match_burning or examine_matchbook}

  match_timer:
    kind: timer
    rules:
      - {on: due, tell: match_goes_out, then: snuff_match}

  torch:
    rules:
      - {instead: examine, tell: examine_torch}
      - {instead: pour_on, as: second, tell: douse_torch}
      - {instead: switch_off, when: self is lit, tell: snuff_torch}

  # The story keeps the sword's glow as its worth, so the thief will steal it while it glows.
  sword:
    rules:
      - {instead: take, start: sword_timer, then: continue}
      - {instead: examine, when: self.worth == 1, tell: sword_faint}
      - {instead: examine, when: self.worth == 2, tell: sword_bright}

  sword_timer:
    kind: timer
    rules:
      - {on: due, when: sword not in player, pause: self, then: continue}
      - on: due
        when: sword in player and sword.worth != glow()
        set: sword.worth = glow()
        tell: "[sword_dims, sword_faint, sword_brightens][sword.worth + 1]"

procedures:
  snuff_match: [{set: "not matchbook.flame, not matchbook.lit"}, check_light]

  glow:
    - {if: infested(here), return: 2}
    - for: way in keys(here.exits)
      if: infested(here.exits[way].to) and not here.exits[way].special
      return: 1
    - return: 0

  infested(room): {return: "any(children(room), it is alive and it is not hidden)"}
