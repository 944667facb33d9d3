# Every stock sentence, in English. A world replaces one under `messages`.
#
# So that `narration` can retell them, each word that changes with the tense is either a choice or
# is marked as {~word}, and the story calls the player {The player}, never "You". What the program
# says for itself, such as the parser's questions, is written plainly.

texts:
  more_verbs: more
  banner:
    - say: "{heading world_title}"
    - {if: world_headline, say: "{world_headline}"}
    - {if: world_author, say: "by {world_author}"}
    - {if: world_release, say: "Release {world_release}"}
  prompt_sign: ">"
  list_comma: ", "
  list_and: " and "
  list_or: " or "

  # The parser
  miss_empty: Type a command, or HELP for some ideas.
  miss_unknown(word): The word "{word}" is not one that this game knows.
  miss_no_verb: That sentence needs to start with a verb.
  miss_muddled: The words are known, but not in that order.
  miss_absent(words, slot):
    if: slot.place
    write: You have not been to any such place.
    else: {write: 'Nothing in sight answers to "{words}".'}
  miss_gone(things): "{The_list things} {things:is|are} not in sight."
  miss_pronoun(word): It is not clear what "{word}" means just now.
  miss_nothing: That leaves nothing to do it to.
  miss_only_one: That can be done to only one thing at a time.
  miss_again: There is no command to repeat.
  miss_oops: There is no unknown word to put right.
  miss_too_long(limit): That line is over {limit} characters, so none of it was read.
  ask_which(things): "Which do you mean, {join(things, 'the', list_or)}?"
  guessed(thing): ({the thing})
  first_taking(thing): (first taking {the thing})
  first_opening(thing): (first opening {the thing})
  one_of_several(thing): "{thing}: "

  # Any action
  too_dark: It {~is} too dark to see.
  too_far(thing): "{The thing} {thing:is|are} out of reach."
  not_open(thing): "{The thing} {thing:is|are} closed."
  not_held(thing): "{The actor} {actor:is|are} not holding {the thing}."
  not_oneself: That {~is} best done to something else.
  nothing_happens: Nothing {~comes} of it.

  # Looking
  darkness_heading: Darkness
  darkness_description: It {~is} too dark {~here} to see anything.
  gone_dark: The dark {~closes} in.
  while_in(thing): " (in {the thing})"
  while_on(thing): " (on {the thing})"
  things_here(things): "{The player} {~can} see {list things} {~here}."
  things_in(holder, things): In {the holder} {things:is|are} {list things}.
  things_on(holder, things): On {the holder} {things:is|are} {list things}.
  things_held(holder, things): "{The holder} {holder:has|have} {list things}."
  look_around: "{The actor} {actor:looks|look} around."
  examine_nothing: There {~is} nothing remarkable about {the noun}.
  state_open: "{The noun} {noun:is|are} open."
  state_closed: "{The noun} {noun:is|are} closed."
  state_on: "{The noun} {noun:is|are} on."
  state_off: "{The noun} {noun:is|are} off."
  is_empty(thing): "{The thing} {thing:is|are} empty."
  read_nothing: Nothing {~is} written on {the noun}.
  discovered(things): "{The actor} {actor:finds|find} {list things}."
  found_nothing: "{The actor} {actor:finds|find} nothing."
  listen_nothing: There {~is} nothing unusual to hear.
  smell_nothing: There {~is} nothing unusual to smell.
  taste_nothing: "{The noun} {noun:tastes|taste} of nothing much."
  touch_nothing: "{The noun} {noun:feels|feel} as {they player} would expect."
  inventory_heading: "{The actor} {actor:is|are} carrying:"
  inventory_empty: "{The actor} {actor:is|are} carrying nothing."
  note_worn(thing): " (worn)"
  note_lit(thing): " (lit)"
  verbose_done: Rooms will be described on every visit.
  brief_done: Rooms will be described on the first visit.
  superbrief_done: Rooms will be described only when you look.

  # Going
  no_exit: There {~is} no way to go in that direction.
  must_get_out(thing): "{The actor} would have to leave {the thing} first."
  wrong_terrain(ride): "{The ride} {~cannot} go there."
  tied_fast(rope): >-
    {The rope} {rope:is|are} tied to {the rope.tied_to}, and {~will} not stretch so far.
  rope_trails(rope): "{The rope} {rope:trails|trail} along behind."
  needs_vehicle: There {~is} no going that way on foot.
  already_there: "{The actor} {actor:is|are} there already."
  no_route: "{The player} {player:knows|know} of no way there from here."
  push_nowhere: "{The noun} {~cannot} be pushed from place to place."
  enter_cannot: There {~is} no getting into {the noun}.
  enter_held: "{The actor} would have to put {the noun} down first."
  exit_cannot: There {~is} nothing to get out of.
  get_up_already: "{The actor} {actor:is|are} standing already."
  exit_unsafe(ride): "{~This} {~is} no place to leave {the ride}."
  got_in: "{The actor} {actor:gets|get} into {the noun}."
  got_on: "{The actor} {actor:gets|get} onto {the noun}."
  got_out: "{The actor} {actor:gets|get} out of {the noun}."
  got_off: "{The actor} {actor:gets|get} off {the noun}."
  climb_cannot: Climbing {the noun} would lead nowhere.
  exits_are(ways): "{The player} {~can} go {join(ways, none, list_or)}."
  exits_none: There {~is} no way out to be seen.
  jump_done: "{The actor} {actor:jumps|jump}, and {actor:comes|come} down again."
  swim_cannot: "{~This} {~is} no place for a swim."
  seen_leaving(who, way): "{The who} {who:goes|go} {way}."
  seen_arriving(who): "{The who} {who:arrives|arrive}."
  seen_following(who): "{The who} {who:follows|follow} {them player}."

  # Handling
  take_done: "{The actor} {actor:takes|take} {the noun}."
  take_already: "{The actor} {actor:has|have} {the noun} already."
  take_character: "{The noun} would not care to be carried."
  take_fixed: "{The noun} {~cannot} be taken."
  take_kept(owner): "{The owner} {owner:has|have} {the noun}, and {~will} not let go."
  take_liquid: "{The noun} would need something to be carried in."
  take_too_much: "{The actor} {~cannot} carry {the noun} as well."
  take_not_there: "{The noun} {noun:is|are} not there."
  drop_done: "{The actor} {actor:puts|put} down {the noun}."
  drop_cannot: "{The noun} {~cannot} be put down."
  put_in_done: "{The actor} {actor:puts|put} {the noun} in {the second}."
  put_on_done: "{The actor} {actor:puts|put} {the noun} on {the second}."
  put_in_itself: Nothing {~can} hold itself.
  put_under_cannot: There {~is} nothing to be gained by putting things under {the second}.
  not_container: Nothing {~can} be put in {the second}.
  not_surface: Nothing {~can} be put on {the second}.
  no_room: "{The second} {second:has|have} no room for {the noun}."
  throw_done: "{The actor} {actor:throws|throw} {the noun}, though not far."
  throw_at_done: >-
    {The actor} {actor:throws|throw} {the noun} at {the second}, and {actor:misses|miss}.
  open_done: "{The actor} {actor:opens|open} {the noun}."
  open_revealing(things): >-
    {The actor} {actor:opens|open} {the noun}, and {actor:finds|find} {list things}.
  open_cannot: "{The noun} {~cannot} be opened."
  open_already: "{The noun} {noun:is|are} open already."
  open_locked: "{The noun} {noun:is|are} locked."
  close_done: "{The actor} {actor:closes|close} {the noun}."
  close_cannot: "{The noun} {~cannot} be closed."
  close_already: "{The noun} {noun:is|are} closed already."
  lock_done: "{The actor} {actor:locks|lock} {the noun}."
  lock_already: "{The noun} {noun:is|are} locked already."
  lock_open: "{The noun} would have to be closed first."
  unlock_done: "{The actor} {actor:unlocks|unlock} {the noun}."
  unlock_already: "{The noun} {noun:is|are} not locked."
  no_lock: "{The noun} {noun:has|have} no lock."
  wrong_key: "{The second} {second:does|do} not fit."
  wear_done: "{The actor} {actor:puts|put} on {the noun}."
  wear_cannot: "{The noun} {~cannot} be worn."
  wear_already: "{The actor} {actor:is|are} wearing {the noun} already."
  take_off_done: "{The actor} {actor:takes|take} off {the noun}."
  take_off_cannot: "{The actor} {actor:is|are} not wearing {the noun}."

  # Using
  switch_on_done: "{The actor} {actor:switches|switch} on {the noun}."
  switch_off_done: "{The actor} {actor:switches|switch} off {the noun}."
  switch_cannot: "{The noun} {noun:has|have} no switch."
  switch_on_already: "{The noun} {noun:is|are} on already."
  switch_off_already: "{The noun} {noun:is|are} off already."
  light_done: "{The actor} {actor:lights|light} {the noun}."
  light_already: "{The noun} {noun:is|are} burning already."
  light_cannot: "{The noun} {~will} not burn."
  no_flame: There {~is} no flame to light {the noun} with.
  not_flame: "{The second} {~will} not set fire to anything."
  extinguish_done: "{The actor} {actor:puts|put} out {the noun}."
  extinguish_cannot: "{The noun} {noun:is|are} not burning."
  burn_done: "{The noun} {noun:burns|burn} away to nothing."
  eat_done: "{The actor} {actor:eats|eat} {the noun}."
  eat_cannot: "{The noun} {noun:is|are} not fit to eat."
  drink_done: "{The actor} {actor:has|have} a drink of {the(noun.source_of or noun)}."
  drink_cannot: "{The noun} {noun:is|are} not fit to drink."
  fill_done(liquid): "{The actor} {actor:fills|fill} {the noun} with {liquid}."
  fill_cannot: "{The noun} would not hold a liquid."
  fill_already: "{The noun} {noun:is|are} full already."
  fill_nothing: There {~is} nothing there to fill {the noun} with.
  pour_done: "{The actor} {actor:pours|pour} {the noun} away."
  pour_into_done: "{The actor} {actor:pours|pour} {the noun} into {the second}."
  pour_over_done: "{The actor} {actor:pours|pour} {the noun} over {the second}."
  pour_cannot: There {~is} nothing to pour.
  tie_done: "{The actor} {actor:ties|tie} {the noun} to {the second}."
  tie_cannot: "{The noun} {~cannot} be tied to {the second}."
  tie_already: "{The noun} {noun:is|are} tied to {the noun.tied_to} already."
  untie_done: "{The actor} {actor:unties|untie} {the noun}."
  untie_cannot: "{The noun} {noun:is|are} not tied to anything."
  set_done: "{The actor} {actor:sets|set} {the noun} to {second}."
  set_cannot: "{The noun} {noun:has|have} no settings."
  rub_done: "{The noun} {noun:is|are} no different for a rub."
  wave_done: "{The actor} {actor:waves|wave}."
  wave_thing_done: "{The actor} {actor:waves|wave} {the noun} about."
  knock_done: Nobody {~answers}.
  cut_cannot: Cutting {the noun} would not help.
  dig_cannot: Digging there would not help.
  break_cannot: Breaking {the noun} would not help.
  sleep_cannot: "{~This} {~is} no time to sleep."
  sing_done: "{The actor} {actor:sings|sing} a few bars."
  wait_done: A moment {~goes} by.

  # Characters
  talk_oneself: "{The player} {player:knows|know} all that {they player} {player:has|have} to say."
  talk_thing(thing): "{The thing} {thing:is|are} not listening."
  not_awake(who): "{The who} {who:is|are} dead to the world."
  no_answer: "{The noun} {noun:has|have} nothing to say."
  ask_for_refused: "{The noun} {noun:does|do} not oblige."
  say_done: Nobody {~takes} any notice.
  no_question: Nobody asked.
  menu_line(count, option): "  {count}. {option}"
  order_refused: "{The actor} {actor:does|do} no such thing."
  give_done: "{The actor} {actor:gives|give} {the noun} to {the second}."
  give_refused: "{The second} {second:does|do} not want {the noun}."
  show_done: "{The second} {second:glances|glance} at {the noun}."
  wake_done: "{The noun} {noun:wakes|wake} up."
  wake_cannot: "{The noun} {noun:is|are} not asleep."
  follow_cannot: "{The noun} {noun:is|are} right {~here}."
  kiss_cannot: "{~This} {~is} hardly the moment."

  # Fights
  attack_cannot: Attacking {the noun} would not help.
  not_weapon: "{The second} would make a poor weapon."
  blow_miss(striker, target): >-
    {The striker} {striker:swings|swing} at {the target}, and {striker:misses|miss}.
  blow_stagger(striker, target): "{The striker} {striker:sends|send} {the target} reeling."
  blow_wound(striker, target): "{The striker} {striker:wounds|wound} {the target}."
  blow_disarm(striker, target, weapon): >-
    {The striker} {striker:knocks|knock} {the weapon} away from {the target}.
  blow_knockout(striker, target): "{The striker} {striker:knocks|knock} {the target} senseless."
  blow_kill(striker, target): "{The striker} {striker:strikes|strike} {the target} down."
  blow_lost(striker): "{The striker} {striker:is|are} still off balance."
  comes_round(who): "{The who} {who:comes|come} round."
  diagnose_well: "{The player} {player:is|are} unhurt."
  diagnose_wounded: "{The player} {player:has|have} {player.wounds} {player.wounds:wound|wounds}, which time {~will} heal."

  # Progress
  score_is: You have {score} {score:point|points}, after {moves} {moves:move|moves}.
  score_out_of: You have {score} of {max_score} points, after {moves} {moves:move|moves}.
  score_rose(points): "[You gain {points} {points:point|points}.]"
  score_fell(points): "[You lose {points} {points:point|points}.]"
  rank_is(title): That makes you {title}.
  hint_none: There is no hint to give just now.
  quest_begun(quest): "[New quest: {quest}]"
  quest_done(quest): "[Quest done: {quest}]"
  quest_line_open(quest): "[ ] {quest}. {quest.description}"
  quest_line_done(quest): "[x] {quest}"
  quests_none: You have been set no quests.
  achieved(achievement): "[Achievement: {achievement}]"
  game_won: "*** You have won ***"
  game_over: "*** The end ***"
  game_died: "*** You have died ***"

  # The game itself
  help_text: >-
    Type what you want to do, such as LOOK, NORTH, TAKE LAMP, OPEN THE DOOR, PUT COIN IN SLOT or
    ASK COOK ABOUT PIE. INVENTORY lists what you carry, EXITS the ways out, and GO TO takes you back
    to a room that you have seen. There are also AGAIN, HINT, SCORE, SAVE, RESTORE and QUIT.
  save_done: Saved.
  save_failed: The game was not saved.
  restore_done: Restored.
  restore_failed: No game was restored.
  ask_restart: "Start again from the beginning? >"
  ask_quit: "Leave the game? >"
  carry_on: The game goes on.
