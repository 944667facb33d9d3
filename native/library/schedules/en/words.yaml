tables:
  words_for_am: [am, morning]
  words_for_pm: [pm, afternoon, evening, night]
  words_for_hours: [1am, 2am, 3am, 4am, 5am, 6am, 7am, 8am, 9am, 10am, 11am, [12pm, noon, midday],
                    1pm, 2pm, 3pm, 4pm, 5pm, 6pm, 7pm, 8pm, 9pm, 10pm, 11pm, [12am, midnight]]

texts:
  wait_stopped: "{The player} {player:stops|stop} waiting."
  wait_already: It {~is} that time already.
  wait_how: Give a time within a day, as in WAIT UNTIL 9:30, WAIT UNTIL 3 PM or WAIT 20 MINUTES.

grammar:
  "wait/z until/till <number>": wait_until
  "wait/z until/till <number> <text>": wait_until
  "wait/z until/till <text>": wait_until
  "wait/z <number> minute/minutes/min/mins": wait_minutes
  "wait/z for <number> minute/minutes/min/mins": wait_minutes
  "wait/z <number> hour/hours": wait_hours
  "wait/z for <number> hour/hours": wait_hours
  "wait/z hour": wait_hours
  "wait/z for <number repeats> turn/turns": wait
  "wait/z for <text>": wait_for
