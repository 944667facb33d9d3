# Questions that the player answers with yes or no.

variables:
  steps_on_answer: none
  question_room: none
  question_asker: none
  question_insists: false
  # Set when a line is read, so that the rest of the turn that asks the question is not held up.
  answer_is_due: false

procedures:
  await_answer(steps): {keep_question: steps}
  demand_answer(steps): [{keep_question: steps}, {set: question_insists}, interrupt]

  keep_question(held_steps):
    - drop_question
    - set: steps_on_answer = held_steps, question_room = here, talking_to = none
    - set: question_asker = first([self, noun, second], it is character and it != player)

  is_free_to_go(who): {return: "is_awake(who) and who not in [talking_to, player, question_asker]"}

  drop_question():
    - set: steps_on_answer = none, question_room = none, question_asker = none
    - set: not question_insists, not answer_is_due

  # `agreed()` reads the answer from `text`.
  take_answer(is_yes):
    - let: steps = steps_on_answer
    - drop_question
    - set: actor = player, not under_orders, second = none
    - set: noun = words_of_assent[1] if is_yes else words_of_denial[1]
    - run: steps

  says_yes(): {return: "action == yes or (doing(say, answer, tell) and mentions(text, words_for_yes))"}
  says_no(): {return: "action == no or (doing(say, answer, tell) and mentions(text, words_of_denial))"}

rules:
  - on: line
    when: question_insists
    set: answer_is_due
    then:
      # These are directions too, so they are answers only when nothing else will do.
      - {if: text not in short_answers, continue: }
      - take_answer: agreed()
      - end_turn
  - before: [yes, no, say, answer, tell]
    when: steps_on_answer and (actor == player or under_orders) and says_yes() != says_no()
    take_answer: says_yes()
    stop:
  - before: any
    when: answer_is_due and not action.free
    do: [{set: not under_orders}, {tell: answer_demanded}, halt]
  - {on: upkeep, when: question_room != here and not question_insists, drop_question: }

actions:
  yes: {offered: steps_on_answer, menu_order: 1}
  no: {offered: steps_on_answer, menu_order: 1}
