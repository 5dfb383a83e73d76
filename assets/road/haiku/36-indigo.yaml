id: indigo
title: Dipped in indigo
goal: >-
  The dyer has dipped the prints, and every colour is gone. Her poems speak of nothing but the colours that were
  there. Work out what those must have been.
hint: >-
  Name the things in each print, and think what colour each is in life. Then match the shapes in the poem, such as
  stripes, rows and small rounds.
partner: {name: The dyer, face: doll_0}
aims: [{text: Find four of the six prints, found: 4}, {text: Find five, found: 5}, {text: Find all six, found: 6}]
every: {task: guess, veil: indigo, say: "I never notice what things are, only their colours. My poem tells how one of these looked before the vat."}
poems:
  - {}
  - {say: "Another from the vat. My poem remembers the colours that the print has lost."}
  - {say: "Think what colour each thing is, in life."}
  - {say: "You would not believe how this one shone."}
  - {say: "Look twice. Other prints had some of these colours too."}
  - {say: "The last. Guess it, and I will rinse them all."}
riddles:
  - - of: [persimmon-farm, plum-gate, snow-camellia, ginkgo-shrine, kawasaki-pear-orchards, okabe-ivy-path]
      is: 1
      lines:
        - [small rounds of orange, persimmons, 1]
        - [one black among them, a crow, 1]
        - ["a thread of white, rising", smoke, 1]
    - of: [miya-harbour, sea-torii, fujisawa-pilgrims, maisaka-seaweed-stakes, sails-in-the-fields, goyu-pine-avenue]
      is: 1
      lines:
        - ["red, on tall legs", a shrine gate, 123]
        - [a small round of red, the sun, 146]
        - ["white, swelling", a sail, 15, 23]
    - of: [hawk-on-the-pine, snow-camellia, snow-bamboo, crowing-cock, scarecrow, owl-and-crescent]
      is: 1
      lines:
        - [white lies on everything, snow, 123]
        - ["a round of red, far off", the sun, 145]
        - [speckled grey and brown sits still, a brown bird, 1256, 3]
    - of: [night-cherry, night-procession, roof-cat, okazaki-long-bridge, blossom-picnic, cormorant-fires]
      is: 1
      lines:
        - ["pink, hanging overhead", blossom, 1235]
        - [one pale round, the moon, 134]
        - [flickers of orange below, fire, 146, 2]
    - of: [snowy-night, pagoda-rain, shuttlecock, blossom-temple, seki-inn-roofs, night-cherry]
      is: 1
      lines:
        - ["red, stacked five high", a pagoda, 1346, 2]
        - [cold white on every ledge, snow, 135]
        - [darkest blue over all, night, 156]
    - of: [vine-bridge, deer-in-mist, owl-and-crescent, wild-horses, numazu-thousand-pines, raked-garden]
      is: 1
      lines:
        - ["scraps of red, overhead", maple leaves, 1236]
        - [dark browns on four legs, animals, 124]
        - ["one round, the colour of peach", the sun, 15]
  - - of: [rainbow-fields, rice-planters, yellow-fields, shono-harvest, moonlit-terraces, millet-dragonfly]
      is: 1
      lines:
        - ["green, in rows", fields, 125]
        - ["and over it red, yellow, green", a rainbow, 1]
        - ["blue, violet, gone", a rainbow, 1]
    - of: [marsh-sunset, chiryu-iris-planks, herons-in-rain, shono-harvest, lotus-rain, crowing-cock]
      is: 1
      lines:
        - ["tall purples, rising from green", irises, 12]
        - ["white, on long thin black", a wading bird, 134, 6]
        - ["a round red, far off", the sun, 16]
    - of: [charcoal-smoke, kuwana-clam-grills, woodcutters-rest, persimmon-farm, harbour-light, snow-hut]
      is: 2
      lines:
        - [white underfoot, snow, 1256]
        - ["pale grey, curling upward", smoke, 1234]
        - ["browns, afloat on the dark", boats, 25]
    - of: [red-peak, fuji-at-dawn, hara-fuji, mountain-tarn, pilgrims-chain, sakashita-hairpins]
      is: 5
      lines:
        - ["white, white, white, white", pilgrims, 5]
        - ["going up the blue, one by one", a climb, 5, 6]
        - [to red at the very top, a shrine gate, 5, 14]
    - of: [kawasaki-pear-orchards, otsu-last-hill, night-procession, totsuka-lamps, night-cherry, hodogaya-steep-hill]
      is: 3
      lines:
        - [pink overhead, blossom, 235, 1]
        - ["black, on four legs", a horse or an ox, 1236, 4]
        - ["yellow, yellow, in the dark", lanterns, 34, 5]
    - of: [fireworks-roofs, willow-fireflies, valley-lights, milky-way, foxfires, cormorant-fires]
      is: 5
      lines:
        - [dark all round, night, 23456, 1]
        - ["orange winds away, on white legs", foxes with flames, 5]
        - [to a speck of red, a shrine gate, 5]
  - - of: [well-sweep, cat-and-butterfly, wisteria-veranda, drum-bridge, snow-camellia, yellow-fields]
      is: 1
      lines:
        - ["blue, round, and blue again", morning glories, 1]
        - [each with a white star inside, their hearts, 1]
        - [climbing the green, vines, 1, 34]
    - of: [maple-falls, behind-the-waterfall, temple-corridor, drum-bridge, vine-bridge, frozen-falls]
      is: 1
      lines:
        - ["blue and white, falling", a waterfall, 126]
        - ["red, in a thousand scraps", maples, 135]
        - [a low curve of red, a red bridge, 1, 45]
    - of: [monkeys-bath, deer-in-mist, roof-cat, wild-horses, aqueduct, pack-horse-rain]
      is: 2
      lines:
        - ["pale, and paler", "mist, or rain", 26]
        - [soft browns between two stone greys, deer between stone lanterns, 2]
        - [a little red above, red leaves, 25]
    - of: [roof-cat, shoji-shadows, owl-and-crescent, moon-over-pampas, river-moon, milky-way]
      is: 2
      lines:
        - [a pale round on dark blue, a full moon, 1245]
        - [a square of yellow below, a lit paper wall, 2]
        - [with two blacks in it, two shadows, 2]
    - of: [morning-market, dried-persimmons, kanagawa-sandal-shop, dyers-yard, wind-bell, star-festival]
      is: 2
      lines:
        - ["orange, orange, orange", persimmons, 12]
        - [hung up like beads, fruit on strings, 2, 3]
        - [in front of the white, snowy peaks, 24]
    - of: [scarecrow, shono-harvest, millet-dragonfly, winnowing, rice-planters, geese-descending]
      is: 2
      lines:
        - [a long wall of gold, rice on a rack, 24]
        - [running away to the blue, a far mountain, 2, 4]
        - ["two whites, stepping", egrets, 2]
