# Liquids, in any number of vessels. The optional library `liquids` adds amounts and mixing.
#
# A liquid is one entity, so it can be the child of only one vessel. Each other vessel that has some
# names it as its `portion_of`, which makes `water in cup` true as well. The entity is kept in
# whichever vessel is nearest to hand, so that it can be seen and named whenever any portion can.

properties:
  starts_holding: {type: entity, about: The liquid that the vessel holds at the start}
  portion_of: {type: entity, about: "The library's own record of a liquid that is also elsewhere"}

procedures:
  liquid_in(vessel): {return: "first(vessel, it is liquid) or vessel.portion_of"}

  fill_with(vessel, liquid):
    - empty_out: vessel
    - set: vessel.portion_of = liquid
    - bring_liquid_to: vessel

  # `liquid` says which is meant, where the holder is a room with several puddles.
  empty_out(holder, liquid?):
    - let: liquid = liquid or liquid_in(holder)
    - {if: holder.portion_of == liquid, set: holder.portion_of = none}
    - {if: liquid and liquid.parent == holder, remove: liquid, settle_liquids: }

  # Makes the entity the child of a holder that has a portion, and leaves a portion where it was.
  bring_liquid_to(holder):
    - let: liquid = holder.portion_of, other = liquid.parent
    - {if: other != holder and other.portion_of, return: }
    - {if: other, set: other.portion_of = liquid}
    - set: holder.portion_of = none
    - move: liquid to holder

  settle_liquids():
    for: holder in every('portion_of')
    let: other = holder.portion_of.parent
    if: holder == other or nearness(holder) > nearness(other)
    bring_liquid_to: holder

  # What can be reached ranks above what is only seen, and then what is carried above what is not.
  nearness(holder):
    - {if: not holder, return: 0}
    - let: is_seen = holder == here or (shows_contents(holder) and visible(holder))
    - let: is_open = is_seen and not is_closed(holder) and (holder == here or reachable(holder))
    - return: (5 if is_open else 3 if is_seen else 1) + (1 if carried(holder) else 0)

  # Where some of the liquid could be had for a vessel, other than in that vessel.
  holder_for(vessel, liquid):
    return: >-
      liquid.parent if liquid.parent != vessel
      else first(in_sight(none), it.portion_of == liquid and shows_contents(it))

  source_for(liquid): {return: "first(in_sight(none), it.source_of == liquid)"}

  # What FILL draws from, and the liquid that it draws.
  spring():
    - {if: not second, return: "first(in_sight(none), it.source_of)"}
    - {if: second is not liquid or second.source_of, return: second}
    - return: source_for(second) or (second if second is fixed else holder_for(noun, second))
  liquid_drawn():
    return: >-
      second if second is liquid and not second.source_of
      else spring().source_of or liquid_in(spring())

  is_endless(source): {return: source.source_of or source is liquid}

  tell_pouring():
    first:
      - {if: second is watertight, tell: pour_into_done}
      - {if: second is room, tell: pour_done}
      - {if: second and second != player and not second.source_of, tell: pour_over_done}
      - tell: pour_done

  # The optional library replaces these four.
  has_space_for(vessel, liquid): {return: not liquid_in(vessel)}
  check_mixing(vessel, liquid): []
  decant(liquid, from, vessel):
    - {if: not is_endless(from), empty_out: "from, liquid"}
    - fill_with: vessel, liquid
  sip_from(vessel): {empty_out: vessel}

actions:
  drink:
    touches: noun
    rules:
      - instead: drink
        when: noun is not drinkable and liquid_in(noun)
        try: drink liquid_in(noun)
    validate:
      - {if: noun is drinkable or noun.source_of is drinkable, return: }
      - {if: noun is watertight and not children(noun), refuse: is_empty(noun)}
      - refuse: drink_cannot
    execute:
      first:
        - {if: noun is fixed or noun.source_of, return: }
        - {if: noun is liquid and noun.parent is watertight, sip_from: noun.parent}
        - remove: noun
    report: {tell: drink_done}
  fill:
    touches: [noun, second]
    validate:
      - {if: noun is not watertight, refuse: fill_cannot}
      - let: liquid = liquid_drawn()
      - {if: "not has_space_for(noun, liquid)", refuse: fill_already}
      - {if: not liquid or not spring() or spring() == noun, refuse: fill_nothing}
      - check_mixing: noun, liquid
    execute:
      - let: from = spring()
      - open_first: noun
      - {if: from is watertight, open_first: from}
      - decant: liquid_drawn(), from, noun
    report: {tell: fill_done(liquid_in(noun))}
  pour:
    touches: [noun, second]
    rules:
      - {instead: pour, when: noun == second, refuse: put_in_itself}
      - {instead: pour, when: liquid_in(noun), try: "pour liquid_in(noun), second"}
    validate:
      - {if: noun is not liquid or noun.parent is not watertight, refuse: pour_cannot}
      - {if: "second is watertight and not has_space_for(second, noun)", refuse: no_room}
      - {if: "holder_for(second, noun) is not watertight", refuse: pour_cannot}
      - {if: second is watertight, check_mixing: "second, noun"}
    execute:
      - let: from = holder_for(second, noun)
      - open_first: from
      - if: second is watertight
        open_first: second
        decant: noun, from, second
        else: {empty_out: "from, noun"}
    report: tell_pouring
