# The English sentences for the minor verbs, for groups and parts, and for what the parser explains.

tables:
  number_words: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]

procedures:
  several_of(thing, how_many, article):
    - {if: article == 'the', write: "the "}
    - write: "{number_words[how_many] or how_many} {thing.plural_name}"

  one_only(thing): {if: thing is proper, write: "{the thing}", else: {write: "one {thing}"}}

  slot_in_form(slot):
    first:
      - {if: slot.direction, return: "'north'"}
      - {if: slot.place, return: "'somewhere'"}
      - {if: slot.character, return: "'someone'"}
      - {if: slot.number, return: "'3'"}
      - {if: slot.order, return: "'do something'"}
      - return: "'something'"

texts:
  # The parser
  miss_partly(understood, rest): The command made sense as far as "{understood}", but not "{rest}".
  miss_form(forms):
    - write: "That verb is used like this: "
    - let: left = count(forms)
    - for: form in forms
      set: left -= 1
      write: '"{form}"'
      then: {if: left, write: "{left > 1 and list_comma or list_or}"}
    - write: "."
  miss_unimportant(words): 'You need not bother with "{words}": that is not important here.'
  miss_too_few(things): Only {counted things} {things:is|are} available.
  miss_repeats(limit): The number should be from 1 to {limit}.
  ask_of_what(words): "{Words} of what?"
  # This is never printed. Its words count as part of every room's prose.
  always_in_sight: >-
    room area place surroundings view house building floor ground wall ceiling roof sky air hand foot
    feet face hair head eye ear nose mouth neck arm leg finger clothes pocket keyhole

  # Groups and parts
  take_several(things): "{The actor} {actor:takes|take} {counted things}."
  drop_several(things): "{The actor} {actor:puts|put} down {counted things}."
  put_several_in(things): "{The actor} {actor:puts|put} {counted things} in {the second}."
  put_several_on(things): "{The actor} {actor:puts|put} {counted things} on {the second}."
  eat_several(things): "{The actor} {actor:eats|eat} {counted things}."
  part_with_whole(thing):
    if: thing.parent == player
    write: "{their player} {thing}"
    else: {write: "{the thing} of {the thing.parent}"}
  part_of(thing): "{The thing} {thing:is|are} part of {the thing.parent}."

  # Looking and going
  nothing_that_way: There {~is} nothing much to see that way.
  door_that_way(door): "{The door} {door:is|are} that way, and {door:is|are} closed."
  room_that_way(room): That way {~leads} to {room}.
  exit_that_way: There {~is} a way to go in that direction.
  room_lies(way): "{The player} {~can} go {way} for a closer look."
  is_near(thing): "{The thing} {thing:is|are} right {~here}."
  no_way_back: There {~is} no plain way back.
  use_compass: Directions here are NORTH, SOUTHWEST, UP, IN and the like. EXITS lists the ways out.
  rest_on_done:
    first:
      - if: second == 'stand'
        write: "{The actor} {actor:stands|stand} on {the noun} for a moment, and {actor:steps|step} down."
      - if: second == 'lie'
        write: "{The actor} {actor:lies|lie} on {the noun} for a moment, and {actor:gets|get} up."
      - write: "{The actor} {actor:sits|sit} on {the noun} for a moment, and {actor:gets|get} up."
  rest_on_cannot: "{The noun} {noun:is|are} no place to {second}."
  wait_long: Time {~goes} by.
  search_room: Say what to search, or LOOK around.
  cannot_hold(thing): "{The thing} {~cannot} be picked up."
  not_welcome: "{The noun} would not care for that."
  touch_character: "{The noun} {noun:puts|put} up with it."

  # The minor verbs
  use_how: Say what to do with {the noun}, with a verb such as OPEN, PUSH, GIVE or PUT.
  seek_unseen: There {~is} no sign of that {~here}.
  talk_to_whom: Say whom you mean, with TALK TO.
  consult_nothing: "{The noun} {noun:has|have} nothing to say about that."
  buy_cannot: That {~is} not for sale.
  sell_cannot: Nobody {~makes} an offer. To part with something, GIVE it.
  pay_cannot: Nobody {~wants} paying.
  ring_cannot: "{The noun} {noun:does|do} not ring."
  point_done: "{The actor} {actor:points|point}, and nothing {~comes} of it."
  play_cannot: There {~is} nothing to be gained by playing.
  shoot_cannot: Shooting would not help.
  pry_cannot: Forcing {the noun} would not help.
  repair_cannot: There {~is} no plain way to mend {the noun}.
  connect_cannot: There {~is} no plain way to connect {the noun}.
  disconnect_cannot: There {~is} no plain way to disconnect {the noun}.
  write_cannot: There {~is} no need to put anything in writing.
  type_cannot: Typing would not help.
  count_done(things): "{The actor} {actor:sees|see} {counted things}."
  count_many: "{The actor} soon {actor:loses|lose} count."
  thank_done: Politeness {~does} no harm.
  think_done: "{The actor} {actor:thinks|think} for a while, but nothing new {~comes} to mind."
  dance_done: "{The actor} {actor:tries|try} a few steps."
  shout_done: "{The actor} {actor:makes|make} a noise, and nothing {~comes} of it."
  gesture_done: "{The actor} {actor:does|do} so, and nothing {~comes} of it."
  rest_done: "{The actor} {actor:takes|take} a short rest."
  hide_cannot: Hiding would not help.
  fly_cannot: "{The actor} {~cannot} fly."
  tinker_cannot:
    if: sort_of(second) == 'word'
    write: There {~is} no need to {second} {the noun}.
    else: {write: "There {~is} no need to do that to {the noun}."}
  no_call_for_that: There {~is} no call for that.
  about_text: [{tell: banner}, {tell: world_blurb}, {say: Type HELP for how to play.}]
  wonder_text: The game takes commands, and cannot answer questions. Try HINT or HELP, or ASK someone.
  topics_text: ASK someone ABOUT whatever you have seen or heard of, or TALK TO them.
  time_is: "The time is {time / 60}:{time % 60 / 10}{time % 10}."
  time_unknown: This game does not keep the time of day.
