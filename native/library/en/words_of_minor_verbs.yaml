# More English grammar: other ways to put the main commands, and the minor verbs. This file is read
# after words.yaml, so its lines are tried after that file's.

grammar:
  "look/l/peer/gaze/stare/glance/face <direction>": look_toward
  "look/l/peer/gaze/stare/glance to/towards/toward <direction>": look_toward
  "look/l/peer on/onto/over/among/around/round <thing>": search
  "look/l/peer/gaze/stare out/up/down/across <thing>": examine
  "look/l/peer/gaze/stare out of <thing>": examine
  "look/l/peer underneath/below <thing>": look_under
  "search/feel/reach/check/peer/peek under/beneath/underneath <thing>": look_under
  "search/feel/reach/check/peer/peek behind <thing>": look_behind
  "search/feel/reach/peer/peek/rummage in/inside/into/through/among <thing>": search
  "rummage/explore <thing>": search
  "explore/survey/scan/observe": look
  "see/watch/view/check/study/observe/regard/scan/admire/appreciate/review/analyze/analyse <thing nearby>": examine
  "peer/gaze/stare/glance/peek at <thing>": examine
  "look/l at <thing> through/with <thing>": examine
  "what/who is/are <thing>": examine
  "hear <thing>": listen
  "listen at <thing>": listen
  "breathe/inhale": smell
  "list exits": exits
  "map": exits

  "wait/z <number repeats>": wait
  "wait/z <number repeats> turn/turns/minute/minutes": wait
  "wait/z for <number repeats> turn/turns/minute/minutes": wait
  "wait for/until <text>": wait
  "stay/stop/pause": wait
  "go to sleep": sleep
  "dream/doze/snooze": sleep
  "rest/relax/repose/stretch/yawn": rest
  "hum/chant/recite": sing
  "sing/hum/chant/recite <text>": sing
  "leap/skip": jump
  "jump/hop/leap in/into/on/onto/through <thing prefer=enterable>": enter
  "jump/hop/leap off/over/from/across <thing>": jump
  "dive/wade/paddle/bathe/float": swim
  "swim/dive/wade/paddle/bathe in/into/across/to <thing>": swim

  "back/retreat/return": go_back
  "go/walk/run/head/turn back": go_back
  "left/right/forward/forwards/ahead/fore/aft/port/starboard": go_relative
  "go/walk/run/head/turn left/right/forward/forwards/ahead/around/round": go_relative
  "crawl/sneak/creep/travel/drive/row/sail/paddle/steer/ride/swim/move/step <direction>": go
  "visit/approach <place nearby>": go_to
  "go/walk/run/head/travel towards/toward <place nearby>": go_to
  "head/travel/move to <place nearby>": go_to
  "go/walk <place nearby>": go_to
  "cross <thing nearby>": enter
  "crawl/sneak/creep/squeeze in/into/through/under <thing prefer=enterable nearby>": enter
  "drive/row/sail/steer <thing guess=vehicle>": board
  "sit <thing prefer=enterable verb_as_second>": enter
  "sit/lie at/upon <thing prefer=enterable verb_as_second>": enter
  "rest/lean/perch/kneel on/against <thing prefer=enterable verb_as_second>": enter
  "descend/ascend <thing>": climb
  "descend": go_down
  "ascend": go_up
  "escape/flee": exit
  "fly": fly
  "fly <text>": fly

  "steal/borrow/seize/snatch/catch/fetch/collect/gather/keep/wield/extract <things loose>": take
  "steal/seize/snatch/fetch/extract/pull/grab <things loose> from/off <thing>": take_from
  "take/get/pull out <things loose>": take
  "take/get/pull <things loose> out": take
  "release/dump/lay <held things>": drop
  "let go of <held things>": drop
  "throw away <held things>": drop
  "throw <held things> away": drop
  "throw/toss/hurl <held> in/into/on/onto/over/off/down/through/out <thing>": throw
  "stick/stuff/stow/hide/dip/plant/wedge/load <held things> in/into/inside <thing prefer=container>": put_in
  "lay/stick/lean/rest <held things> on/onto/against <thing prefer=surface>": put_on
  "feed <character second> with <held>": give
  "bribe/pay <character second> with <held>": give
  "return/trade/sell/pass/lend <held> to <character>": give
  "try on <held things prefer=wearable>": wear
  "try <held things prefer=wearable> on": wear
  "unwrap/unzip/unfold/unroll/uncover <thing prefer=openable>": open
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
  "pull/tug on/at <thing>": pull
  "yank <thing>": pull
  "spin/flip/screw/unscrew/wind/crank/invert <thing>": turn
  "turn/flip over <thing>": turn
  "turn/flip <thing> over": turn
  "lift/raise up <thing>": raise
  "rock/tip/tilt/slide/roll/jiggle <thing>": move
  "wash/scrub/brush/dust/sweep/mop/shine/dry <thing>": rub
  "rub/polish/clean/wipe/wash/scrub/brush <thing> with <held>": rub
  "swing/brandish/flash <held>": wave
  "wave at/to <thing>": gesture
  "tear/rip/crush/crack/snap/destroy/wreck <thing>": break
  "saw/carve/shave <thing>": cut
  "saw/carve/shave <thing> with <held>": cut
  "dig with <held>": do_otherwise
  "punch/slap/smack/stab/assail/assault/beat/whip/bash/murder/slay/claw <character>": attack
  "punch/slap/smack/stab/assail/assault/beat/whip/bash/murder/slay <character> with <held prefer=weapon>": attack
  "embrace <character>": kiss

  "hello/hi/hey/greetings/bye/goodbye": greet
  "hello/hi/hey/bye/goodbye/question/interview/address/parley <character>": talk
  "hello/hi/hey, <character>": talk
  "help/assist <character>": talk
  "chat/parley to/with <character>": talk
  "talk/speak/chat to/with <character> about <text>": ask
  "question/interview <character> about <text>": ask
  "whisper/yell/scream/shout <text second> to/at <character>": answer
  "whisper/yell/scream <text>": say
  "shout/scream/yell/howl/roar/growl/groan/bark/meow/squawk/hiss/bleat/whistle/curse/swear/damn": shout
  "shout/scream/yell/howl/roar/growl/bark/hiss/whistle/curse/swear at/to <thing>": shout
  "cry/weep/sigh/laugh/smile/grin/frown/nod/shrug/wink/bow/salute/clap/applaud/cough/sneeze/spit/panic/apologize/apologise/sorry": gesture
  "laugh/smile/grin/frown/nod/wink/bow/spit/apologize/apologise at/to <thing>": gesture
  "insult/mock/taunt/scare/threaten/shoo/salute/comfort <character>": gesture
  "thank/thanks": thank
  "thank you": thank
  "thank <character>": thank
  "call/phone/dial/summon <text>": call
  "topics": list_topics

  "use/operate/apply/try <thing>": use
  "use/apply/try <thing> on/with/in/at <thing>": use
  "find/seek/locate <thing>": seek
  "find/seek/locate <text>": seek
  "look/search/hunt for <thing>": seek
  "look/search/hunt for <text>": seek
  "where is/are <thing>": seek
  "where is/are <text>": seek
  "where am i": look
  "consult <thing guess=writing> about/on <text>": consult
  "consult <thing>": read
  "look up <text second> in <thing prefer=writing>": consult
  "read about <text second> in <thing prefer=writing>": consult
  "buy/purchase <thing>": buy
  "buy/purchase <text>": buy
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

  "fold/bend/peel/flush/inflate/deflate/pump/spray/squirt/water/plant/bury/melt/cook/smoke/paint/color/colour/dye/cover/wrap/stamp/sharpen/oil/grease/comb/grind/stir/milk/juggle/measure/weigh/copy/erase/reset/change/block/heal/record/photograph/hide/sort/warm/rescue/free <thing verb_as_second>": tinker
  "spray/squirt/water/paint/color/colour/cover/wrap/sharpen/oil/block/inflate/photograph <thing> with <held>": tinker
  "dodge/duck/crouch/kneel/crawl/parry/fish/cook/smoke/undress/change/shower/wash/cast/spell/learn/research": do_otherwise
  "make/build/create/cast/spell/learn/research/count/cook/propose/become/be/explain/report <text>": do_otherwise

  "about/credits/info/author/version": about
  "commands/verbs/instructions": help
  "status/stats/full/fullscore/points": score
  "full score": score
  "health": diagnose
  "goals/objectives": quests
  "clue/clues": hint
  "time": tell_time
  "what time is it": tell_time
