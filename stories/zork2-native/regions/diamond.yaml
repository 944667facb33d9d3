# The oddly-angled rooms are a baseball diamond. Running the four bases in order opens the way down.
# Until then, the exits lead wherever the dice say.
flags: [diamond_solved]

variables:
  bases_run: 0
  best_run: 0
  wrong_turns: 0  # Since the best run.

tables:
  bases: [diamond_north, diamond_west, diamond_east, diamond_south]
  outfield: [diamond_northwest, diamond_northeast, diamond_centre, diamond_southwest, diamond_southeast]
  base_line: [southeast, northeast, northwest, southwest]
  window_glows: [glow_0, glow_1, glow_2, glow_3, glow_4]
  base_names: [first_word, first_word, first_word, second_word, third_word]

properties:
  next_base: entity

kinds:
  oddly_angled:
    kind: room
    view:
      - tell: diamond_view
      - if: self == diamond_centre
        say: "{diamond_stairs}{diamond_way_down if diamond_solved}"
        else: {tell: window_view}
    rules:
      - {on: glimpse, tell: window_view}
      - instead: [go, head_for]
        as: holder
        when: not diamond_solved and not (self == diamond_centre and noun == up)
        first:
          - {if: "self.next_base and noun == base_line[bases_run]", run_to: self.next_base}
          - {if: self.next_base, then: lose_way}
          - set: bases_run = 0
            first:
              - {if: odds(33), tell: diamond_no_way}
              - {if: odds(25), then: lose_way}
              - let: plate = bases[random(4)]
                do: [{if: club is hidden, set: not club.hidden, move_first: club to plate}, {run_to: plate}]

rooms:
  diamond_north: {kind: oddly_angled, next_base: diamond_west}
  diamond_west: {kind: oddly_angled, next_base: diamond_south}
  diamond_south: {kind: oddly_angled, next_base: diamond_east}
  diamond_east: {kind: oddly_angled, next_base: diamond_north}
  diamond_centre: {kind: oddly_angled}
  diamond_northwest: {kind: oddly_angled}
  diamond_northeast: {kind: oddly_angled}
  diamond_southwest: {kind: oddly_angled}
  diamond_southeast: {kind: oddly_angled}

things:
  diamond_window:
    rules:
      - {instead: take, tell: take_window}
      - {instead: destroy, tell: break_window}
      - {instead: [examine, look_inside], tell: window_view}

texts:
  window_view: "{window_is}{glow_steady if diamond_solved else window_glows[bases_run + 1]}."

procedures:
  run_to(base):
    - set: bases_run += 1
    - {if: bases_run > best_run, set: "best_run = bases_run, wrong_turns = 0"}
    - if: bases_run == 5
      tell: home_run
      set: diamond_solved, not diamond_centre.touched
      award: 5
    - travel: base

  lose_way:
    - set: wrong_turns += 1
    - {if: wrong_turns == 20, say: "{wizard_jeers}{base_names[best_run + 1]}{wizard_jeers_end}"}
    - travel: outfield[random(5)]
