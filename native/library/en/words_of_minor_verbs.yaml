# More English grammar: other ways to put the main commands, and the minor verbs. This file is read
# after words.yaml, so its lines are tried after that file's.

grammar:
  "look/l/peer/gaze/stare/glance/face <direction>": look_toward
  "look/l/peer/gaze/stare/glance to/towards/toward <direction>": look_toward
  "look/l/peer on/onto/over/among/between <thing floor>": search
  "look/l/peer around/round <thing nearby>": examine
  "look/l/peer/gaze/stare out/up/down/across/along <thing>": examine
  "look/l/peer/gaze/stare out/up/down/across/over at/to/into/over <thing nearby>": examine
  "look/l/peer/gaze/stare out of <thing>": examine
  "look/l/peer underneath/below <thing>": look_under
  "search/feel/reach/check/peer/peek under/beneath/underneath <thing>": look_under
  "search/feel/reach/check/peer/peek behind <thing>": look_behind
  "search/feel/reach/peer/peek/rummage in/inside/into/through/among <thing>": search
  "rummage/explore/frisk <thing nearby>": search
  "explore/survey/scan/observe": look
  "see/watch/view/check/study/observe/regard/scan/admire/appreciate/review/analyze/analyse <thing nearby>": examine
  "peer/gaze/stare/glance/peek at <thing>": examine
  "look/l at <thing> through/with <thing>": examine
  "what/who is/are <thing>": examine
  "what's/who's <thing>": examine
  "look/l/peer closer at <thing>": examine
  "take/have look at <thing>": examine
  "take/have look": look
  "take/have look around/round": look
  "look/l about/round": look
  "search/feel/grope around": look
  "check out <thing>": examine
  "check inventory": inventory
  "hear <thing>": listen
  "listen at <thing>": listen
  "breathe/inhale": smell
  "list exits": exits
  "map": exits

  "wait/z <number repeats>": wait
  "wait/z <number repeats> turn/turns/minute/minutes": wait
  "wait/z for <number repeats> turn/turns/minute/minutes": wait
  "wait for/until <text>": wait
  "wait while/awhile/moment/longer": wait
  "stay/stop/pause": wait
  "go to sleep": sleep
  "dream/doze/snooze": sleep
  "rest/relax/repose/stretch/yawn": rest
  "sit/lie down": rest
  "take/have rest/nap/seat": rest
  "hum/chant/recite": sing
  "sing/hum/chant/recite <text>": sing
  "leap/skip/bounce": jump
  "jump/hop/leap/bounce in/into/on/onto/through <thing prefer=enterable verb_as_second>": jump
  "jump/hop/leap off/over/from/across/down <thing>": jump
  "jump/hop/leap off/down/up": jump
  "swim/wade <direction>": swim
  "dive/wade/paddle/bathe/float/splash": swim
  "dive/wade in": swim
  "go swimming/paddling": swim
  "swim/dive/wade/paddle/bathe in/into/across/to <thing>": swim

  "back/retreat/return": go_back
  "go/walk/run/head/turn back": go_back
  "left/right/forward/forwards/ahead/fore/aft/port/starboard": go_relative
  "go/walk/run/head/turn left/right/forward/forwards/ahead/around/round": go_relative
  "crawl/sneak/creep/travel/drive/row/sail/paddle/steer/ride/move/step/get/continue/proceed <direction>": go
  "go/walk/run/head/climb back <direction>": go
  "keep going <direction>": go
  "visit/approach <place nearby>": go_to
  "go/walk/run/head/travel towards/toward <place nearby>": go_to
  "head/travel/move to <place nearby>": go_to
  "go/walk <place nearby>": go_to
  "cross <thing nearby>": enter
  "crawl/sneak/creep/squeeze in/into/through/under/between <thing prefer=enterable nearby>": enter
  "drive/row/sail/steer <thing guess=vehicle>": board
  "sit/lie at/upon <thing prefer=enterable verb_as_second>": enter
  "rest/perch/kneel on/against <thing prefer=enterable verb_as_second>": enter
  "lean on/against <thing>": rest
  "descend/ascend <thing>": climb
  "descend": go_down
  "ascend": go_up
  "escape/flee": exit
  "run/go/walk/back away/off": exit
  "walk/run/head/crawl up/down/along/across <thing nearby>": climb
  "get/climb/go down on/onto/to/into <thing prefer=enterable nearby>": enter
  "come with/after <character departed>": follow
  "land": leave
  "go/step/get ashore": leave
  "go/step/get/climb/hop aboard <thing guess=vehicle>": board
  "fly": fly
  "fly <text>": fly

  "steal/borrow/seize/snatch/catch/fetch/collect/gather/keep/wield/extract <things loose>": take
  "steal/seize/snatch/fetch/extract/pull/grab <things loose> from/off <thing>": take_from
  "take/get/pull out <things loose>": take
  "take/get/pull <things loose> out": take
  "release/dump/lay <held things>": drop
  "put <held things> back/away": drop
  "put/leave <held things> back on/onto <thing prefer=surface floor>": put_on
  "put/leave <held things> back in/into <thing prefer=container>": put_in
  "leave <held things> on <thing prefer=surface floor>": put_on
  "leave <held things> in <thing prefer=container>": put_in
  "give/hand <held> back/over to <character>": give
  "give/hand back/over <held> to <character>": give
  "give/hand <character second> back <held>": give
  "let go of <held things>": drop
  "throw away <held things>": drop
  "throw <held things> away": drop
  "throw/toss/hurl <held> in/into/on/onto/over/off/down/through/out <thing floor>": throw
  "stick/stuff/stow/hide/dip/plant/wedge/load <held things> in/into/inside <thing prefer=container>": put_in
  "lay/stick/lean/rest <held things> on/onto/against <thing prefer=surface>": put_on
  "put/place/hang/drape <held things> over/around/round <thing prefer=surface>": put_on
  "feed <character second> with <held>": give
  "bribe/pay <character second> with <held>": give
  "return/trade/sell/pass/lend <held> to <character>": give
  "try on <held things prefer=wearable>": wear
  "try <held things prefer=wearable> on": wear
  "unwrap/unzip/unfold/unroll/uncover <thing prefer=openable>": open
  "open up <thing prefer=openable>": open
  "push/pull/slide/swing <thing prefer=openable> open": open
  "push/pull/slide/swing open <thing prefer=openable>": open
  "push/pull/slide/swing/slam <thing prefer=open> shut/closed": close
  "slam <thing prefer=open>": close
  "fill up <thing guess=watertight>": fill
  "fill up <thing prefer=watertight> with/from/at <thing>": fill
  "light up <thing>": light
  "set <thing> alight": burn
  "shut off <thing guess=switchable>": switch_off
  "eat up <thing guess=edible>": eat
  "unlock <thing prefer=lockable> using <held key>": unlock
  "activate/start <thing guess=switchable>": switch_on
  "deactivate/stop <thing guess=switchable>": switch_off
  "bite/chew/nibble <thing>": taste
  "swallow/consume/devour <thing guess=edible>": eat
  "refill <thing guess=watertight>": fill
  "refill <thing prefer=watertight> with/from/at <thing>": fill
  "tie/fasten/moor up <thing prefer=rope> to <thing>": tie
  "tie/fasten <thing prefer=rope> up to <thing>": tie
  "tie/fasten/moor/bind/loop <thing prefer=rope> to/on/onto/around/round/over <thing>": tie
  "untie/unfasten <thing prefer=tied_to> from <thing>": untie
  "adjust/tune/dial <thing prefer=settable> to <number>": set_to
  "adjust/tune/dial <thing prefer=settable> to <text>": set_to
  "pet/caress/cuddle/tickle/scratch/poke/prod/tap/squeeze/pinch <thing>": touch
  "reach for <thing>": touch
  "reach <thing>": touch
  "click/nudge <thing>": push
  "push/press on/against <thing>": push
  "push/shove/knock <thing> into/off/onto/towards <thing>": push
  "pull/tug on/at <thing>": pull
  "yank/haul <thing>": pull
  "pull/push/move/drag/slide <thing> away/aside/back/over": move
  "knock/push/tip over/down <thing>": push
  "knock/tip <thing> over/down": push
  "bang/pound on/at <thing guess=door>": knock
  "spin/flip/screw/unscrew/wind/crank/invert <thing>": turn
  "turn/flip over <thing>": turn
  "turn/flip <thing> over": turn
  "lift/raise up <thing>": raise
  "rock/tip/tilt/slide/roll/jiggle <thing>": move
  "wash/scrub/brush/dust/sweep/mop/shine/dry <thing>": rub
  "rub/polish/clean/wipe/wash/scrub/brush <thing> with <held>": rub
  "swing/brandish/flash <held>": wave
  "wave at/to <thing second>": wave
  "tear/rip/crush/crack/snap/destroy/wreck <thing>": break
  "break/smash/tear/kick open/down/up <thing>": break
  "break/smash/tear/kick <thing> open/down/up": break
  "break/smash <thing> open with <held>": break
  "saw/carve/shave <thing>": cut
  "saw/carve/shave <thing> with <held>": cut
  "dig through/among <thing>": search
  "dig with <held second>": dig
  "punch/slap/smack/stab/assail/assault/beat/whip/bash/murder/slay/claw <character>": attack
  "punch/slap/smack/stab/assail/assault/beat/whip/bash/murder/slay <character> with <held prefer=weapon>": attack
  "embrace <character>": kiss

  "good morning/afternoon/evening/night/day": greet
  "good morning/afternoon/evening/night/day <character>": talk
  "hello/hi/hey/greetings/bye/goodbye": greet
  "hello/hi/hey/bye/goodbye/question/interview/address/parley <character>": talk
  "hello/hi/hey, <character>": talk
  "help/assist <character>": talk
  "chat/parley to/with <character>": talk
  "talk/speak/chat to/with <character> about <text>": ask
  "question/interview <character> about <text>": ask
  "ask <character> for <text otherwise>": ask
  "ask <character> what/who/where/why/how/when/if/whether <text>": ask
  "ask for <text second>": ask
  "whisper/yell/scream/shout <text second> to/at <character>": answer
  "whisper/yell/scream <text>": say
  "shout/scream/yell/howl/roar/growl/groan/bark/meow/squawk/hiss/bleat/whistle/curse/swear/damn": shout
  "shout/scream/yell/howl/roar/growl/bark/hiss/whistle/curse/swear at/to <thing>": shout
  "cry/weep/sigh/laugh/smile/grin/frown/nod/shrug/wink/bow/salute/clap/applaud/cough/sneeze/spit/panic/apologize/apologise/sorry": gesture
  "laugh/smile/grin/frown/nod/wink/bow/spit/apologize/apologise at/to <thing>": gesture
  "insult/mock/taunt/scare/threaten/shoo/salute/comfort/frighten <character>": gesture
  "scare/shoo/frighten/chase <character> away/off": gesture
  "scare/shoo/frighten/chase away/off <character>": gesture
  "wave hello/goodbye": wave
  "thank/thanks": thank
  "thank you": thank
  "thank/thanks <character>": thank
  "call/phone/dial/summon <text>": call
  "topics": list_topics

  "use/operate/apply/try <thing>": use
  "use/apply/try <thing> on/with/in/at <thing>": use
  "find/seek/locate <thing>": seek
  "find/seek/locate <text otherwise>": seek
  "look/search for <text second> in <thing prefer=writing>": consult
  "look/search/hunt for <thing>": seek
  "look/search/hunt for <text otherwise>": seek
  "where is/are <thing>": seek
  "where is/are <text otherwise>": seek
  "where's <thing>": seek
  "where's <text otherwise>": seek
  "where am i": look
  "consult <thing guess=writing> about/on <text>": consult
  "consult <thing>": read
  "look up <text second> in <thing prefer=writing>": consult
  "read about <text second> in <thing prefer=writing>": consult
  "buy/purchase <thing>": buy
  "buy/purchase <text otherwise>": buy
  "trade/swap/exchange <held> for <text>": sell
  "sell/trade/haggle/bid <thing>": sell
  "sell/trade/haggle/bid <text>": sell
  "pay/bribe": pay
  "pay/bribe <text>": pay
  "ring <thing>": ring
  "blow <thing>": blow
  "blow <thing> at <thing>": blow
  "blow on/in/into <thing>": blow
  "point/aim at/to <thing>": point
  "point/aim/shine <thing second> at/to/on/into <thing>": point
  "point <direction>": point
  "play": play
  "play <thing>": play
  "play with <thing>": play
  "shoot/fire/zap/blast <thing>": shoot
  "shoot/fire at <thing>": shoot
  "shoot/zap/blast <thing> with <held>": shoot
  "shoot/fire <held second> at <thing>": shoot
  "pry/prise/prize/force/lever/jimmy <thing>": pry
  "pry/prise/prize/force/lever/jimmy open <thing>": pry
  "pry/prise/prize/force/lever/jimmy <thing> open": pry
  "pry/prise/prize/force/lever/jimmy <thing> with <held>": pry
  "fix/repair/mend <thing>": repair
  "fix/repair/mend <thing> with <held>": repair
  "connect/plug/link/join/combine/hook/tape/glue <thing> to/into/in/with/onto <thing>": connect
  "plug in <thing>": connect
  "plug <thing> in": connect
  "disconnect/unplug/unlink/detach <thing>": disconnect
  "disconnect/unplug/unlink/detach <thing> from <thing>": disconnect
  "write/draw/scribble/sketch on/in <thing second>": write_on
  "write/draw/scribble/sketch/note/sign <text> on/in <thing>": write_on
  "write/draw/scribble/sketch/note/sign <text>": write_on
  "type <text> on/in/into <thing>": type_in
  "type <text>": type_in
  "count <thing>": count_up
  "think/ponder/concentrate/focus/meditate/remember/recall/consider/wonder/wish": think
  "think/ponder/concentrate/focus/meditate/remember/recall/consider/wonder/wish/imagine/guess/memorize/memorise <text>": think
  "pray/worship": pray
  "pray/worship <text>": pray
  "dance": dance
  "dance with <thing>": dance
  "hide": hide
  "hide in/under/behind/inside <thing prefer=enterable>": hide

  "fold/bend/peel/flush/inflate/deflate/pump/spray/squirt/water/plant/bury/melt/cook/smoke/paint/color/colour/dye/cover/wrap/stamp/sharpen/oil/grease/comb/grind/stir/milk/juggle/measure/weigh/copy/erase/reset/change/block/heal/record/photograph/hide/sort/warm/rescue/free/bandage/skim/bounce/boil/tidy <thing verb_as_second>": tinker
  "spray/squirt/water/paint/color/colour/cover/wrap/sharpen/oil/block/inflate/photograph <thing> with <held>": tinker
  "dodge/duck/crouch/kneel/crawl/parry/fish/cook/smoke/undress/change/shower/wash/cast/spell/learn/research": do_otherwise
  "make/build/create/cast/spell/learn/research/count/cook/propose/become/be/explain/report/dodge/avoid <text>": do_otherwise

  "about/credits/info/author/version": about
  "commands/verbs/instructions": help
  "status/stats/full/fullscore/points": score
  "full score": score
  "health": diagnose
  "goals/objectives": quests
  "clue/clues": hint
  "time": tell_time
  "what time is it": tell_time
  "what is time": tell_time
  "what/what's/who/who's/where/why/how/when/which/is/are/am/does <text>": wonder
