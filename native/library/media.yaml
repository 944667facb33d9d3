# Pictures and music. A frontend's questions are answered by these procedures, between turns.

properties:
  picture: {type: picture, about: What is shown of it}
  music: {type: audio, about: "What plays while the player is here; false for silence"}

procedures:
  picture_in_view():
    return: >-
      (talking_to and visible(talking_to) and talking_to.picture)
      or (has_light() and enclosure(player).picture)

  music_here(): {return: "here.region.music if sort_of(here.music) == 'none' else here.music"}
