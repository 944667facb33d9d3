# Parts of things, such as a radio's dial or a coat's pocket. A part is `in` its whole.

traits:
  part: {about: "It is fixed to the outside of what it is in, and is not listed", traits: scenery, weight: 0}
  pocket: {about: "It is a part that holds whatever is put in the whole", traits: [part, container]}

procedures:
  # Whether the thing is a part of the whole, or in one. Closing the whole does not shut it in.
  is_outside_of(thing, whole):
    return: any(whole, it is part and (it == thing or inside(thing, it)))

  pockets_of(whole): {return: "filter(whole, it is pocket and it is not hidden)"}

  # The first pocket with room for the thing, or else the first.
  pocket_for(thing, whole):
    return: first(pockets_of(whole), has_room_for(it, thing)) or first(pockets_of(whole))

  # Lists what can be seen in or on the parts. The result is true if there is anything.
  describe_parts(whole):
    - let: shown = false
    - for: thing in whole
      if: thing is part and thing is not hidden and describe_contents(thing)
      set: shown
    - return: shown

  # Before a thing is destroyed, leaves beside it all that it and its parts hold.
  spill_contents(whole, place?):
    - for: thing in whole
      then:
        if: thing is part
        spill_contents: thing, place or whole.parent
        else: {move: thing to place or whole.parent}
