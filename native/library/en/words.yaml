# English: its small words, its grammar, and how it speaks of things.

words:
  noise: [the, a, an, some, my, please]
  conjunctions: [and]
  then: [then]
  all: [all, everything, both]
  except: [except, but]
  again: [again, g]
  oops: [oops]
  glue: [of]
  stand_ins: [one, ones]
  locations: [in, on, inside, from]
  fillers: [his, its, their, your, this, that, these, those, another, other, here, there, now, just,
            carefully, closely, gently, quickly, quietly, slowly, softly, loudly, politely, harder, too,
            deeply, firmly, thoroughly, properly, nicely, hard, more, any, anyway, first, instead,
            old, young, little, big, poor, nice, bit, piece, pair, handful, few]
  links: [and, in, on, with, to, for, from, at]
  numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve,
            thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty]
  pronouns: {it: pronoun_it, them: pronoun_them, him: pronoun_him, her: pronoun_her, me: player}

# The words are quoted so that none is taken for a world's thing of that id.
tables:
  words_of_assent: ["y", "yes"]
  words_before_command:
    ["i", "i'd", "i'll", "you", "we", "let's", "lets", "want", "would", "like", "to", "try",
     "attempt", "can", "could", "will", "shall", "should", "need", "maybe", "ok", "okay", "well"]
  words_of_greeting: ["hello", "hi", "hey", "morning", "evening"]
  words_of_thanks: ["thanks", "thank"]
  words_for_floor: ["floor", "ground"]
  words_for_lock: ["lock", "keyhole"]
  words_for_room: ["room", "area", "place", "surroundings", "view", "house", "building"]

player: {name: yourself, nouns: [myself, self]}

directions:
  north: {nouns: [n]}
  northeast: {nouns: [ne, north-east]}
  east: {nouns: [e]}
  southeast: {nouns: [se, south-east]}
  south: {nouns: [s]}
  southwest: {nouns: [sw, south-west]}
  west: {nouns: [w]}
  northwest: {nouns: [nw, north-west]}
  up: {nouns: [u, upstairs]}
  down: {nouns: [d, downstairs]}
  in: {nouns: [inside]}
  out: {nouns: [outside]}

procedures:
  # Chooses a form in {x:is|are}: 1 for the singular, and 2 for the plural or "you". A number past
  # the last form counts round again, so 6, for "I", is the second of two or the third of three.
  agreement(subject):
    first:
      - {if: sort_of(subject) == 'number', return: subject == 1 and 1 or 2}
      - if: sort_of(subject) == 'list'
        return: count(subject) == 1 and agreement(subject[1]) or 2
      - {if: subject == player and world_person != 3, return: 2 if world_person == 2 else 6}
      - return: 2 if subject is plural else 1

  the(thing):
    first:
      - if: thing == player and world_person != 3
        then: {if: world_person == 2, write: you, else: {write: me}}
      - {if: thing is proper or sort_of(thing) != 'entity', write: "{thing}"}
      - write: the {thing}

  a(thing):
    first:
      - {if: thing is proper, write: "{the thing}"}
      - {if: thing.article, write: "{thing.article} {thing}"}
      - {if: thing is plural or thing is uncountable, write: "some {thing}"}
      - {if: "starts_with(thing, ['a', 'e', 'i', 'o', 'u'])", write: "an {thing}"}
      - write: a {thing}

  pronoun_of(thing, forms):
    return: >-
      forms[6 if thing == player and world_person == 1 else 1 if thing == player and world_person == 2
      else 2 if thing is plural else 3 if thing is male else 4 if thing is female else 5]
  they(thing): {return: "pronoun_of(thing, ['you', 'they', 'he', 'she', 'it', 'I'])"}
  them(thing): {return: "pronoun_of(thing, ['you', 'them', 'him', 'her', 'it', 'me'])"}
  their(thing): {return: "pronoun_of(thing, ['your', 'their', 'his', 'her', 'its', 'my'])"}

  ask_missing(slot, verb, things, link):
    - first:
        - {if: slot.direction or slot.place, write: Where}
        - {if: slot.character, write: Whom}
        - write: What
    - write: " do you want to {verb}"
    - {if: things, write: " {the_list things}"}
    - {if: link, write: " {link}"}
    - write: "?"

