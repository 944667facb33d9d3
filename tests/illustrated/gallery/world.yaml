# A world with pictures, sounds and things to click. support/gallery.cpp makes its media files.
edition: 2
id: gallery
ifid: 5D2A6C1E-0000-4000-8000-0000000000AA
title: The Gallery
author: A & B
headline: An Interactive Viewing
release: 3
blurb: |
  Three rooms.

  One <bell>.
cover: art/green.png
uses: [./chimes]

pictures:
  hall: {file: art/red.png, alt: A red hall.}
  portrait: {file: art/green.png, alt: A green face.}

sounds:
  waltz: {file: art/waltz.aiff, alt: A slow waltz.}

player: {in: hall}

regions:
  house: {music: waltz}

rooms:
  hall:
    name: Hall
    region: house
    picture: hall
    description: A portrait hangs over the oak chest. The cellar is down, and a study is north.
    exits: {north: study, down: cellar, west: {to: study, when: false}}
  study: {name: Study, region: house, description: Quiet., exits: {south: hall}}
  cellar: {name: Cellar, region: house, music: false, picture: hall, traits: dark, exits: {up: hall}}

things:
  portrait: {in: hall, traits: scenery, picture: portrait, description: She is green.}
  chest: {name: oak chest, in: hall, traits: [scenery, container, openable]}
  key: {name: key, adjectives: iron, in: player}
  spare: {name: brass key, in: player}
  dial: {in: study, traits: [fixed, settable], clicks: [set dial to 7]}
  bell:
    name: brass bell
    in: hall
    rules:
      - {instead: [ring, push], play_sound: chime, say: Ding., show_picture: portrait}
      - {instead: rub, play_sound: chime, set: score = 1 / 0}

characters:
  curator:
    in: study
    picture: portrait
    greeting: '"Yes?"'
    menu:
      - {option: Ask the way, say: '"Mind the attic."'}
      - {option: Say goodbye, last: true, say: '"Goodbye."'}
    topics:
      - {words: [loft, attic], say: '"The password is swordfish."'}
