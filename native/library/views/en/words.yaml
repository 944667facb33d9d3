texts:
  things_afar(room, things): Over in {the room} {they player} {~can} see {list things}.
  view_empty(room): There {~is} nothing of note to be seen in {the room}.
  view_dark(room): It {~is} too dark in {the room} to see anything.
  leaving_afar(who, room, way): Over in {the room}, {the who} {who:goes|go} {way}.
  arriving_afar(who): Over in {the room_of(who)}, {the who} {who:arrives|arrive}.
