title: Carried across
goal: >-
  Four play, and Tama, across the table, is your partner. You share one tray. She will do her part, if you leave her
  what she needs.
hint: Play goes to your right, then to Tama, then to your left. Ask what will still be on the table when her turn comes.
passing: Solve four puzzles. You may miss twice.
spare: 2
every_round:
  game: sakura
  options: {players: 4}
  against: [ponta, tama, sasuke]
rounds:
  - goal: Between you, capture the Moon.
    note: Ponta plays after you, then your partner Tama, then Sasuke.
    needs: {take: [grass-moon]}
    hands: [[plum-plain-1, grass-geese], [wisteria-plain-1], [grass-moon], [grass-plain-1]]
    table: [grass-plain-2, plum-plain-2, chrysanthemum-plain-2]
    pile: [wisteria-plain-2, peony-plain-2, chrysanthemum-plain-1, clover-plain-2, pine-plain-1]
    plan: [play plum-plain-1]
    tempting: [play grass-geese]
    hint: Tama holds the Moon. What will it catch?
    why: >-
      Your Geese could have scored 5, but they would have taken the Moon’s only catch. Leave a partner her stepping
      stone.

  - goal: Between you, capture the Crane.
    needs: {take: [pine-crane]}
    hands: [[pine-crane, wisteria-plain-1], [iris-plain-1], [pine-plain-1], [pine-ribbon]]
    table: [chrysanthemum-plain-2, iris-plain-2]
    pile: [clover-plain-2, chrysanthemum-plain-1, grass-plain-2, plum-plain-1, peony-plain-1]
    plan: [play pine-crane]
    tempting: [play wisteria-plain-1]
    hint: Two others hold January cards. Which of them plays first?
    why: You threw away your best card, and your partner was there to catch it. Sasuke sat one place too late.

  - goal: Between you, make Noarashi.
    needs: {make: [noarashi]}
    hands:
      - [clover-plain-1, maple-plain-1]
      - [cherry-plain-2, maple-ribbon]
      - [clover-plain-2, maple-plain-2]
      - [wisteria-plain-2, clover-ribbon]
    table: [clover-boar, maple-deer, iris-plain-2]
    pile: [cherry-plain-1, chrysanthemum-plain-1, grass-plain-2, chrysanthemum-ribbon, chrysanthemum-plain-2,
      peony-plain-1, peony-plain-2, pine-plain-2]
    captures: [[grass-geese, grass-plain-1], [pine-ribbon, pine-plain-1]]
    plan: [play maple-plain-1]
    tempting: [play clover-plain-1]
    hint: Each opponent can take one of the two. Only one of them plays before Tama.
    why: You took the card that could not last until Tama’s turn, and trusted her with the one that could.

  - goal: Finish with more points than the other pair.
    needs: {lead: 5}
    hands:
      - [cherry-curtain, cherry-plain-1, peony-plain-1]
      - [chrysanthemum-ribbon, chrysanthemum-plain-1]
      - [cherry-ribbon, clover-ribbon]
      - [peony-ribbon, clover-plain-1]
    table: [chrysanthemum-plain-2, peony-butterflies, cherry-plain-2, peony-plain-2]
    pile: [plum-plain-1, wisteria-plain-1, iris-plain-1, paulownia-plain-1, iris-plain-2, grass-plain-1,
      paulownia-plain-2, grass-plain-2, pine-plain-1]
    plan: [play peony-plain-1, take peony-butterflies]
    tempting: [play cherry-curtain]
    hint: All the March cards are on your side, so March can wait. June cannot.
    why: >-
      Between you, you held the whole of March: Tama took the one on the table, and your plain made a perch for your
      Curtain. That left you a turn for the Butterflies.
