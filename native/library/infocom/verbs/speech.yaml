# Talking, and the words that mean something only in one place or nowhere.
actions:
  tell:
    execute:
      first:
        - {if: noun is not alive, tell: talk_to_thing, set: abandoned}
        - {if: next_word, set: addressee = noun}
        - tell: nothing_to_tell

  say:
    execute:
      - let: listener = first(children(here), it is alive and it != player)
      - first:
          - {if: listener, tell: address_directly(listener), then: drop_line}
          - {if: "next_word != 'hello'", tell: say_to_nobody, then: drop_line}

  hello:
    execute:
      first:
        - {if: noun is alive, tell: greet_person}
        - {if: noun, tell: greet_thing}
        - tell: greeting

  curse:
    execute:
      first:
        - {if: noun is alive, tell: curse_person}
        - {if: noun, tell: curse_thing}
        - tell: curse_reply

  play:
    execute:
      if: noun is alive and not early
      tell: play_person
      die: play_person_end
      else: {tell: play_reply}

  answer: {execute: {tell: answer_reply, then: drop_line}}
  reply: {execute: {tell: reply_reply, then: drop_line}}
  incant: {execute: {tell: incant_reply, then: drop_line}}
  command: {execute: {tell: noun is alive and command_person or command_thing}}
  send: {execute: {tell: noun is alive and send_person or send_thing}}
  blast: {execute: {tell: blast_reply}}
  bug: {execute: {tell: bug_reply}}
  chomp: {execute: {tell: chomp_reply}}
  disenchant: {execute: {tell: nothing_happens}}
  echo: {execute: {tell: echo_reply}}
  enchant: {execute: {tell: nothing_happens}}
  exorcise: {execute: {tell: exorcise_reply}}
  frobozz: {execute: {tell: frobozz_reply}}
  kiss: {execute: {tell: kiss_reply}}
  magic_word: {execute: {tell: magic_word_reply}}
  molest: {execute: {tell: molest_reply}}
  mumble: {execute: {tell: mumble_reply}}
  odysseus: {execute: {tell: odysseus_reply}}
  pray: {execute: {tell: pray_reply}}
  repent: {execute: {tell: repent_reply}}
  temple: {execute: {tell: nothing_happens}}
  win: {execute: {tell: win_reply}}
  wish: {execute: {tell: wish_reply}}
  yell: {execute: {tell: yell_reply}}
  zork: {execute: {tell: zork_reply}}
