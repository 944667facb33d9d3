# The lines that do not go to the parser: answers to the game's own questions, and `line_taker`'s.
variables:
  question: none  # The one that is waiting for its answer.

events:
  answer: {}

properties:
  wording: text

things:
  quit_question:
    wording: "{ask_quit}>"
    rules:
      - on: answer
        do:
          - {if: agreed(), then: [quit, halt]}
          - tell: okay
          - raise: turn_end for player.parent
  restart_question:
    wording: "{ask_restart}>"
    rules:
      - on: answer
        do:
          - {if: agreed(), tell: restarting, then: [restart, halt]}
          - raise: turn_end for player.parent
  final_question:
    wording: [newline, {write: "{ask_what_next}"}]
    rules:
      - on: answer
        # A script that has lost the game may have thousands of lines left, and splitting is slow.
        let: choice = stem(text, 1) if starts_with(text, ['rest', 'q', ' '])
        set: question = self
        first:
          - {if: "choice == 'restar'", then: restart}
          - {if: "choice == 'restor'", then: restore}
          - {if: "choice in ['quit', 'q']", then: quit}

procedures:
  prompt:
    - {if: question, write: "{question.wording}", return: none}
    - before_prompt
    - {if: not superbrief, then: newline}
    - write: ">"

  intercept:
    - let: asked = question or line_taker()
    - set: question = none
    - return: asked and raise(answer, asked)

  ask(asked): [{set: question = asked}, halt]

  agreed: {return: "stem(text, 1) in ['yes', 'y']"}

  game_over: [show_score, {ask: final_question}]

  saved(ok): {tell: ok and okay or failed}
  restored(ok): {tell: ok and okay or failed}

  stem(line, position): {return: "word_of(line, position, 6)"}

scripts:
  # The word at a position, or at 0 the last, cut to so many letters.
  word_of(line, position, letters): |
    local words, open = {}, false
    for at = 1, #line do
      local letter = string.lower(string.sub(line, at, at))
      local alone = letter == '.' or letter == ',' or letter == '"'
      if letter ~= ' ' and (alone or not open) then words[#words + 1] = '' end
      if letter ~= ' ' then words[#words] = string.sub(words[#words] .. letter, 1, letters) end
      open = letter ~= ' ' and not alone
    end
    return words[position > 0 and position or #words]
