title: The big harvest
goal: >-
  In Sakura a lead of more than 50 is CHU, a double prize, and more than 100 is BASA, a triple. A bare win is not enough
  today. Two puzzles, then two whole deals.
hint: A yaku earns 50, and takes 50 from a side that has none. So make one, and spoil all of theirs.
passing: Win four rounds. You may miss once.
spare: 1
bonus:
  aim: 'Make the last deal a BASA: more than 100.'
  round: 4
  needs: {lead: 101}
every_round:
  game: sakura
  against: [tama]
rounds:
  - goal: 'Win by more than 50: CHU.'
    note: A yaku earns 50. A side with none then loses 50 as well.
    needs: {lead: 51}
    hands: [[plum-plain-1, grass-plain-1, maple-plain-1], [plum-ribbon, peony-plain-1, grass-geese]]
    table: [grass-moon, plum-warbler, maple-ribbon, paulownia-plain-2]
    pile: [pine-plain-2, iris-plain-1, clover-plain-1, peony-plain-2, wisteria-plain-2, wisteria-plain-1]
    captures:
      - [cherry-curtain, cherry-plain-1, pine-crane, pine-plain-1]
      - [paulownia-phoenix, wisteria-ribbon, iris-ribbon, peony-ribbon, chrysanthemum-ribbon, paulownia-plain-1]
    plan: [play plum-plain-1]
    tempting: [play grass-plain-1]
    hint: No pile of points will do it. What goes with your Crane and Curtain?
    why: >-
      The Warbler is worth 5, and the Moon 20. But the Warbler made Sugawara, and a yaku that stands alone swings 100.

  - goal: 'Win by more than 100: BASA.'
    needs: {lead: 101}
    hands: [[cherry-plain-1, clover-plain-1, paulownia-plain-1], [peony-plain-1, clover-ribbon, paulownia-plain-2]]
    table: [cherry-ribbon, clover-boar, paulownia-phoenix, maple-plain-2]
    pile: [pine-plain-2, iris-plain-1, peony-plain-2, wisteria-plain-2, wisteria-plain-1, chrysanthemum-plain-2]
    captures:
      - [pine-ribbon, pine-plain-1, plum-ribbon, plum-plain-1]
      - [maple-deer, maple-plain-1, grass-geese, grass-plain-1]
    plan: [play clover-plain-1]
    tempting: [play cherry-plain-1]
    hint: Your own yaku can wait. Half of the swing depends on her having none.
    why: Your ribbons were safe, so you spoilt her Noarashi first. It cost you the Phoenix, and was worth 100.

  - goal: Win by more than 50. You will need a yaku.
    needs: {lead: 51}
    times: 2
    shuffles: [400016, 400029, 400114, 400171, 400230, 400232, 400284, 400299]
