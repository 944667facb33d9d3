# Adjectives, synonyms and unique prefixes all name things.
player: {in: hall}
rooms:
  hall: {name: Hall}
things:
  lantern: {name: brass lantern, nouns: [oil lamp], adjectives: [dented], in: hall}
  ladle: {name: brass ladle, in: hall}
  cafe: {name: café menu, in: hall}
