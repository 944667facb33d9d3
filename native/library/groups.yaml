# Things that are alike, such as four copper coins: listing them, and acting on them together.

properties:
  plural_name: {type: text, about: "What several of it are called, if `plurals` does not make that plain"}

variables:
  # While a command is tried on several things that are alike: the action, and the things that it
  # has been done to and that have yet to be reported.
  group_action: none
  group_done: none

procedures:
  # Whether a list counts the two together. Anything that it would mention sets them apart.
  are_alike(one, other):
    return: >-
      one == other or one.plural_name and one.plural_name == other.plural_name
      and one.name == other.name and one.worn == other.worn and one.lit == other.lit
      and not (contents_shown(one) or contents_shown(other))

  contents_shown(thing): {return: shows_contents(thing) and listed_in(thing)}
  those_like(thing, things): {return: "filter(things, are_alike(thing, it))"}

  one_of_each(things):
    - {if: "not any(things, it.plural_name)", return: things}
    - let: firsts = []
    - for: thing in things
      if: not thing.plural_name or not any(firsts, are_alike(thing, it))
      set: firsts += thing
    - return: firsts

  # "three copper coins", or "one copper coin".
  counted(things):
    if: count(things) > 1
    write: "{list things}"
    else: {write: "{one_only things[1]}"}

  # Tries the command on each noun, and returns whether the last try succeeded. Those that are alike
  # share one report, where the action has a message for that in `tell_group`.
  try_each(nouns):
    - let: ordered = actor != player, succeeded = false
    - let: shares_report = doing(take, take_from, drop, put_in, put_on, eat)
    - for: first_thing in (one_of_each(nouns) if shares_report else nouns)
      let: group = those_like(first_thing, nouns) if shares_report and first_thing.plural_name else [first_thing]
      then:
        - if: count(group) == 1
          write: "{one_of_several first_thing}"
          else: {set: "group_action = (take if action == take_from else action), group_done = []"}
        - for: thing in group
          set: under_orders = ordered, succeeded = try(action, thing, second)
        - {if: group_action, tell_group: }
    - return: succeeded

  tell_group():
    - let: things = group_done, done = group_action
    - set: group_action = none, group_done = none
    - first:
        - {if: not things, return: }
        - {if: done == take, tell: take_several(things)}
        - {if: done == drop, tell: drop_several(things)}
        - {if: done == put_in, tell: put_several_in(things)}
        - {if: done == put_on, tell: put_several_on(things)}
        - tell: eat_several(things)