grammar:
  "look/l": look
  "look/l around": look
  "inventory/inv/i": inventory
  "take inventory": inventory
  "exits": exits
  "wait/z": wait
  "sleep/nap": sleep
  "jump/hop": jump
  "swim": swim
  "sing": sing
  "yes/y": yes
  "no": no

  "<direction>": go
  "go/walk/run/head <direction>": go
  "go/walk/run to <direction>": go
  "go/walk/run/return to <place nearby>": go_to
  "go/walk back to <place>": go_to
  "enter <thing prefer=enterable nearby>": enter
  "get/go/walk/climb/step in/into/inside/through/on/onto <thing prefer=enterable nearby>": enter
  "sit/lie/stand on/in <thing prefer=enterable verb_as_second floor>": enter
  "sit/lie down on/in <thing prefer=enterable verb_as_second floor>": enter
  "board/mount/ride <thing guess=vehicle>": board
  "exit": exit
  "exit <thing nearby>": exit
  "get out": exit
  "get off/up/down": get_up
  "stand": get_up
  "stand up": get_up
  "leave/disembark/dismount": leave
  "leave/disembark/dismount <thing nearby>": leave
  "get/climb/step out of <thing nearby>": leave
  "get/climb/step off <thing>": leave
  "climb/scale <thing nearby>": climb
  "climb/go up/down/over <thing nearby>": climb
  "climb <direction>": go

  "take/get/grab/carry/hold <things loose>": take
  "pick up <things loose>": take
  "pick <things loose> up": take
  "pick <things loose>": take
  "take/get/remove <things loose> from/off <thing>": take_from
  "take/get <things loose> out of <thing>": take_from
  "drop/discard <held things>": drop
  "put/set down <held things>": drop
  "put/set <held things> down": drop
  "put/insert/place/drop <held things> in/into/inside <thing prefer=container>": put_in
  "put/place/drop/hang/set <held things> on/onto <thing prefer=surface floor>": put_on
  "put/place/slide <held> under/beneath <thing>": put_under
  "throw/toss/hurl <held>": throw
  "throw/toss/hurl <held> at/to/against <thing floor>": throw
  "give/offer/hand/feed <held> to <character>": give
  "give/offer/hand/feed <character second> <held>": give
  "show <held> to <character>": show
  "show <character second> <held>": show
  "wear/don <held things prefer=wearable>": wear
  "put on <held things prefer=wearable>": wear
  "put <held things prefer=wearable> on": wear
  "remove/doff <held things prefer=worn>": take_off
  "take off <held things prefer=worn>": take_off
  "take <held things prefer=worn> off": take_off

  "examine/x/inspect/describe <thing nearby>": examine
  "look/l at <thing nearby>": examine
  "look/l <thing nearby>": examine
  "search <thing nearby floor>": search
  "look/l in/inside/into/through <thing>": search
  "look/l under/beneath <thing>": look_under
  "look/l behind <thing>": look_behind
  "read <thing guess=writing>": read
  "listen": listen
  "listen to <thing>": listen
  "smell/sniff": smell
  "smell/sniff <thing>": smell
  "taste/lick <thing>": taste
  "touch/feel/pat/stroke <thing>": touch

  "open <thing guess=openable>": open
  "close/shut <thing guess=open>": close
  "lock <thing prefer=lockable> with <held key>": lock
  "unlock/open <thing prefer=lockable> with <held key>": unlock
  "turn/switch on <thing guess=switchable>": switch_on
  "turn/switch <thing prefer=switchable> on": switch_on
  "turn/switch off <thing guess=switchable>": switch_off
  "turn/switch <thing prefer=switchable> off": switch_off
  "switch <thing prefer=switchable>": switch_on
  "light/ignite <thing>": light
  "light/ignite <thing> with/from <thing prefer=burning>": light
  "extinguish/douse/snuff <thing guess=lit>": extinguish
  "put/blow out <thing guess=lit>": extinguish
  "put/blow <thing prefer=lit> out": extinguish
  "burn <thing>": burn
  "burn <thing> with/in <thing prefer=burning>": burn
  "eat <thing guess=edible>": eat
  "drink/sip <thing guess=drinkable>": drink
  "drink/sip from <thing>": drink
  "drink/sip <text second> from <thing>": drink
  "fill <thing guess=watertight>": fill
  "fill <thing prefer=watertight> with/from/at <thing>": fill
  "pour/empty/spill <held>": pour
  "pour/empty/tip out <held>": pour
  "pour/empty/tip <held> out/away": pour
  "pour <held> back in/into <thing prefer=watertight>": pour
  "pour from <held> in/into/on/onto/over <thing>": pour
  "pour/empty/spill <held> in/into/on/onto/over <thing floor>": pour
  "tie/fasten/attach <thing prefer=rope> to <thing>": tie
  "tie/fasten <thing> with <thing prefer=rope>": tie
  "untie/unfasten <thing guess=tied_to>": untie
  "set/turn <thing prefer=settable> to <number>": set_to
  "set/turn <thing prefer=settable> to <text>": set_to
  "push/press/shove <thing>": push
  "push/move/shove/roll <thing> <direction>": push_to
  "pull/tug/drag <thing>": pull
  "move/shift <thing>": move
  "turn/twist/rotate <thing>": turn
  "raise/lift <thing>": raise
  "lower <thing>": lower
  "rub/polish/clean/wipe <thing>": rub
  "wave": wave
  "wave/shake <held>": wave
  "knock/rap on/at <thing guess=door>": knock
  "knock <thing guess=door>": knock
  "cut/slice/chop <thing>": cut
  "cut/slice/chop <thing> with <held>": cut
  "dig <thing>": dig
  "dig in/up <thing>": dig
  "dig <thing> with <held>": dig
  "dig in/up <thing> with <held>": dig
  "break/smash <thing>": break
  "break/smash <thing> with <held>": break
  "attack/hit/kill/fight/strike/kick <character>": attack
  "attack/hit/kill/fight/strike <character> with <held prefer=weapon>": attack

  "talk/speak to/with <character>": talk
  "talk/greet <character>": talk
  "<character>, hello/hi": talk
  "ask <character> about <text>": ask
  "ask about <text second>": ask
  "ask <character> for <thing>": ask_for
  "tell <character> about <text>": tell
  "tell/ask/order <character> to <order>": order
  "<character>, what/what's/who/who's/where/where's/why/how/when <text>": ask
  "<character>, <order>": order
  "say/answer/reply <text second> to <character>": answer
  "answer <character> <text>": answer
  "say/shout/answer <text>": say
  "wake/rouse <character>": wake
  "wake up <character>": wake
  "wake <character> up": wake
  "follow/chase <character departed>": follow
  "kiss/hug <character>": kiss

  "score": score
  "diagnose": diagnose
  "hint/hints": hint
  "help": help
  "quests/tasks": quests
  "verbose": verbose
  "brief": brief
  "superbrief": superbrief
  "save": save
  "restore/load": restore
  "restart": restart
  "quit/q": quit
