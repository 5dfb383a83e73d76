id: one-line-at-a-time
title: One line at a time
goal: >-
  The first line of each poem is free. Each further line costs a whisper, and Jinbei will risk six. The fewer you use,
  the more stamps you earn.
hint: >-
  Each first line is a small joke that suits one print best. Ask who might be saying it. Save the whispers for when
  two prints tie.
partner: {name: Jinbei, face: portrait_pilgrim}
looks: 6
aims:
  - {text: Find four of the five prints, found: 4}
  - {text: "Find four, and finish with at most three whispers used", found: 4, looks: 3}
  - {text: Find all five with at most one whisper, found: 5, looks: 1}
every: {task: guess, veil: lines, deal: apart, say: "Keep your head down! One line may be enough, if you think about it. Every whisper that you save helps towards a stamp."}
poems:
  - {}
  - {say: "Here come the spearmen. That is all I dare for now."}
  - {say: "Don’t laugh, he’s looking at us! Which print could that be said of?"}
  - {say: "The lord’s own palanquin. Lower! Is one line enough?"}
  - {say: "Only the baggage to go. One more, and we can stand up."}
riddles:
  - - of: [carp-streamers, carp-in-the-falls, whale-offshore, kingfisher, cormorant-fires, maisaka-seaweed-stakes]
      is: 1
      lines:
        - ["swimming, and bone dry", fish in the air, 1]
        - [two mouths full of wind, the carp streamers, 1]
        - [over the rooftops, a village below, 1, 5]
    - of: [castle-in-spring, blossom-temple, cliff-temple, fire-watch, temple-bell, kameyama-lightning]
      is: 3
      lines:
        - [a house on tiptoe, a building on long legs, 34, 5]
        - [red legs on the bare rock, red stilts, 3]
        - [do not look down, a long drop, 34]
    - of: [scarecrow, raked-garden, red-gate-snow, winnowing, shono-harvest, rice-planters]
      is: 1
      lines:
        - [no good at his job, a scarecrow who scares nothing, 1, 3]
        - [the thieves sit along his arm, sparrows, 1]
        - [and eye the rice, rice, 1456]
    - of: [mill-wheel, drum-bridge, canal-storehouses, round-window, festival-float, bon-dance]
      is: 3
      lines:
        - [only half is stone, "an arch, and its reflection", 3]
        - [the water finishes the ring, a circle, 3, 2]
        - [a boat threads it, a boat, 3, 4]
    - of: [junk-under-sail, great-kite, runaway-umbrella, wind-bell, star-festival, ejiri-feather-robe]
      is: 3
      lines:
        - [it was mine just now, something lost, 3, 6]
        - [and now it belongs to the wind, wind, 123456]
        - [I shall get wet, an umbrella gone, 3]
  - - of: [basket-crossing, vine-bridge, pilgrims-chain, yui-wave-road, cliff-temple, behind-the-waterfall]
      is: 1
      lines:
        - [today I am the shopping, a man in a basket, 1]
        - [birds go by beneath my feet, birds below, 1]
        - [may the rope hold, a rope, 12]
    - of: [great-buddha, nissaka-night-stone, raked-garden, hawk-on-the-pine, owl-and-crescent, hamamatsu-barber]
      is: 1
      lines:
        - [too big for an umbrella, a giant in the rain, 1]
        - [he sits it out with closed eyes, closed eyes, 15]
        - [chest deep in blossom, blossom, 1]
    - of: [raked-garden, shell-gatherers, rough-shore, drying-nets, shirasuka-open-sea, yui-wave-road]
      is: 1
      lines:
        - [waves that never break, ripples in gravel, 1, 24]
        - [an old man combs a dry sea, the monk with his rake, 1]
        - [round two stone islands, two rocks, 1]
    - of: [hara-fuji, fuji-at-dawn, red-peak, mountain-tarn, pilgrims-chain, sakashita-hairpins]
      is: 1
      lines:
        - [the biggest wears one too, a mountain in a hat, 1]
        - [our three are made of straw, three travellers, 1]
        - [his is made of cloud, a cap of cloud, 1]
    - of: [drying-nets, moonlit-terraces, river-moon, inn-balcony, aqueduct, moon-over-pampas]
      is: 1
      lines:
        - [the catch of the night, the moon behind a net, 1, 3]
        - [one round white fish, the moon, 123456]
        - [hung up with the nets, nets, 1]
