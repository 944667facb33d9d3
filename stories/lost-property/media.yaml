# The pictures and sounds, and the commands that a player with only a mouse could not otherwise give.
# The build makes the folder `media` from the drawings and scores in `art`.
cover: media/cover.png

pictures:
  office: {file: media/office.png, alt: A green lamp shines on an open ledger and a brass bell.}
  shelves:
    file: media/shelves.png
    alt: Shelves of hats and cases, and a wardrobe with light behind it.
  concourse: {file: media/concourse.png, alt: A great lit clock hangs over an empty marble floor.}
  platform:
    file: media/platform.png
    alt: One bench under one lamp, and rails running off under the moon.
  clock_room: {file: media/clock_room.png, alt: A brass wheel among glowing clock faces.}
  stair: {file: media/stair.png, alt: A spiral stair goes down through the layers of the earth.}
  sorting_hall:
    file: media/sorting_hall.png
    alt: Brass chutes hang like organ pipes round a tall window.
  glove_gallery:
    file: media/glove_gallery.png
    alt: Gloves wave from dark drifts, beside two enormous cushions.
  sofa:
    file: media/sofa.png
    alt: A tiny clerk wades through fluff, among springs as tall as trees.
  key_cellar:
    file: media/key_cellar.png
    alt: Keys hang from the vaults over a doormat, a flowerpot and a coat.
  navigation:
    file: media/navigation.png
    alt: A stack of rolled-up roads, a bin of arrows, and a very high shelf.
  kennels:
    file: media/kennels.png
    alt: Red eyes glare from rows of cages. One has its bars bent open.
  weigh_house:
    file: media/weigh_house.png
    alt: Iron weights and a pair of scales, beside the gate of a lift.
  lift: {file: media/lift.png, alt: A lit cage hangs in a brick shaft.}
  jetty: {file: media/jetty.png, alt: "A lantern burns at the end of a jetty, over black water."}
  shallows: {file: media/shallows.png, alt: "A clerk floats in an umbrella, under a yawning moon."}
  deeps: {file: media/deeps.png, alt: The umbrella is a speck of light on a wide dark lake.}
  island: {file: media/island.png, alt: "Sheep cover the hills, and one is jumping a stile."}
  landing: {file: media/landing.png, alt: White steps climb out of the lake towards the dawn.}
  city:
    file: media/city.png
    alt: A palace on a temple on an aqueduct, with a fountain in front.
  library:
    file: media/library.png
    alt: Walls of books behind velvet ropes, and a bin by the window.
  country_halt:
    file: media/country_halt.png
    alt: A wooden halt and a signal, among green hills.
  cutting: {file: media/cutting.png, alt: A small green engine puffs between steep banks.}
  viaduct: {file: media/viaduct.png, alt: The engine crosses a tall red viaduct at sunset.}
  terminus: {file: media/terminus.png, alt: The rails end at two buffers and a tub of geraniums.}
  fog: {file: media/fog.png, alt: "A faint figure with a lamp, in bands of white fog."}
  allotments:
    file: media/allotments.png
    alt: Small airships grow on stalks, behind a row of cabbages.
  tongue: {file: media/tongue.png, alt: A glowing letter E floats off the end of a pink headland.}
  registry: {file: media/registry.png, alt: A brown counter in front of a round steel door.}
  vault:
    file: media/vault.png
    alt: A dial on a pedestal, before a wall of drawers that leak gold light.
  larkin: {file: media/larkin.png, alt: An old lady in pearls and a feathered hat.}
  porter: {file: media/porter.png, alt: A tin porter with a painted moustache touches his cap.}
  temper: {file: media/temper.png, alt: "A round red beast with tusks, scowling."}
  cat: {file: media/cat.png, alt: A ginger tabby with a white bib.}
  peep:
    file: media/peep.png
    alt: A shepherdess in a pink bonnet, with a pipe and one red mitten.
  finch: {file: media/finch.png, alt: An old doctor with a carnation and very large ears.}
  registrar: {file: media/registrar.png, alt: "A stern woman in a peaked cap, holding a ruler."}
  hour:
    file: media/hour.png
    alt: A golden globe, showing half past one, floats above two hands.
  reunion:
    file: media/reunion.png
    alt: A young couple stand together under the clock, at half past one.

sounds:
  station: {file: media/station.ogg, alt: "A slow waltz, as on a music box."}
  stores: {file: media/stores.ogg, alt: "A tune on tiptoe, with a long echo."}
  lake: {file: media/lake.ogg, alt: A lullaby.}
  country: {file: media/country.ogg, alt: An ambling summer tune.}
  hum: {file: media/hum.ogg, alt: "A low, warm hum."}
  finale: {file: media/finale.ogg, alt: The waltz ends in a peal of chimes.}
  bell: {file: media/bell.ogg, alt: A counter bell.}
  clock: {file: media/clock.ogg, alt: "A great bell strikes once, and then twice."}
  coin: {file: media/coin.ogg, alt: A coin rattles down.}
  winding: {file: media/winding.ogg, alt: A ratchet clicks round.}
  lift: {file: media/lift.ogg, alt: "A long, sinking groan."}
  boom: {file: media/boom.ogg, alt: A soft boom.}
  glass: {file: media/glass.ogg, alt: Breaking glass.}
  whistle: {file: media/whistle.ogg, alt: A steam whistle.}
  chute: {file: media/chute.ogg, alt: A rising rattle.}

regions:
  station: {music: station}
  stores: {music: stores}
  lake: {music: lake}
  country: {music: country}

rooms:
  office: {picture: office}
  shelves: {picture: shelves}
  concourse: {picture: concourse}
  platform: {picture: platform}
  clock_room: {picture: clock_room}
  stair: {picture: stair}
  sorting_hall: {picture: sorting_hall}
  glove_gallery: {picture: glove_gallery}
  sofa: {picture: sofa}
  key_cellar: {picture: key_cellar}
  navigation: {picture: navigation}
  kennels: {picture: kennels}
  weigh_house: {picture: weigh_house}
  lift: {picture: lift}
  jetty: {picture: jetty}
  shallows: {picture: shallows}
  deeps: {picture: deeps}
  island: {picture: island}
  landing: {picture: landing}
  city: {picture: city}
  library: {picture: library}
  country_halt: {picture: country_halt}
  cutting: {picture: cutting}
  viaduct: {picture: viaduct}
  terminus: {picture: terminus}
  fog: {picture: fog}
  allotments: {picture: allotments}
  tongue:
    picture: tongue
    clicks:
      - {if: not forgotten_name.parent, say: Edna}
      - {if: not forgotten_name.parent, say: Edith}
      - {if: not forgotten_name.parent, say: Elsie}
  registry:
    picture: registry
    music: false
    click_answers: [Night Clerk, A. Nonymous, The Bearer]
  vault:
    picture: vault
    music: hum

characters:
  larkin: {picture: larkin}
  porter: {picture: porter}
  temper: {picture: temper, clicks: [count to three, count to ten]}
  cat: {picture: cat}
  peep: {picture: peep}
  finch: {picture: finch}
  registrar: {picture: registrar}

things:
  hour: {picture: hour}
  dial:
    clicks: [set dial to 1752, set dial to 1911, set dial to 1916, set dial to 1984, set dial to 2000]
  hands:
    clicks: ["set hands to 12:30", "set hands to 1:00", "set hands to 1:30", "set hands to 2:00"]

endings:
  under_the_clock: {picture: reunion}
