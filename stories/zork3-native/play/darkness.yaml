# The grues are thickest in the two dark places south of the lake.
traits:
  grue_lair: {}

rooms:
  dark_place_1: {traits: [grue_lair]}
  dark_place_2: {traits: [grue_lair]}

procedures:
  describe_darkness:
    - say: "{pitch_black}{grue_warning if not sprayed}"
    - {if: here == dark_place_2, tell: glimmer_to_east}

  lost_in_dark: {die: walked_into_den if here is grue_lair else walked_into_grue}

  caught_in_dark:
    first:
      - {if: here is grue_lair, die: mobbed_by_grues}
      - {write: "{grue_attack}{grue_room}", die: grue_attack_end}
