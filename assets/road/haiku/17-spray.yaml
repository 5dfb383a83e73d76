id: spray
title: Through the spray
goal: >-
  Spray hides the prints, and each gust of wind thins it a little. You can wait for eighteen gusts in all. Guess as soon
  as the shapes are enough.
hint: >-
  Colours show first, then large shapes, and small things last. Rule out what you can by colour, and wait only while
  two prints are left.
partner: {name: Jinbei, face: portrait_pilgrim}
looks: 18
aims:
  - {text: Find six of the eight prints, found: 6}
  - {text: "Find six, and finish with at most ten gusts used", found: 6, looks: 10}
  - {text: Find all eight with no more than eight, found: 8, looks: 8}
every: {task: guess, veil: mist, deal: near, say: "I can’t see a thing! Go by colours and shapes if you can. Those who wait to see it all get very wet."}
poems:
  - {}
  - {say: "Here comes another wave. Big shapes show first, and small things last."}
  - {say: "My hat is full of sea. Rule out what you can before you wait."}
  - {say: "Is that the moon, or is it salt in my eye? Wait only if two prints still fit."}
  - {say: "Halfway over, and the tide is coming in. My poems are getting plainer."}
  - {say: "A crab has got into my sleeve. Find the biggest thing in the poem first."}
  - {say: "I can smell somebody’s supper. Have you any gusts left?"}
  - {say: "The last plank. Quickly, if you can!"}
riddles:
  - - of: [yui-wave-road, rough-shore, whale-offshore, cape-squall, junk-under-sail, shirasuka-open-sea]
      is: 1
      lines:
        - [deep blue below, the sea, 123456]
        - [a wall of rock shuts off the right, a cliff on the right, 1]
        - ["far left, a white cone", Fuji, 1, 3]
    - of: [blossom-mountain, minakuchi-petal-river, otsu-last-hill, kyoto-arrival, blossom-picnic, blossom-temple]
      is: 2
      lines:
        - ["pink, here and there", blossom, 123456]
        - [a blue ribbon winds down the middle, a river, 2]
        - [carrying petals, petals on water, 2]
    - of: [red-peak, maple-falls, burning-the-hill, red-gate-snow, cliff-temple, swallows-under-bridge]
      is: 4
      lines:
        - [red on either hand, red posts, 46, 2]
        - ["between them, all is grey and white", a pale middle, 46, 2]
        - ["one black speck, sweeping", the monk, 4]
    - of: [river-moon, moon-over-pampas, bon-dance, roof-cat, nissaka-night-stone, shoji-shadows]
      is: 3
      lines:
        - [an enormous moon, a large moon, 2345, 1]
        - [someone has built a hut in it, a tower against the moon, 3]
        - [and is beating a drum, the drummer, 3]
    - of: [goyu-pine-avenue, yoshiwara-marsh-road, ferry-in-fog, temple-bell, pine-sandbar, sake-town-snow]
      is: 3
      lines:
        - [a sky of honey, a golden sky, 123456]
        - [the water is honey too, golden water, 235]
        - ["one boatful, one pole", a full ferry, 3]
