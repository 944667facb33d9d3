# What the port calls the actions of the story's grammar, and the words that the parser knows by name.
borrow:
  grammar:
    walking: go
    longest_line: 119

    # A slot that would guess from this attribute is one that needs nothing, as in LOOK AROUND.
    blanks: {nothing_named: 24}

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

    actions: {
      answer: 19, attack: 22, back: 23, blast: 24, blow_in: 27, board: 28, brief: 1, brush: 29,
      bug: 30, burn: 31, chomp: 32, climb: 35, climb_down: 34, climb_on: 36, climb_up: 33,
      close: 38, command: 39, count: 40, cross: 41, curse: 43, cut: 42, deflate: 44, destroy: 45,
      diagnose: 3, dig: 47, disembark: 48, disenchant: 49, drink: 50, drink_from: 51, drop: 52,
      eat: 54, echo: 55, enchant: 56, enter: 57, examine: 59, exit: 58, exorcise: 61, fill: 62,
      find: 63, follow: 64, frobozz: 65, give: 66, give_reversed: 67, go_through: 37, hatch: 68,
      head_for: 140, hello: 69, incant: 70, inflate: 26, inventory: 4, kick: 72, kiss: 74,
      knock: 75, launch: 76, lean_on: 77, leap: 71, leave: 78, listen: 79, lock: 80, look: 81,
      look_behind: 84, look_inside: 60, look_on: 82, look_under: 83, lower: 86, magic_word: 99,
      make: 88, melt: 89, molest: 108, move: 90, mumble: 93, odysseus: 94, oil: 87, open: 46,
      pick: 95, play: 97, plug: 98, pour_on: 100, pray: 101, pump: 102, push: 103, push_to: 91,
      put: 21, put_behind: 106, put_on: 53, put_under: 104, quit: 5, raise: 107, read: 85,
      read_page: 109, record: 16, repent: 110, replay: 15, reply: 20, restart: 6, restore: 7,
      ring: 111, rub: 112, save: 8, say: 114, score: 9, script: 10, search: 115, seed_dice: 14,
      send: 116, shake: 117, skip: 118, smell: 119, spin: 120, spray: 121, spray_reversed: 122,
      squeeze: 123, stab: 73, stand: 124, stay: 125, strike: 126, superbrief: 2, swim: 127,
      swing: 128, switch_off: 25, switch_on: 18, take: 96, tell: 113, temple: 134, throw: 129,
      throw_off: 131, throw_overboard: 130, tie: 132, tie_up: 133, turn: 92, unlock: 135,
      unrecord: 17, unscript: 11, untie: 136, verbose: 0, verify: 13, version: 12, wait: 137,
      wake: 138, walk_around: 139, walk_to: 141, wave: 142, wear: 105, win: 143, wind: 144,
      wish: 145, yell: 146, zork: 147,
     }
