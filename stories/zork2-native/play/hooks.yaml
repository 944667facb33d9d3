# Where Zork II departs from the library's carrying, going and looking.

texts:
  # The story means to print nothing here, and prints the string that is stored next.
  play_person_end: "{pushing}"

procedures:
  blade_of(fighter): {return: sword if sword in fighter}

  withheld(thing, deliberate):
    - {if: "thing != enchanted or incantation not in ['float', 'freeze']", return: false}
    - tell: floats_out_of_reach if incantation == 'float' else rooted_to_spot
    - return: true

  lifted(thing):
    - {if: "spell == filch and steal(thing, cabinet)", tell: filched_on_touch(thing), return: false}
    - {collect_points: thing, return: true}

  spill(thing): {if: here is dry and thing != water, move_first: thing to here, else: {remove: thing}}

  # Only the balloon ever comes in from the air.
  land(vessel): {tell: balloon_lands}

  thing_note(thing): {return: floating_note if thing == enchanted and incantation == 'float'}

  after_initials(holder, level):
    if: level == 0 and spell == fantasize and children(holder) and odds(20)
    say: "{fantasy_seen}"
    return: true
