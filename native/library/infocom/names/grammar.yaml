# What the library calls the actions of the story's grammar, and the words that the parser knows by name.
borrow:
  grammar:
    walking: go
    longest_line: 119

    # A slot that would guess from this trait is one that needs nothing, as in LOOK AROUND.
    blanks: {nothing_named: ruined}

    words:
      all: all
      one: one
      any: a
      article: [the, a, an]
      of: of
      and: and
      comma: ","
      except: [but, except]
      then: then
      stop: .
      quote: '"'
      again: [again, g]
      oops: oops
      to: to
      me: me
      it: it
      number: intnum
      go: go
      tell: tell
      question: where

    # Each is found by one of the sentences that lead to it.
    actions:
      answer: answer
      attack: attack _ with _
      back: back
      blast: blast
      blow_in: blow in _
      board: board _
      brief: brief
      brush: brush _
      bug: bug
      burn: burn _ with _
      chomp: chomp
      climb: climb _
      climb_down: climb down _
      climb_on: climb on _
      climb_up: climb up _
      close: close _
      command: command _
      count: count _
      cross: cross _
      curse: curse
      cut: cut _ with _
      deflate: deflate _
      destroy: destroy _ with _
      diagnose: diagnose
      dig: dig _ with _
      disembark: disembark _
      disenchant: disenchant _
      drink: drink _
      drink_from: drink from _
      drop: drop _
      eat: eat _
      echo: echo
      enchant: enchant _
      enter: enter
      examine: examine _
      exit: exit
      exorcise: exorcise _
      fill: fill _
      find: find _
      follow: follow
      frobozz: frobozz
      give: give _ to _
      give_reversed: give _ _
      go_through: enter _
      hatch: hatch _
      head_for: walk _
      hello: hello
      incant: incant
      inflate: inflate _ with _
      inventory: inventory
      kick: kick _
      kiss: kiss _
      knock: knock on _
      launch: launch _
      lean_on: lean on _
      leap: jump
      leave: leave
      listen: listen to _
      lock: lock _ with _
      look: look
      look_behind: look behind _
      look_inside: look in _
      look_on: look on _
      look_under: look under _
      lower: lower _
      magic_word: plugh
      make: make _
      melt: melt _ with _
      molest: molest _
      move: move _
      mumble: mumble
      odysseus: odysseus
      oil: oil _ with _
      open: open _
      pick: pick _
      play: play _
      plug: plug _ with _
      pour_on: pour _ on _
      pray: pray
      pump: pump up _
      push: push _
      push_to: push _ to _
      put: put _ in _
      put_behind: put _ behind _
      put_on: put _ on _
      put_under: put _ under _
      quit: quit
      raise: raise _
      read: read _
      read_page: read _ _
      record: "#record"
      repent: repent
      replay: "#command"
      reply: answer _
      restart: restart
      restore: restore
      ring: ring _
      rub: rub _
      save: save
      say: say
      score: score
      script: script
      search: search _
      seed_dice: "#random _"
      send: send for _
      shake: shake _
      skip: skip
      smell: smell _
      spin: spin _
      spray: spray _ on _
      spray_reversed: spray _ with _
      squeeze: squeeze _
      stab: stab _
      stand: stand
      stay: stay
      strike: strike _
      superbrief: superbrief
      swim: swim
      swing: swing _
      switch_off: turn off _
      switch_on: turn on _
      take: take _
      tell: tell _
      temple: temple
      throw: throw _ at _
      throw_off: throw _ off _
      throw_overboard: throw _ _
      tie: tie _ to _
      tie_up: tie up _ with _
      turn: turn _ with _
      unlock: unlock _ with _
      unrecord: "#unrecord"
      unscript: unscript
      untie: untie _
      verbose: verbose
      verify: "$verify"
      version: version
      wait: wait
      wake: wake _
      walk_around: walk around _
      walk_to: walk to _
      wave: wave _
      wear: wear _
      win: win
      wind: wind _
      wish: wish
      yell: yell
      zork: zork
