id: lantern-light
title: By the ghost’s light
goal: >-
  The prints are dark, and Chōchin will light only thirty small places in all. Let each poem tell you where to look.
hint: >-
  Bright things show a little without any light. Find the line that only one print can suit, and spend one light
  on that spot in each.
partner: {name: Chōchin, face: road_face_chochin}
looks: 30
aims:
  - {text: Find four of the five prints, found: 4}
  - {text: Find all five, found: 5}
  - {text: "Find four, and finish with at most 12 lights used", found: 4, looks: 12}
every: {task: guess, veil: dark, deal: apart, say: "You shall see only where I shine. Thirty lights, for all five poems! Think where a thing would be, before you ask."}
poems:
  - {}
  - {say: "Squinting, are we? Everyone squints at me. Bright things show a little even in the dark, worse luck."}
  - {say: "Go on, spend them. It is only my oil. A hundred years of it."}
  - {say: "Ha! All snow, this time. You will have to think what walks where."}
  - {say: "The last, and the wettest. If I go out, it will be your fault."}
riddles:
  - - of: [river-moon, shoji-shadows, nissaka-night-stone, roof-cat, night-cherry, totsuka-lamps]
      is: 4
      lines:
        - ["the moon, on the left", the moon, 123456]
        - ["and just beneath it, two ears", a cat against the moon, 4]
        - [and a hanging tail, a tail, 4, 26]
    - of: [marsh-sunset, scarecrow, maisaka-seaweed-stakes, crowing-cock, hawk-on-the-pine, sea-cave]
      is: 1
      lines:
        - [a round red sun, the sun, 123456]
        - ["on the left, someone on stilts", the crane, 1]
        - ["on the right, in bloom", irises, 1]
    - of: [inn-balcony, okazaki-long-bridge, moonlit-terraces, mosquito-net, moon-over-pampas, bon-dance]
      is: 2
      lines:
        - [the moon keeps its distance, the moon, 123456]
        - ["down in the middle, a pot boils", a cooking fire, 2]
        - [for two cold friends, two people by it, 2]
    - of: [snow-pass, snow-bamboo, snow-camellia, under-the-bridge-snow, gassho-village, kanbara-snow-morning]
      is: 2
      lines:
        - [white upon white, snow, 123456]
        - [one walker drags a long tail, the pheasant, 2]
        - [and signs the snow, tracks, 1256]
    - of: [bridge-shower, herons-in-rain, lotus-rain, rice-planters, chiryu-iris-planks, mariko-teahouse-rain]
      is: 2
      lines:
        - [rain on the water, rain and water, 12345, 6]
        - [three in white stand ankle deep, the herons, 2]
        - [not a hat among them, nobody in a hat, 23]
