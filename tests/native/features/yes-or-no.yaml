uses: [questions]
player: {in: quay}
rooms:
  quay: {name: Quay, exits: {north: lane}}
  lane: {name: Lane, exits: {south: quay}}
things:
  lever:
    in: quay
    traits: [fixed]
    rules:
      - instead: pull
        say: Are you sure?
        demand_answer: {if: agreed(), say: The sluice opens., else: {say: You let go.}}
characters:
  ferryman:
    in: quay
    greeting:
      say: '"Crossing?"'
      await_answer: {if: agreed(), say: '"Hop in."', else: {say: '"Suit yourself."'}}
