title: Nothing but yaku
goal: >-
  A second game with the same cards: Koi-Koi. It has its own yaku, with their own names, and nothing else scores.
  Five puzzles show five ways to finish one.
hint: 'Find each missing card first: on the table, in your hand or in the pile. Then ask what will bring it to your tray.'
passing: Win five short rounds. You may miss five times.
spare: 5
bonus:
  aim: In round 2, take the Moon before you finish.
  round: 2
  needs: {take: [grass-moon]}
every_round:
  game: koi-koi
  against: [ponta]
rounds:
  - goal: Make the three Poetry Ribbons.
    note: Koi-Koi has its own sets and names, and no card has points. You begin with two of these three.
    needs: {make: [poetry-ribbons]}
    hands: [[cherry-plain-1, grass-plain-1], [iris-plain-2, paulownia-plain-2]]
    table: [cherry-curtain, cherry-ribbon, grass-moon, peony-plain-2]
    pile: [pine-plain-2, wisteria-plain-2, clover-plain-2, clover-plain-1]
    captures: [[pine-ribbon, pine-plain-1, plum-ribbon, plum-plain-1], [iris-plain-1, iris-bridge]]
    plan: [play cherry-plain-1, take cherry-ribbon]
    tempting: [play cherry-plain-1, take cherry-curtain]
    hint: You have two ribbons. The third is a March card, and you can take only one of those.
    why: Two brights lay there, and neither was any use. A card is worth only the yaku that it makes.

  - goal: Make either yaku.
    note: Each begins two cards short, with all four on the table. But only one of them can be finished.
    needs: {make: [blue-ribbons, boar-deer-butterflies]}
    hands: [[clover-plain-1, grass-plain-1, maple-plain-1], [pine-plain-2, iris-plain-1, grass-plain-2]]
    table: [maple-ribbon, chrysanthemum-ribbon, grass-moon, maple-deer, clover-boar]
    pile: [wisteria-plain-2, paulownia-plain-1, plum-plain-2, cherry-plain-1, wisteria-plain-1, cherry-plain-2]
    captures: [[peony-ribbon, peony-butterflies], [plum-plain-1, plum-warbler]]
    plan: [play maple-plain-1, take maple-deer]
    tempting: [play maple-plain-1, take maple-ribbon]
    hint: Your October card can serve either yaku. What would take the Boar? And the September ribbon?
    why: No September card was coming, so the Blue Ribbons were a dream. Find a yaku’s last card before you chase it.

  - goal: Make Three Brights.
    note: You were dealt two, but they count only in your tray. A card that matches nothing is laid on the table.
    needs: {make: [three-brights]}
    hands: [[cherry-curtain, iris-plain-1, grass-moon], [cherry-ribbon, peony-plain-1, grass-geese]]
    table: [iris-bridge, clover-plain-1, plum-plain-2]
    pile: [grass-plain-1, maple-plain-1, chrysanthemum-plain-2, wisteria-plain-2, cherry-plain-1, maple-plain-2]
    captures: [[pine-crane, pine-plain-1], [plum-ribbon, plum-plain-1]]
    plan: [play grass-moon, play iris-plain-1, play cherry-curtain]
    tempting: [play cherry-curtain]
    hint: Look at what you will draw. Lay each bright down on the very turn that its month comes up.
    why: A bright thrown down just as its month is drawn comes straight back. Ponta never had his chance.

  - goal: Collect five animals.
    note: Some yaku only count cards, and any five animals make one. The Sake Cup is an animal too.
    needs: {make: [animals]}
    hands: [[clover-plain-1, clover-boar, chrysanthemum-plain-1], [cherry-plain-1, peony-plain-2, paulownia-plain-1]]
    table: [pine-crane, clover-ribbon, chrysanthemum-cup, maple-plain-1]
    pile: [grass-plain-1, willow-ribbon, paulownia-plain-2, grass-plain-2, iris-plain-2, cherry-plain-2]
    captures:
      - [plum-warbler, plum-plain-1, wisteria-cuckoo, wisteria-plain-1, iris-bridge, iris-plain-1]
      - [peony-ribbon, peony-plain-1]
    plan: [play clover-boar, play chrysanthemum-plain-1]
    tempting: [play clover-plain-1]
    hint: Only one animal lies on the table. Two of your cards could take the July ribbon, so which should?
    why: >-
      You had no use for the ribbon, but it carried your Boar home. Five animals, five ribbons or ten plains: the humble
      yaku are the quickest.

  - goal: Make the three Blue Ribbons.
    note: The last one starts in the pile. It needs something to catch.
    needs: {make: [blue-ribbons]}
    hands: [[wisteria-plain-1, chrysanthemum-plain-1, maple-plain-1], [pine-plain-2, iris-plain-1, paulownia-plain-2]]
    table: [chrysanthemum-cup, maple-ribbon, pine-ribbon, clover-plain-1]
    pile: [plum-plain-2, cherry-plain-1, chrysanthemum-ribbon, grass-plain-2, cherry-plain-2, iris-plain-2]
    captures: [[peony-ribbon, peony-plain-1], [plum-plain-1, plum-warbler]]
    plan: [play maple-plain-1, play wisteria-plain-1]
    tempting: [play chrysanthemum-plain-1]
    hint: Your second draw is the September ribbon. What must still be on the table then?
    why: You left the Cup alone, and the ribbon came down and caught it. Sometimes the best capture is the one you skip.
