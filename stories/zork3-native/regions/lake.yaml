# The lake, with the amulet on its bed. Whatever is not worn sinks, and a swimmer lasts eight turns.
variables:
  turns_in_lake: 0
  last_glint: 0  # The move on which the amulet last showed itself.

texts:
  # The lake's two rooms count as dry land too.
  spill_on_land: "{spill_on_water if here is watery else spill_on_ground}"

rooms:
  lake_surface:
    rules:
      - {on: enter, cancel: breath_timer, earn: self}
      - {instead: leap, as: holder, when: not noun, stray: down}

  underwater:
    rules:
      - {on: enter, start: breath_timer after 3}
      - instead: take
        as: holder
        when: noun != shiny_object
        first:
          - {if: weight(player) > 25, tell: too_heavy_to_swim}
          - {if: noun is not portable, tell: take_underwater}
          - {if: odds(30), tell: slips_underwater}
          - continue
      - on: turn_end
        first:
          - {if: odds(10), tell: fish_circles}
          - {if: odds(4) and not invisible, then: stop_swimming, die: eaten_by_fish}
          - if: shiny_object in self and moves != last_glint
            set: last_glint = moves
            tell: glint_1 if odds(40) else glint_2 if odds(70) else glint_3

things:
  lake:
    rules:
      - {instead: [go_through, leap, board], then: enter_lake}
      - instead: look_under
        tell: lake_bed_unclear if here == lake_surface else lake_bed_unseen

  shiny_object:
    rules:
      - instead: [take, find]
        if: odds(50)
        remove: self
        move_first: amulet to player
        set: that = amulet, not amulet.scenery
        tell: amulet_caught
        else: {tell: amulet_missed}

  sand:
    rules:
      - {instead: dig, tell: dig_sand}
      - {instead: examine, tell: examine_sand}
      - {instead: take, tell: take_sand}

  algae: {rules: [{instead: eat, tell: eat_algae}]}
  fish: {rules: [{instead: any, tell: no_fish}]}
  mentioned_swamp: {rules: [{instead: go_through, tell: enter_swamp}]}
  mentioned_shore: &shore {rules: [{instead: dig, tell: dig_shore}]}
  mentioned_beach: *shore

  breath_timer:
    kind: timer
    rules:
      - on: due
        if: here == underwater
        tell: out_of_air
        travel: lake_surface
        else: continue

  cold_timer:
    kind: timer
    rules:
      - on: due
        set: turns_in_lake += 1
        first:
          - if: odds(10) and here == lake_surface and not invisible
            tell: roc_swoops
            start: roc_timer after 2
          - {if: here is not watery, then: [stop_swimming, continue]}
          - {if: turns_in_lake == 4, tell: getting_cold}
          - {if: turns_in_lake == 6, tell: getting_weak}
          - {if: turns_in_lake == 8, then: stop_swimming, die: drowned}
          - continue

  roc_timer:
    kind: timer
    rules:
      - on: due
        if: here == lake_surface and not invisible
        then: stop_swimming
        die: eaten_by_roc
        else: continue

actions:
  swim:
    execute:
      first:
        - {if: here is watery, tell: swimming_already}
        - {if: here == ocean_shore, tell: swim_in_ocean}
        - tell: swim_on_land

procedures:
  enter_lake:
    first:
      - {if: here == underwater, tell: in_lake_already}
      - {if: here == lake_surface, travel: underwater}
      - do:
          - let: load = filter(children(player), it is not wearable)
          - {for: thing in load, sink: thing}
          - tell: load_dropped if load else icy_water
          - newline
          - travel: lake_surface
          - {set: turns_in_lake = 0, start: cold_timer}

  sink(thing):
    first:
      - {if: thing == torch, spoil: "torch, wet_torch, underwater"}
      - {if: thing == lamp, spoil: "lamp, wet_lamp, underwater"}
      - {if: thing == bread, remove: bread}
      - move_first: thing to underwater

  stop_swimming: {for: "timer in [cold_timer, breath_timer, roc_timer]", cancel: timer}

  spill(thing): {move_first: thing to underwater if here == lake_surface else here}
