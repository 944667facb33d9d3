# The coal mine: the bat, the gas, the basket in its shaft, the machine, and the slide.
flags: [basket_lowered]

variables:
  drafty_points: 13  # For getting a light to the bottom of the shaft.

texts:
  drop_in_mine:
    shuffle:
      - travel: mine_1, true
      - travel: mine_2, true
      - travel: mine_3, true
      - travel: mine_4, true
      - travel: ladder_top, true
      - travel: ladder_bottom, true
      - travel: squeaky_room, true
      - travel: mine_entrance, true

kinds:
  gas:
    rules:
      - {instead: blow_in, tell: blow_gas}
      - {instead: smell, tell: smell_gas}

  # The real basket is at one end of the chain, and a stand-in at the other.
  on_chain:
    rules:
      - {instead: [raise, lower], when: doing(lower) == basket_lowered, tell: already_so}
      - instead: raise
        do: [{move_first: basket to shaft_room}, {move_first: far_basket to drafty_room}]
        set: not basket_lowered, that = basket
        tell: basket_raised
      - instead: lower
        do: [{move_first: basket to drafty_room}, {move_first: far_basket to shaft_room}]
        set: basket_lowered, that = far_basket
        tell: basket_let_down
        then: {if: light and light_lost(), tell: now_dark}
      - {instead: any, when: self == far_basket, tell: basket_far_away}
      - {instead: take, as: noun, tell: take_basket}

rooms:
  bat_room:
    description: "{bat_room_view}"
    rules:
      - {on: enter, when: player is not ghost and not garlic_near(), do: [look_around, {if: not early, then: newline}, bat_attack]}

  gas_room:
    rules:
      - on: turn_end
        when: any([candles, torch, matchbook], it is lit and inside(it, player))
        do:
          - if: doing(switch_on, burn) and noun in [candles, torch, matchbook]
            tell: gas_lit
            else: {tell: gas_meets_flame}
          - die: explosion
          - drop_line

  drafty_room:
    rules:
      - {instead: any, as: holder, when: light, award: drafty_points, set: drafty_points = 0, then: continue}

  machine_room:
    description: "{machine_room_view}{machine is open and state_open or state_closed}"

things:
  bat:
    description: "{garlic_near() and bat_at_bay or bat_swooping}"
    rules:
      - {instead: tell, squeak: 5, then: [drop_line, continue]}
      - {instead: [take, attack, destroy], if: garlic_near(), tell: bat_out_of_reach, else: bat_attack}

  mentioned_gas: {kind: gas}
  mentioned_odor: {kind: gas}
  basket: {kind: on_chain}
  far_basket: {kind: on_chain}

  mentioned_chain:
    rules:
      - {instead: [take, move], tell: take_chain}
      - {instead: [raise, lower], tell: work_chain}
      - {instead: examine, tell: examine_chain}

  machine:
    rules:
      - {instead: take, when: noun == self or early, tell: take_machine}
      - instead: open
        when: self is not open and children(self)
        write: "{lid_reveals}"
        list_briefly: self
        say: .
        set: self.open
      - {instead: [open, close], swing_door: "self, lid_opens, lid_closes"}
      - {instead: switch_on, if: second, try: "turn machine_switch, second", else: {tell: machine_by_hand}}

  machine_switch:
    rules:
      - {instead: turn, when: second != screwdriver, tell: switch_wrong_tool}
      - {instead: turn, when: machine is open, tell: machine_idle}
      - instead: turn
        tell: machine_runs
        first:
          - {if: coal in machine, vanish: coal, move_first: diamond to machine}
          - do: [{for: thing in machine, vanish: thing}, {move_first: slag to machine}]

  slag:
    rules:
      - {instead: any, vanish: self, tell: slag_crumbles}

  slide:
    rules:
      - instead: [go_through, climb, climb_up, climb_down, put]
        when: noun == me if doing(put) else not (early and doing(go_through))
        first:
          - {if: here == cellar, stray: west}
          - {tell: down_the_slide, travel: cellar}
      - instead: put
        first:
          - {if: noun is not portable, tell: scoff}
          - {if: noun == water, tell: lost_down_slide, vanish: noun}
          - {tell: lost_down_slide, move_first: noun to cellar}

procedures:
  garlic_near: {return: garlic in player or garlic in here}

  # The passage to the bottom of the shaft admits nothing of any size.
  travelling_light: {return: "not any(children(player), weight(it) > 4)"}

  squeak(times): [{for: "each in range(1, times)", tell: bat_squeak}, newline]

  bat_attack:
    - squeak: 3
    - {if: early, then: newline}
    - tell: bat_grabs
    - newline
    - write: "{drop_in_mine}"
    - {if: here != hades_gate or early, then: arrive}
