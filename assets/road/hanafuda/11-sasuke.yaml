title: The monkey who never stops
goal: >-
  Sasuke always calls koi-koi, to play on. Your next yaku then ends the deal and scores double, and he scores nothing.
  Two puzzles, then beat him in two deals.
hint: >-
  Do not race him for brights. Keep a cheap yaku nearly made, such as five ribbons or ten plains, and stop as soon as
  you can.
passing: Win four rounds. You may miss twice.
spare: 2
bonus:
  aim: 'In round 2, score 10: a yaku worth 5, doubled by his call.'
  round: 2
  needs: {points: 10}
every_round:
  game: koi-koi
  against: [sasuke]
rounds:
  - goal: Sasuke has called koi-koi. Win the deal.
    note: Any five ribbons are a yaku, and so are five animals, or ten plains. The Sake Cup is an animal and a plain.
    needs: {win: true}
    calls: [0, 1]
    hands: [[pine-plain-1, cherry-plain-1, iris-plain-1], [pine-plain-2, cherry-plain-2, grass-plain-2]]
    table: [cherry-curtain, pine-crane, iris-ribbon, paulownia-plain-2]
    pile: [plum-plain-2, clover-plain-1, chrysanthemum-plain-2, peony-plain-2, clover-plain-2, peony-plain-1]
    captures:
      - [plum-ribbon, wisteria-ribbon, peony-ribbon, clover-ribbon, plum-plain-1, wisteria-plain-1]
      - [chrysanthemum-cup, grass-moon, chrysanthemum-plain-1, grass-plain-1, paulownia-phoenix, paulownia-plain-1]
    plan: [play iris-plain-1]
    tempting: [play cherry-plain-1]
    hint: Either bright ends the deal for him, and you can take only one. Count your ribbons.
    why: >-
      Five ribbons are worth one point, but they ended the deal, and his call doubled them. His Moon Viewing scored
      nothing.

  - goal: He has called again. Win the deal.
    note: Your first yaku ends the deal. Five ribbons score 1. Boar, Deer and Butterflies score 5.
    needs: {win: true}
    calls: [0, 1]
    hands:
      - [cherry-plain-1, iris-plain-1, peony-plain-1, clover-plain-1]
      - [pine-plain-2, wisteria-plain-2, clover-plain-2, paulownia-plain-2]
    table: [iris-ribbon, peony-butterflies, clover-boar, cherry-curtain]
    pile: [willow-swallow, plum-plain-2, grass-plain-2, cherry-plain-2, maple-plain-2, grass-geese, plum-warbler,
      pine-plain-1]
    captures:
      - [plum-ribbon, wisteria-ribbon, maple-ribbon, chrysanthemum-ribbon, maple-deer, plum-plain-1]
      - [chrysanthemum-cup, grass-moon, chrysanthemum-plain-1, grass-plain-1]
    plan: [play clover-plain-1, play peony-plain-1]
    tempting: [play peony-plain-1, play clover-plain-1]
    hint: The Curtain is his on his second draw, so you have two turns. Which animal can his hand reach?
    why: >-
      His call doubles whatever you make: 2 for five ribbons, or 10 for Boar, Deer and Butterflies. A monkey who never
      stops leaves you time for the bigger one.

  - goal: Win the deal. Sasuke will call koi-koi if he can.
    needs: {win: true}
    times: 2
    shuffles: [110013, 110014, 110027, 110075, 110077, 110099, 110157, 110179, 110221, 110222, 110247, 110260]
