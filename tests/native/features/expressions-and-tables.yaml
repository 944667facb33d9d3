# Conditions and sums, over variables, tables, properties and the parts of the command.
player: {in: hall}
variables: {purse: 7, basket: []}
tables:
  prices: {bun: 2, pie: 4}
  days: [Monday, Tuesday]
rooms:
  hall: {name: Hall}
things:
  bun: {in: hall}
  pie: {in: hall, weight: 3}
actions:
  buy:
    grammar: [buy <thing>]
    validate:
      if: not (prices[noun] <= purse and (noun == bun or noun.weight < 5))
      refuse: You are {prices[noun] - purse} short.
    execute: {set: "purse -= prices[noun], basket += noun"}
    report: {say: "{purse} left, {count(basket)} bought, on {days[2]}: {(purse * 10 + 3) / 2 % 7}."}
