# Timers are the children of the clock. One joins it the first time that any rule touches it, and
# the last to join runs first. A timer whose rule ends in `continue` did nothing worth waking for.
flags: [waited]

things:
  clock: {}

kinds:
  timer:
    properties: {running: false, remaining: 0}

  # Burns a light down in stages, with a warning at the start of each but the first.
  burner:
    kind: timer
    properties:
      burns: none
      stages: [{turns: 1, warning: none}]
      stage: 0
    rules:
      - on: due
        do:
          - let: thing = self.burns
          - let: next = self.stages[self.stage + 1]
          - let: seen = thing in room_of(actor) or inside(thing, actor)
          - if: next
            set: self.stage += 1, self.remaining = next.turns
            then: [{if: seen, tell: next.warning}, stop]
          - set: not thing.lit, thing.ruined
          - {if: seen, tell: burnt_out(thing)}
          - continue

events:
  due: {}

procedures:
  enrol(timer): {if: timer not in clock, move_first: timer to clock}

  # Without a number of turns, it is due every turn.
  start(timer, turns?): [{enrol: timer}, {set: "timer.running, timer.remaining = turns or -1"}]
  resume(timer): [{enrol: timer}, {set: timer.running}]
  pause(timer): [{enrol: timer}, {set: not timer.running}]
  cancel(timer): [{enrol: timer}, {set: timer.remaining = 0}]

  tick:
    - let: stirred = false
    - for: timer in clock
      if: timer.running and timer.remaining
      do:
        - {if: timer.remaining > 0, set: timer.remaining -= 1}
        - {if: "timer.remaining <= 0 and raise(due, timer)", set: stirred}
    - count_move
    - return: stirred

  count_move: {set: moves += 1}

  pass_time:
    if: waited
    set: not waited
    else: tick

actions:
  wait:
    execute:
      - tell: waiting
      - let: weapon = wielded
      - set: wielded = none
      - let: stirred = tick() or tick() or tick()
      - set: wielded = weapon, waited
