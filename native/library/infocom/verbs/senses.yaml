# Looking at things, and into them.
procedures:
  look_into:
    first:
      - {if: noun is door and noun is open, tell: door_stands_open}
      - {if: noun is door, tell: is_closed(noun)}
      - {if: noun is not container, tell: has_no_inside}
      - {if: noun is alive, tell: look_in_person}
      - {if: not see_inside(noun), tell: is_closed(noun)}
      - {if: "not list_contents(noun, 0)", tell: is_empty}

actions:
  examine:
    execute:
      first:
        - {if: noun.writing, tell: noun.writing}
        - {if: noun is container or noun is door, then: look_into}
        - tell: unremarkable

  look_inside: {execute: look_into}

  look_on:
    execute:
      if: noun is surface
      try: look_inside noun
      else: {tell: look_on_reply}

  read:
    rules:
      - {instead: read, when: not light, tell: read_in_dark}
      - {instead: read, when: second and second is not transparent, tell: read_through}
    execute: {tell: noun is readable and noun.writing or cannot_read}

  read_page: {execute: {try: read noun}}

  find:
    execute:
      - let: holder = noun.parent
      - first:
          - {if: "noun in [hands, lungs]", tell: find_body_part}
          - {if: noun == me, tell: find_self}
          - {if: holder == everywhere, tell: find_yourself}
          - {if: holder == actor, tell: find_held}
          - {if: holder == here or noun in here.shares or noun in here.mentions, tell: find_here}
          - {if: holder is alive, tell: find_with(holder)}
          - {if: holder is surface, tell: find_on(holder)}
          - {if: holder is container, tell: find_in(holder)}
          - tell: find_nowhere

  count: {execute: {tell: noun == blessings and count_blessings or count_reply}}
  listen: {execute: {tell: listen_reply}}
  look_behind: {execute: {tell: look_behind_reply}}
  look_under: {execute: {tell: look_under_reply}}
  search: {execute: {tell: search_reply}}
  smell: {execute: {tell: smell_reply}}
