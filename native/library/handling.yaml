# Taking things, putting them down, and opening, locking and wearing them.

procedures:
  load_of(holder):
    return: holder.portion_of.weight + sum(descendants(holder), it.weight + it.portion_of.weight)

  has_room_for(holder, thing):
    - if: holder.max_items and count(holder, it is not worn and it is not part) >= holder.max_items
      return: false
    - {if: "not holder.capacity or inside(thing, holder)", return: true}
    - return: load_of(holder) + thing.weight + load_of(thing) <= holder.capacity

  check_putting():
    - {if: "noun == second or inside(second, noun)", refuse: put_in_itself}
    - {if: "not has_room_for(second, noun)", refuse: no_room}

  hand_over(thing, holder): {set: "thing.moved, not thing.worn", move: thing to holder}

  check_key():
    - {if: noun is not lockable, refuse: no_lock}
    - {if: second != noun.key, refuse: wrong_key}

actions:
  take:
    touches: noun
    validate:
      - {if: noun is part, refuse: part_of(noun)}
      - {if: noun in actor, refuse: take_already}
      - {if: noun is character, refuse: take_character}
      - {if: noun is not thing or noun is fixed, refuse: take_fixed}
      - {if: "inside(actor, noun)", refuse: must_get_out(noun)}
      - let: owner = keeper(noun)
      - if: owner and owner != actor and owner is not unconscious and owner is not obliging
        refuse: take_kept(owner)
      - {if: noun is liquid, refuse: take_liquid}
      - {if: "not has_room_for(actor, noun)", refuse: take_too_much}
    execute: {hand_over: noun to actor}
    report: {if: action == group_action, set: group_done += noun, else: {tell: take_done}}
    rules:
      - after: take
        when: actor == player and noun.points
        award: noun.points
        set: noun.points = 0
  take_from:
    needs_rule: true
    rules:
      - {instead: take_from, when: "inside(noun, second)", try: take noun}
    validate: {refuse: take_not_there}
  drop:
    touches: noun
    validate:
      - {if: "not inside(noun, actor)", refuse: not_held(noun)}
      - if: noun is liquid or noun is fixed
        then: [{if: noun is part, refuse: part_of(noun)}, {refuse: drop_cannot}]
    execute: {hand_over: noun to actor.parent}
    report: {if: action == group_action, set: group_done += noun, else: {tell: drop_done}}
  put_in:
    holds: noun
    touches: second
    rules:
      - instead: put_in
        when: second is not container and pockets_of(second)
        try: put_in noun, pocket_for(noun, second)
      - {instead: put_in, when: noun is liquid and second is container, try: "fill second, noun"}
      - {instead: put_in, when: second is door and noun == second.key, try: "unlock second, noun"}
    validate: [{if: second is not container, refuse: not_container}, check_putting]
    execute: {open_first: second, hand_over: noun to second}
    report: {if: action == group_action, set: group_done += noun, else: {tell: put_in_done}}
  put_on:
    holds: noun
    touches: second
    rules:
      - {instead: put_on, when: second is room and second is not surface, try: drop noun}
    validate: [{if: second is not surface, refuse: not_surface}, check_putting]
    execute: {hand_over: noun to second}
    report: {if: action == group_action, set: group_done += noun, else: {tell: put_on_done}}
  put_under: {holds: noun, touches: second, validate: {refuse: put_under_cannot}}
  throw:
    needs_rule: true
    holds: noun
    execute: {hand_over: noun to actor.parent}
    report:
      tell: throw_done if not second or second is room or second is distant else throw_at_done
  open:
    touches: noun
    validate:
      - {if: noun is not openable, refuse: open_cannot}
      - {if: noun is open, refuse: open_already}
      - {if: noun is locked, refuse: open_locked}
    execute: {set: noun.open}
    report:
      if: noun is container and noun is not transparent and listed_in(noun) and has_light()
      tell: open_revealing(listed_in(noun))
      else: {tell: open_done}
  close:
    touches: noun
    validate:
      - {if: noun is not openable, refuse: close_cannot}
      - {if: noun is not open, refuse: close_already}
    execute: {set: not noun.open}
    report: {tell: close_done}
  lock:
    touches: noun
    holds: second
    validate:
      - {if: noun is locked, refuse: lock_already}
      - check_key
      - {if: noun is open, refuse: lock_open}
    execute: {set: noun.locked}
    report: {tell: lock_done}
  unlock:
    touches: noun
    holds: second
    validate: [{if: noun is lockable and noun is not locked, refuse: unlock_already}, check_key]
    execute: {set: not noun.locked}
    report: {tell: unlock_done}
  wear:
    holds: noun
    validate:
      - {if: noun is not wearable, refuse: wear_cannot}
      - {if: noun is worn, refuse: wear_already}
    execute: {set: noun.worn}
    report: {tell: wear_done}
  take_off:
    rules:
      # REMOVE LID means to take it.
      - {instead: take_off, when: noun is not wearable and noun not in actor, try: take noun}
    validate: {if: noun is not worn or noun not in actor, refuse: take_off_cannot}
    execute: {set: not noun.worn}
    report: {tell: take_off_done}
