# The banner shows the headline and the release, and rules can read them and the blurb.
title: The Tin Whistle
headline: An Interactive Trifle
author: A. Writer
release: 3
blurb: >
  One whistle, and
  one tune.
player: {in: hall}
rooms: {hall: {name: Hall}}
rules: [{instead: sing, say: "{world_blurb} ({world_release})"}]
