title: Plank by plank
goal: >-
  A zigzag of planks over the marsh, and not one false step: every card that you play from your hand must capture. All
  the cards lie open. The order is the puzzle.
hint: 'Give each table card a deadline: the turn on which a hand or a draw, even your own, would take it away.'
passing: Cross four bridges. You may miss twice.
spare: 2
every_round:
  game: sakura
  against: [kuzunoha]
rounds:
  - goal: Capture with all three cards.
    needs: {capture: true}
    hands: [[plum-plain-1, iris-plain-1, clover-plain-1], [plum-plain-2, wisteria-plain-1, peony-plain-1]]
    table: [iris-ribbon, plum-warbler, grass-plain-1]
    pile: [cherry-plain-2, maple-plain-1, chrysanthemum-plain-2, clover-boar, maple-ribbon, maple-plain-2]
    plan: [play plum-plain-1, play iris-plain-1]
    tempting: [play iris-plain-1]
    hint: One plank is about to be taken, and one has not been laid yet.
    why: February was in danger, May could wait, and July came only with her second draw.

  - goal: Capture with all four cards.
    needs: {capture: true}
    hands:
      - [pine-plain-1, iris-ribbon, iris-plain-1, chrysanthemum-plain-1]
      - [cherry-plain-2, wisteria-plain-1, peony-plain-1, clover-plain-1]
    table: [iris-bridge, pine-ribbon, chrysanthemum-cup, maple-plain-1]
    pile: [pine-plain-2, grass-plain-2, maple-ribbon, chrysanthemum-ribbon, iris-plain-2, maple-plain-2, clover-plain-2,
      grass-plain-1]
    plan: [play pine-plain-1, play chrysanthemum-plain-1, play iris-plain-1]
    tempting: [play chrysanthemum-plain-1]
    hint: Your own draws can take a plank from under you. Read the pile from the start.
    why: >-
      Your first draw would have taken January, and her second September. And the Bridge had to go before the other May
      card fell.

  - goal: Capture with all five cards.
    needs: {capture: true}
    hands:
      - [cherry-ribbon, cherry-plain-1, peony-plain-1, grass-plain-1, maple-plain-1]
      - [pine-plain-1, wisteria-cuckoo, clover-plain-1, clover-plain-2, maple-ribbon]
    table: [cherry-curtain, grass-geese, maple-deer, maple-plain-2, peony-butterflies]
    pile: [chrysanthemum-plain-1, grass-plain-2, peony-ribbon, plum-plain-1, cherry-plain-2, plum-plain-2, iris-plain-1,
      wisteria-plain-1, wisteria-plain-2, iris-plain-2]
    plan: [play grass-plain-1, play peony-plain-1, play cherry-plain-1]
    tempting: [play maple-plain-1]
    hint: Her October card looks like the danger, but there are two for it to choose from. The pile is the danger.
    why: 'August, June, March: each just ahead of the draw that would have taken it. October had a plank to spare.'

  - goal: Capture with all five cards.
    needs: {capture: true}
    hands:
      - [pine-plain-1, iris-bridge, iris-ribbon, peony-butterflies, maple-deer]
      - [iris-plain-1, iris-plain-2, peony-plain-1, maple-ribbon]
    table: [peony-plain-2, maple-plain-1, clover-plain-1, clover-boar, pine-ribbon, pine-plain-2]
    pile: [wisteria-plain-1, maple-plain-2, paulownia-plain-1, pine-crane, cherry-plain-1, grass-plain-1,
      paulownia-plain-2, wisteria-plain-2, plum-plain-1]
    plan: [play peony-butterflies, play maple-deer]
    tempting: [play pine-plain-1]
    hint: >-
      She will lay the May planks herself, once she has nothing else to play. And if she takes October, look at her
      draw.
    why: >-
      You saved June, and let her have October, since her own draw put it back. January was your spare step, while you
      waited for her to lay the Mays.
