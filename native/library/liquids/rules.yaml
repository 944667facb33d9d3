# Amounts of liquid, and mixtures.

variables:
  # The vessel that was poured from in this turn, for the report.
  poured_from: none

events:
  mixed:

properties:
  volume: {type: number, about: How much liquid the vessel can hold}
  amount: {type: number, about: How much liquid the vessel holds}
  made_of: {type: list of entity, about: "The two liquids, or the liquid and the thing, that make it"}

traits:
  just_mixed: {about: The library's own note that the vessel's liquids have just made another}

procedures:
  vessel_of(thing): {return: thing.parent if thing is liquid else thing}

  # A rule may have moved a liquid in or out, so `amount` is only believed where there is some.
  amount_in(vessel): {return: (vessel.amount or vessel.volume or 1) if liquid_in(vessel) else 0}

  set_amount(vessel, liquid, amount):
    - {if: amount < 1, empty_out: vessel, return: }
    - {if: liquid not in vessel, fill_with: "vessel, liquid"}
    - set: vessel.amount = amount

  fill_with(vessel, liquid):
    - empty_out: vessel
    - set: vessel.portion_of = liquid, vessel.amount = vessel.volume or 1
    - bring_liquid_to: vessel

  # What the two make, or none. More of one of its own ingredients leaves a mixture as it is.
  mixture_of(one, other):
    - {if: not one or one == other, return: other}
    - let: made = first(every('made_of'), one in it.made_of and other in it.made_of)
    - return: made or (one if other in one.made_of else other if one in other.made_of)

  # A vessel with no volume holds one measure, but another liquid can still be mixed into it.
  has_space_for(vessel, liquid):
    return: >-
      amount_in(vessel) < (vessel.volume or 1)
      or (not vessel.volume and liquid and liquid not in vessel)

  check_mixing(vessel, liquid):
    if: not mixture_of(liquid_in(vessel), liquid)
    refuse: mix_cannot(liquid, liquid_in(vessel))

  decant(liquid, from, vessel):
    - let: old = liquid_in(vessel), had = amount_in(vessel), volume = vessel.volume or 1
    - let: poured = max(volume - had, 1)
    - first:
        - if: from is watertight and not from.source_of
          set: poured = min(poured, amount_in(from)), poured_from = from
          set_amount: from, liquid, amount_in(from) - poured
        - {if: not is_endless(from), empty_out: "from, liquid"}
    - set_amount: vessel, mixture_of(old, liquid), min(had + poured, volume)
    - {if: old and liquid_in(vessel) != old and liquid_in(vessel) != liquid, set: vessel.just_mixed}

  sip_from(vessel): {set_amount: "vessel, liquid_in(vessel), amount_in(vessel) - 1"}

  write_portion(vessel, liquid):
    if: vessel.volume
    write: "{measured(amount_in(vessel), liquid)}"
    else: {write: "{a liquid}"}

  tell_inside(holder, things):
    - let: liquid = holder.volume and first(things, it is liquid)
    - {if: liquid, tell_level: holder, set: things -= liquid}
    - {if: things, tell: "things_in(holder, things)"}

  tell_level(vessel):
    first:
      - {if: not liquid_in(vessel), tell: is_empty(vessel)}
      - {if: amount_in(vessel) < vessel.volume, tell: "vessel_holds(vessel, liquid_in(vessel))"}
      - tell: vessel_full(vessel, liquid_in(vessel))

  tell_levels(vessel):
    - {if: vessel is just_mixed, tell: mix_done(liquid_in(vessel))}
    - {for: "each in [poured_from, vessel]", if: each.volume, tell_level: each}

  note_mixing(vessel):
    - set: poured_from = none
    - {if: vessel is just_mixed, set: not vessel.just_mixed, raise: mixed for liquid_in(vessel)}

rules:
  - on: [start, upkeep]
    for: vessel in every('watertight')
    set: vessel.amount = amount_in(vessel)

actions:
  fill:
    report:
      - if: poured_from or noun is just_mixed
        tell: top_up_done(poured_from)
        tell_levels: noun
        else: {tell: fill_done(liquid_in(noun))}
    rules: [{after: fill, note_mixing: noun}]
  pour:
    report: [tell_pouring, {if: second is watertight, tell_levels: second}]
    rules: [{after: pour, note_mixing: second}]
  put_in:
    rules:
      - after: put_in
        when: liquid_in(second)
        let: old = liquid_in(second)
        then:
          let: made = first(every('made_of'), old in it.made_of and noun in it.made_of)
          if: made
          remove: noun
          set_amount: second, made, amount_in(second)
          then: [{if: visible(second), tell: mix_done(made)}, {raise: mixed for made}]
  examine:
    rules:
      - report: examine
        when: vessel_of(noun).volume and shows_contents(vessel_of(noun))
        let: vessel = vessel_of(noun)
        tell: noun.description or noun.writing
        then:
          - {if: not describe_contents(vessel), tell: is_empty(vessel)}
          - {if: noun == vessel and amount_in(vessel) < vessel.volume, tell: vessel_takes(vessel)}
  mix:
    needs_rule: true
    validate:
      if: vessel_of(noun) is not watertight and vessel_of(second) is not watertight
      refuse: mix_nothing
    execute:
      first:
        - {if: noun is not liquid and noun is not watertight, try: "put_in noun, vessel_of(second)"}
        - {if: second is not liquid and second is not watertight, try: "put_in second, vessel_of(noun)"}
        - try: pour noun, vessel_of(second)
