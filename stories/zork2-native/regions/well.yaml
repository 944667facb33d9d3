# The riddle, and the well beyond it, whose bucket rises while there is water in it.
flags: [bucket_raised, bucket_dried]

rooms:
  riddle_room:
    view: "{riddle_room_view}{open_word if riddle_door is open else closed_word}{riddle}"
    rules:
      - instead: [answer, say]
        as: holder
        when: riddle_door is not open
        do:
          - if: "'well' in [next_words[1], next_words[2]]"
            tell: riddle_solved
            award: 5
            set: riddle_door.open
            else: {tell: riddle_failed}
          - drop_line

things:
  riddle_door:
    rules:
      - {instead: open, tell: self is open and riddle_door_open or riddle_door_shut}
      - {instead: close, tell: self is open and riddle_door_heavy or riddle_door_closed}

  mentioned_riddle:
    rules:
      - {instead: examine, tell: examine_riddle}

  well:
    rules:
      - instead: [throw, put, drop]
        when: noun is portable
        tell: down_the_well
        move_first: noun to well_bottom
      - {instead: [climb, climb_up, climb_down], tell: climb_well}

  top_etchings:
    rules:
      - {instead: [examine, read], tell: top_etchings_text}

  bottom_etchings:
    rules:
      - {instead: [examine, read], tell: bottom_etchings_text}

  wish:
    rules:
      - instead: make
        when: room_of(actor) == well_bottom and coin in well_bottom
        tell: wish_granted
        remove: coin
      - {instead: make, tell: wish_unheard}

  bucket:
    rules:
      - {instead: burn, as: [holder, noun, second], when: noun == self, tell: burn_bucket}
      - {instead: kick, as: [holder, noun], die: kick_bucket}
      - instead: [drop, put]
        as: second
        when: noun == water and self in well_bottom and player not in self
        tell: bucket_leaves
        do: [{move_first: self to well_top}, {move_first: water to self}]
        set: bucket_raised
        start: drying_timer after 100
      - on: turn_end
        first:
          - if: water in self and not bucket_raised
            do: [{tell: bucket_rises}, newline]
            set: bucket_raised, not bucket_dried
            travel: well_top
            start: drying_timer after 100
          - if: water not in self and bucket_raised
            do: [{tell: bucket_dried and bucket_dries or bucket_sinks}, newline]
            set: not bucket_raised
            travel: well_bottom

  drying_timer:
    kind: timer
    rules:
      - {on: due, when: water in bucket, set: bucket_dried, remove: water, then: continue}

actions:
  wish: {execute: {try: make wish}}

  take:
    rules:
      - instead: take
        when: noun in bucket and actor not in bucket and (not second or second == bucket)
        tell: deep_in_bucket
