# Score, hints, quests, achievements, death and endings.

variables:
  score: 0
  max_score: 0
  deaths: 0
  notify: true

tables:
  ranks: []

events:
  death:

properties:
  won: {type: flag, about: Whether the ending is a win}
  text: {type: text, about: What the ending says}
  epilogues: {type: list of hint, about: What the ending goes on to say where each condition holds}
  begins: {type: formula, about: When the quest is set}
  done: {type: formula, about: When the quest is done}
  begun: {type: flag, about: The quest has been set}
  finished: {type: flag, about: The quest has been done}
  secret: {type: flag, about: The achievement is not shown until it is earned}
  earned: {type: flag, about: The achievement has been earned in this game}

records:
  hint:
    text: {type: text, about: What is said}
    when: {type: formula, default: true}
  rank: {score: number, title: text}

kinds:
  quest: {begins: true}

procedures:
  award(points):
    - set: score += points
    - {if: notify and points > 0, tell: score_rose(points)}
    - {if: notify and points < 0, tell: score_fell(-points)}

  tell_score():
    - let: reached = filter(ranks, it.score <= score)
    - {if: max_score, tell: score_out_of, else: {tell: score_is}}
    - {if: reached, tell: "rank_is(reached[count(reached)].title)"}

  achieve(achievement):
    - {if: achievement.earned, return: }
    - set: achievement.earned
    - note_achievement: achievement
    - tell: achieved(achievement)

  note_progress():
    - for: quest in every('quest')
      if: not quest.finished
      first:
        - {if: quest.done, set: "quest.begun, quest.finished", tell: quest_done(quest)}
        - {if: not quest.begun and quest.begins, set: quest.begun, tell: quest_begun(quest)}
    - for: achievement in every('achievement')
      if: not achievement.earned and achievement.when
      achieve: achievement

  close_game(ending, won, verdict):
    - note_progress
    - {if: not action.free, set: moves += 1}
    - paragraph
    - say: "{heading verdict}"
    - {if: score or max_score, paragraph: , tell_score: }
    - finish: ending, won

  end(ending):
    - {if: ending.picture, paragraph: , show_picture: ending.picture}
    - {if: ending.text, paragraph: , tell: ending.text}
    - {for: epilogue in ending.epilogues, if: epilogue.when, paragraph: , tell: epilogue.text}
    - close_game: ending, ending.won, ending.won and game_won or game_over

  win(prose?): {tell: prose, close_game: "'won', true, game_won"}
  lose(prose?): {tell: prose, close_game: "'lost', false, game_over"}

  die(prose?):
    - tell: prose
    - set: deaths += 1, bound_for = none, talking_to = none, not under_orders
    - note_death
    - {if: "raise(death, player)", halt: }
    - close_game: "'died', false, game_died"

actions:
  score: {free: true, report: tell_score}
  hint: {free: true, execute: {tell: "first(world_hints, it.when).text or hint_none"}}
  quests:
    free: true
    report:
      - let: set = filter(every('quest'), it.begun)
      - {if: not set, tell: quests_none}
      - for: quest in set
        if: quest.finished
        tell: quest_line_done(quest)
        else: {tell: quest_line_open(quest)}
