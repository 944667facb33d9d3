# The score is "potential": a point for coming to each of seven trials, whatever comes of it.
variables:
  trials_met: []

actions:
  # The story's routine returns the score, and 2 is its sign for a command that went badly wrong.
  score: {execute: [show_score, {set: abandoned = score == 2}]}

procedures:
  # Each trial goes by the name of some room or thing in it.
  earn(trial): {if: trial not in trials_met, set: "trials_met += trial, score += 1"}

  show_score: {say: "{potential}{one_move if moves == 1 else many_moves}"}
