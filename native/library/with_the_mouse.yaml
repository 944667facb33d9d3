# What a player can click. None of this runs during a turn, but only when a frontend asks.

properties:
  clicks: {type: list of text, about: More commands for the menu of this thing or room}
  click_answers: {type: list of text, about: What can be clicked here while a line is captured}

records:
  action_fields:
    offered: {type: formula, about: "Whether a menu offers it, for this noun and second"}
    menu_order: {type: number, about: Where it stands in a menu. Without it a verb is at 5}

procedures:
  things_to_click():
    return: filter(in_sight(none) + in_view_beyond(), it != player and (it is thing or it is character))

  exits_to_click():
    return: >-
      filter(keys(here.exits), is_passable(here.exits[it]) and here.exits[it].door is not hidden)

  options_to_click():
    - let: options = []
    - {for: choice in talking_to and choices_of(talking_to), set: options += choice.option}
    - return: options

  topics_to_click(): {return: "filter(noun.topics, it.when)"}

actions:
  look: {offered: true, menu_order: 1}
  inventory: {offered: true, menu_order: 2}
  wait: {offered: true, menu_order: 3}
  hint: {offered: world_hints, menu_order: 9}

  examine: {offered: not second, menu_order: 1}
  talk: {offered: noun is character, menu_order: 2}
  ask: {offered: noun.topics, menu_order: 2}
  take:
    offered: >-
      noun is thing and noun not in actor and noun is not fixed and noun is not liquid
      and not is_distant(actor, noun) and noun is not part and not inside(actor, noun)
    menu_order: 2
  read: {offered: noun.writing, menu_order: 3}
  open: {offered: noun is openable and noun is not open, menu_order: 3}
  close: {offered: noun is openable and noun is open, menu_order: 3}
  unlock: {offered: noun is locked and carried(second)}
  lock: {offered: noun is lockable and noun is not locked and second and second == noun.key}
  wear: {offered: noun is wearable and noun is not worn}
  take_off: {offered: noun is worn and noun in actor}
  switch_on: {offered: noun is switchable and noun is not on}
  switch_off: {offered: noun is switchable and noun is on}
  light: {offered: noun is lightable and noun is not burning and not second}
  extinguish: {offered: noun is burning}
  eat: {offered: noun is edible}
  drink: {offered: noun is drinkable or noun.source_of is drinkable}
  fill: {offered: noun is watertight and not liquid_in(noun) and second.source_of}
  pour: {offered: noun is watertight and carried(noun) and liquid_in(noun)}
  tie: {offered: noun is rope and not noun.tied_to and second is thing}
  untie: {offered: noun.tied_to}
  set_to: {offered: noun is settable}
  push_to: {offered: noun is pushable}
  enter: {offered: (noun is enterable and actor not in noun) or way_through(noun)}
  leave: {offered: actor.parent.parent and (not noun or actor in noun)}
  wake: {offered: noun is asleep}
  attack: {offered: noun is hostile and (not second or second is weapon and carried(second))}
  give: {offered: carried(noun) and second is character, menu_order: 6}
  show: {offered: carried(noun) and second is character, menu_order: 6}
  put_in: {offered: carried(noun) and second is container and noun not in second, menu_order: 7}
  put_on: {offered: carried(noun) and second is surface and noun not in second, menu_order: 7}
  drop: {offered: carried(noun) and noun is not liquid and noun is not part, menu_order: 8}

  # To offer these only where they find something would give it away. They are under "more".
  search: {menu_order: 5}
  look_under: {menu_order: 5}
  look_behind: {menu_order: 5}
  push: {menu_order: 5}
  pull: {menu_order: 5}
  turn: {menu_order: 5}
  touch: {menu_order: 5}
  listen: {menu_order: 5}
  smell: {menu_order: 5}
