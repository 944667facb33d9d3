# Topics and menus change with progress.
player: {in: hall}
flags: [hired]
rooms:
  hall: {name: Hall}
characters:
  cook:
    in: hall
    topics:
      - {words: [pie, hot supper], when: hired, say: '"Help yourself."'}
      - {words: [pie, hot supper], say: '"Staff only."'}
    shrug: '"Could not say."'
    greeting: She looks up.
    menu:
      - {option: Ask for work, when: not hired, say: '"Start now."', set: hired}
      - {option: Ask for a rise, when: hired, say: '"No."'}
      - {option: Say goodbye, last: true, say: She nods.}
