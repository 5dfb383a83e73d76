id: no-things
title: No words for things
goal: >-
  The voice from the air names nothing that can be seen. Her poems hold only sounds, scents and feelings. Find where
  she was.
hint: >-
  Stand inside each print, and shut your eyes. What would you hear, and what would your skin feel? One line usually
  leaves several prints, so try all three.
partner: {name: The voice, face: doll_6}
aims: [{text: Find four of the six prints, found: 4}, {text: Find five, found: 5}, {text: Find all six, found: 6}]
every: {task: guess, say: "In heaven we keep our eyes shut. I can tell you only how it sounded, and how it felt. Where was I?"}
poems:
  - {}
  - {say: "Listen again. What would you hear, if you stood in each?"}
  - {say: "Shut your own eyes too. It helps."}
  - {say: "Your world is very noisy. I rather liked it here."}
  - {say: "Some of this I have known elsewhere, but only once all of it."}
  - {say: "One more, and you may give me back my robe."}
riddles:
  - - of: [monkeys-bath, snow-hut, mosquito-net, owl-and-crescent, snow-pass, gassho-village]
      is: 1
      lines:
        - [cold on top, snow, 1256]
        - [hot from the shoulders down, a hot spring, 1]
        - [never getting out, comfort, 123, 46]
    - of: [hodogaya-steep-hill, otsu-last-hill, pack-horse-rain, tsuchiyama-rain-cedars, festival-float, kawasaki-pear-orchards]
      is: 1
      lines:
        - [a cold trickle down my neck, rain, 134]
        - ["a snort, and a smell of hide", an ox or a horse, 1236]
        - ["rumble, creak, rumble", wheels, 125]
    - of: [hauling-the-net, boat-trackers, great-kite, festival-float, shirasuka-open-sea, shell-gatherers]
      is: 1
      lines:
        - ["heave, all together", people pulling, 1234]
        - [grit between my toes, sand, 126, 5]
        - [salt on my lips, the sea, 156]
    - of: [kuwana-clam-grills, noodle-stall, charcoal-smoke, harbour-light, woodcutters-rest, shell-gatherers]
      is: 1
      lines:
        - [my toes have gone numb, snow, 1234]
        - [a smell of something cooking, hot food, 125]
        - ["and lapping, lapping", water at the shore, 146]
    - of: [night-procession, night-cherry, kawasaki-pear-orchards, totsuka-lamps, blossom-picnic, nissaka-night-stone]
      is: 1
      lines:
        - [a sweet scent drifts down, blossom, 1235]
        - [long past bedtime, night, 1246]
        - ["clip, clop, clip, clop", a horse, 134]
    - of: [cormorant-fires, river-moon, okazaki-long-bridge, ferry-in-fog, yoshida-hand-fireworks, woodcutters-rest]
      is: 1
      lines:
        - [crackle and spit, a fire, 1356]
        - [everything sways under me, a boat, 124]
        - ["so late, and still at it", night, 1235]
  - - of: [mosquito-net, inn-balcony, shoji-shadows, snow-hut, round-window, wisteria-veranda]
      is: 1
      lines:
        - [too warm to sleep, a summer night, 1, 236]
        - ["a thin whine, close to my ear", a mosquito, 1]
        - ["ha! it cannot get in", the net, 1, 3]
    - of: [swallows-under-bridge, pagoda-rain, under-the-bridge-snow, bridge-shower, kusatsu-cast-net, lotus-rain]
      is: 1
      lines:
        - ["patter, patter", rain, 1246]
        - ["I sit, and am gently rocked", a boat, 135, 4]
        - [my voice echoes overhead, beneath a bridge, 135, 4]
    - of: [rice-planters, cloth-rinsing, shimada-river-crossing, herons-in-rain, chiryu-iris-planks, fuchu-tea-pickers]
      is: 1
      lines:
        - [a drumming on my head, rain, 145]
        - [a cold squelch between the toes, wading, 1234]
        - ["oh, my aching back", hard work, 1236]
    - of: [shoji-shadows, bon-dance, inn-balcony, valley-lights, festival-float, moon-over-pampas]
      is: 1
      lines:
        - ["plink, and plink again", a plucked string, 1]
        - ["all for myself, I had thought", someone alone, 1, 3]
        - [until the purring, a cat, 1]
    - of: [sakashita-hairpins, snow-pass, hodogaya-steep-hill, wild-horses, snow-ball, pilgrims-chain]
      is: 1
      lines:
        - ["crunch, crunch, numb toes", snow, 125]
        - ["out of breath, and still not up", a climb, 1236]
        - [a warm snort at my back, a horse or an ox, 134]
    - of: [timber-rafts, minakuchi-petal-river, rough-shore, maple-falls, blossom-picnic, ferry-in-fog]
      is: 1
      lines:
        - [a sweet scent goes by, blossom, 125]
        - [nothing under me keeps still, being afloat, 1236]
        - [I cannot hear myself shout, roaring water, 134]
  - - of: [crowing-cock, owl-and-crescent, hawk-on-the-pine, marsh-sunset, temple-bell, roof-cat]
      is: 1
      lines:
        - ["so warm, so early", dawn, 1, 345]
        - [and then that dreadful scream, a cock’s crow, 1, 3]
        - [every single day, a habit, 1, 5]
    - of: [temple-bell, wind-bell, new-bell, shoji-shadows, bon-dance, crowing-cock]
      is: 2
      lines:
        - [nobody touched it, a sound with no player, 2, 1]
        - ["a cool breath, and then: ting", a bell rung by the wind, 2]
        - [so small a voice, a little bell, 2]
    - of: [woodcutters-rest, charcoal-smoke, okazaki-long-bridge, hakone-paved-road, yoshida-hand-fireworks, cormorant-fires]
      is: 3
      lines:
        - [crackle and bubble, a pot on a fire, 13, 2]
        - ["clop, clop, right over our heads", feet on a bridge, 3]
        - [long past bedtime, night, 2356, 4]
    - of: [fireworks-roofs, yoshida-hand-fireworks, kameyama-lightning, burning-the-hill, floating-lanterns, willow-fireflies]
      is: 1
      lines:
        - ["a hush, then a thump", "a firework, or thunder", 13, 2]
        - ["it comes late, from far away", a distant bang, 13, 4]
        - [we two say ahh, two watchers, 1]
    - of: [log-sledges, snow-pass, snow-ball, timber-rafts, sakashita-hairpins, kanbara-snow-morning]
      is: 1
      lines:
        - ["a long, cold hiss", runners on snow, 1, 4]
        - ["faster, and much too heavy", a load going downhill, 14]
        - [how does one stop, speed, 14]
    - of: [basket-crossing, drum-bridge, cliff-temple, ferry-in-fog, pilgrims-chain, shimada-river-crossing]
      is: 1
      lines:
        - ["creak, and sway", "a rope, or a litter", 146]
        - [my stomach has stayed behind, a great height, 13, 5]
        - [nobody to hold on to, all alone, 1, 3]
