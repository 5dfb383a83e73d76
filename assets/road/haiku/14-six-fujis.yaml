id: six-fujis
title: The muddled Fujis
goal: >-
  The farmer’s poems come in threes, and each of the three is about a different print. The first could be about two,
  until you read the others.
hint: >-
  Start from the last poem, which suits only one print. That print is then taken, which settles the middle poem, and
  that settles the first.
partner: {name: The farmer, face: doll_1}
aims: [{text: Find four of the six prints, found: 4}, {text: Find five, found: 5}, {text: Find all six, found: 6}]
every: {task: guess, twist: ahead}
poems:
  - &first {say: "Three poems, three different prints. Read them all, then click the print for the one on the left."}
  - &second {say: "Which print is left for this poem, once the next has had its own?"}
  - &third {say: "The last of the three. Two prints are already taken."}
  - *first
  - *second
  - *third
riddles:
  - - of: &table1 [fuji-at-dawn, ejiri-feather-robe, round-window, hara-fuji, yoshiwara-marsh-road, yui-wave-road]
      is: 5
      lines:
        - [the whole sky glows, a pink or golden sky, 15, 3]
        - [we walk on under the pines, travellers and pines, 1456]
        - [beside still water, calm water, 135, 2]
    - of: *table1
      is: 1
      lines:
        - [sails on the lake, sails on a lake, 13, 26]
        - [the mountain fills the sky, a large Fuji, 134, 6]
        - [hardly a ripple, calm water, 135, 2]
    - of: *table1
      is: 3
      lines:
        - [nobody in sight, no people, 23]
        - [a wisp of cloud by Fuji, cloud on the mountain, 34]
        - [a sail goes by, a sail, 1236]
    - of: &table2 [dyers-yard, ejiri-feather-robe, round-window, hara-fuji, yoshiwara-marsh-road, yui-wave-road]
      is: 1
      lines:
        - [hung out to air, hanging cloth, 12]
        - [the cloth dwarfs the mountain, a small Fuji behind cloth, 12]
        - [and stirs in the breeze, cloth in the wind, 12]
    - of: *table2
      is: 2
      lines:
        - [the deep blue sea, the sea, 26, 3]
        - [a pine reaches in overhead, a pine bough above, 26, 45]
        - [one white peak, Fuji, 123456]
    - of: *table2
      is: 6
      lines:
        - [in single file, travellers in a line, 56, 4]
        - [we dare not admire the view, a dangerous path, 6]
        - [for the roar below, waves, 6]
  - - of: *table1
      is: 4
      lines:
        - [under our straw hats, travellers, 1456]
        - [the mountain looms so large, a large Fuji, 1346]
        - [we forget our feet, people walking, 1456]
    - of: *table1
      is: 6
      lines:
        - [far sails, sails, 1236]
        - [we walk above the water, travellers by water, 156]
        - [one white peak, Fuji, 123456]
    - of: *table1
      is: 1
      lines:
        - [a rose-pink sky, a pink sky, 1, 5]
        - [wings pass the blue mountain, birds beside Fuji, 1]
        - [just the two of us, two travellers, 1]
    - of: *table2
      is: 5
      lines:
        - [not a sail in sight, no sails, 145]
        - ["only pines, on flat land", pines on a plain, 45]
        - [and miles to walk, travellers, 456]
    - of: *table2
      is: 4
      lines:
        - [a scrap of cloud, cloud on the mountain, 34]
        - ["the mountain, huge and vain", a large Fuji, 34, 6]
        - [tries it on, cloud worn like clothing, 34]
    - of: *table2
      is: 3
      lines:
        - ["indoors, for once", a room, 3]
        - [the whole view fits in a ring, a round window, 3]
        - [the tea is ready, a teapot, 3]
  - - of: &table3 [fuji-at-dawn, dyers-yard, firemen-ladder, hara-fuji, ejiri-feather-robe, yui-wave-road]
      is: 3
      lines:
        - [something has been hoisted high, things raised in the air, 235]
        - ["by all of us, working below", people at work, 23]
        - [Fuji looks on, Fuji, 123456]
    - of: *table3
      is: 2
      lines:
        - [long cloth in the air, hanging cloth, 25]
        - [it makes the mountain look small, a small Fuji, 25]
        - [the breeze lifts the hem, cloth in the wind, 25]
    - of: *table3
      is: 5
      lines:
        - [nobody came back, no people, 5]
        - [for what hangs on the pine, the robe, 5]
        - [beside the blue sea, the sea, 56, 1]
    - of: &table4 [fuji-at-dawn, round-window, firemen-ladder, hara-fuji, yoshiwara-marsh-road, ejiri-feather-robe]
      is: 5
      lines:
        - [a warm glow in the sky, a warm sky, 135, 2]
        - [pines stand over the travellers, travellers by pines, 145]
        - [water lies still, calm water, 1256]
    - of: *table4
      is: 1
      lines:
        - [a wide blue Fuji, a large blue Fuji, 12, 3]
        - [white sails are out on the lake, sails on a lake, 12, 6]
        - [a house on the far shore, a far shore, 12]
    - of: *table4
      is: 2
      lines:
        - [not a soul, no people, 26]
        - [only a twig of blossom, plum blossom, 2]
        - [between me and the view, a window, 2]
