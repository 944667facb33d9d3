# The Scenic Vista, whose table shows four places in turn, and sends whoever touches it there for
# three turns.
variables:
  channel: 1

tables:
  views:
    - {room: timber_room, numeral: numeral_1, picture: picture_1}
    - {room: room_8, numeral: numeral_2, picture: picture_2}
    - {room: damp_passage, numeral: numeral_3, picture: picture_3}
    - {room: altar_room, numeral: numeral_4, picture: picture_4}

texts:
  reading: "{views[channel].numeral}{quote_stop}"

rooms:
  vista: {description: "{vista_view}{reading}"}
  altar_room: {rules: [{on: enter, die: sacrificed}]}

things:
  indicator: {rules: [{instead: [examine, read], say: "{indicator_reads}{reading}"}]}

  viewing_table:
    rules:
      - instead: rub
        do:
          - {earn: self, tell: transported, then: newline}
          - start: visit_timer after 3
          - travel: views[channel].room
      - instead: [examine, look_inside]
        do: [{tell: picture_forms}, {tell: "views[channel].picture"}, {tell: picture_fades}]

  channel_timer:
    kind: timer
    rules:
      - on: due
        set: channel = channel % 4 + 1, self.remaining = 4
        first:
          - {if: here == vista, say: "{indicator_changes}{reading}"}
          - continue

  visit_timer:
    kind: timer
    rules:
      - {on: due, tell: back_at_vista, travel: "vista, true"}

procedures:
  travelling_light: {return: "not any(children(player), weight(it) > 4)"}
