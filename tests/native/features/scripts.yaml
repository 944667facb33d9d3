# A script reads and changes the world, draws the session's dice, and keeps nothing.
player: {in: hall}
variables: {spills: 0}
rooms:
  hall: {name: Hall}
things:
  feather: {in: player}
  anvil: {in: player, weight: 9}
scripts:
  spill(things): |
    for _, thing in ipairs(things) do
      if thing.weight < 5 then move(thing, here) end
    end
    spills = spills + 1
    for key in pairs({pear = 1, apple = 2, fig = 3}) do write(key .. " ") end
    say(spills .. " " .. random(6))
  hoard(): stash = 1
rules:
  - {instead: jump, spill: children(player)}
  - {instead: sing, hoard: }
