title: Nothing but yaku
goal: >-
  A second game with the same cards: Koi-Koi. Here no card has points of its own, and only a yaku scores.
  Make the yaku that you are asked for.
hint: 'Find each missing card first: on the table, in your hand or in the pile. Then ask which of them Ponta can spoil.'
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
    note: A yaku is a set of cards. Those that you have captured lie in your tray, on the left.
    needs: {make: [poetry-ribbons]}
    hands: [[cherry-plain-1, grass-plain-1], [cherry-plain-2, paulownia-plain-2]]
    table: [cherry-curtain, cherry-ribbon, grass-moon, peony-plain-2]
    pile: [pine-plain-2, wisteria-plain-2, clover-plain-2, clover-plain-1]
    captures: [[pine-ribbon, pine-plain-1, plum-ribbon, plum-plain-1], [iris-plain-1, iris-bridge]]
    plan: [play cherry-plain-1, take cherry-ribbon]
    tempting: [play cherry-plain-1, take cherry-curtain]
    hint: You have two ribbons. The third is a March card, so take it before Ponta does.
    why: Two brights lay there, and neither was any use. A card is worth only the yaku that it makes.

  - goal: Make the three Blue Ribbons.
    note: A card in your hand does not count until it has captured.
    needs: {make: [blue-ribbons]}
    hands: [[grass-plain-1, chrysanthemum-ribbon, maple-plain-1], [pine-plain-1, peony-plain-2, chrysanthemum-cup]]
    table: [maple-ribbon, chrysanthemum-plain-1, grass-moon, pine-ribbon]
    pile: [iris-plain-2, clover-plain-1, plum-plain-2, cherry-plain-1, wisteria-plain-2, cherry-plain-2]
    captures: [[peony-ribbon, peony-plain-1], [plum-plain-1, plum-warbler]]
    plan: [play chrysanthemum-ribbon, play maple-plain-1]
    tempting: [play maple-plain-1]
    hint: One blue ribbon is in your own hand. What will it catch, if Ponta plays his Sake Cup?
    why: The ribbon on the table was safe. The one in your hand had a single catch, and Ponta was about to take it.

  - goal: Make Boar, Deer and Butterflies.
    note: In Koi-Koi you may play any card. One that matches nothing stays on the table.
    needs: {make: [boar-deer-butterflies]}
    hands: [[cherry-plain-2, peony-plain-1, maple-deer], [wisteria-plain-2, peony-ribbon, maple-ribbon]]
    table: [peony-butterflies, iris-plain-2, cherry-plain-1]
    pile: [chrysanthemum-plain-1, grass-plain-2, maple-plain-1, chrysanthemum-ribbon, chrysanthemum-plain-2,
      clover-plain-2]
    captures: [[clover-boar, clover-plain-1], [pine-ribbon, pine-plain-1]]
    plan: [play peony-plain-1, play maple-deer]
    tempting: [play maple-deer]
    hint: No October card lies on the table, but you will draw one. Lay the Deer down on that very turn.
    why: You laid the Deer down and drew its match in the same turn, so Ponta never had his chance at it.

  - goal: Make Three Brights.
    note: Any three brights will do, except November’s Rain Man.
    needs: {make: [three-brights]}
    hands: [[cherry-curtain, grass-plain-1, willow-swallow], [iris-plain-1, peony-plain-1, grass-geese]]
    table: [cherry-plain-1, grass-moon, willow-rainman, clover-plain-1]
    pile: [wisteria-plain-2, maple-plain-1, chrysanthemum-plain-2, cherry-ribbon, peony-butterflies, maple-plain-2]
    captures: [[pine-crane, pine-plain-1], [plum-ribbon, plum-plain-1]]
    plan: [play grass-plain-1, play cherry-curtain]
    tempting: [play willow-swallow]
    hint: Ponta’s hand can spoil one of the two that you need, and his second draw the other.
    why: >-
      The Moon first, from his hand; then the Curtain, ahead of his draw. The Rain Man is a bright, but too wet to help.

  - goal: Collect five animals.
    note: >-
      Some yaku only count cards. Any five animals make one. The Sake Cup counts as an animal, and as a plain too.
    needs: {make: [animals]}
    hands: [[pine-plain-1, clover-plain-1, maple-deer], [clover-ribbon, grass-plain-1, paulownia-plain-1]]
    table: [pine-crane, clover-boar, maple-plain-1, wisteria-cuckoo]
    pile: [grass-geese, chrysanthemum-ribbon, wisteria-plain-1, grass-plain-2, iris-plain-2, peony-plain-2]
    captures: [[plum-warbler, plum-plain-1, iris-bridge, iris-plain-1], [peony-ribbon, peony-plain-1]]
    plan: [play clover-plain-1]
    tempting: [play pine-plain-1]
    hint: 'Find three animals: one to take, one to play and one that your draw will bring.'
    why: >-
      One from the table, one from your hand and one by the draw. Five animals, five ribbons or ten plains: the humble
      yaku are the quickest.
