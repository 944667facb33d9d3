# `a if condition else b` gives `a` even when that is 0, in steps, formulas and texts.
player: {in: hall}
variables: {fare: 9}
rooms:
  hall:
    name: Hall
    description: "The gate is {'open: go through' if gate is open else 'shut'}{', alas' if fare}."
things:
  gate: {in: hall, traits: [openable, scenery]}
  pass: {in: hall, weight: {formula: 0 if gate is open else 2}}
  if: {name: poem, in: hall}
rules:
  - instead: sing
    set: fare = 0 if carried(pass) else 1 if gate is open else 2
    say: "Fare {fare}, weight {pass.weight}, for {the pass if fare == 0 else gate} and {the if}."
