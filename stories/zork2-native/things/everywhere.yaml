# What can be spoken of in any room.
things:
  footpad:
    rules:
      - {instead: examine, tell: examine_footpad}

  compass:
    rules:
      - {instead: find, tell: find_compass}
      - {instead: [drop, throw, throw_overboard], tell: drop_compass}
      - {instead: examine, tell: examine_compass}
      - {instead: read, tell: read_compass}
      - {instead: any, tell: compass_otherwise}

procedures:
  # The creatures that take no orders leave the rest of the line unheard.
  end_speech: {if: "doing(tell, reply)", then: drop_line}
