title: What can wait
goal: >-
  From here on, some puzzles hide the other hand and the pile. You are shown which cards are unseen, but not where. Find
  the play that cannot fail.
hint: For each card that you want, look for its month among the unseen cards. If nobody else can reach it, it can wait.
passing: Solve three puzzles. You may miss twice.
spare: 2
every_round:
  game: sakura
  against: [tama]
  hidden: true
rounds:
  - goal: Take the Crane and the July ribbon.
    note: Tama was dealt one of the unseen cards, and the rest went to the pile.
    needs: {take: [pine-crane, clover-ribbon]}
    hands: [[pine-plain-1, clover-plain-1], [clover-boar]]
    table: [pine-crane, clover-ribbon, peony-plain-1]
    pile: [wisteria-plain-2, iris-plain-2, grass-plain-1]
    captures: [[pine-ribbon, pine-plain-2], [wisteria-ribbon, wisteria-plain-1]]
    plan: [play clover-plain-1]
    tempting: [play pine-plain-1]
    hint: Is there a January card among the unseen? Is there a July?
    why: No January card was unseen, so the Crane was yours already. Take the contested card first.

  - goal: Take the Moon, the Curtain and the Bridge.
    note: When three of a month lie on the table, the fourth takes them all.
    needs: {take: [grass-moon, cherry-curtain, iris-bridge]}
    hands: [[cherry-plain-1, iris-plain-1, grass-plain-1], [iris-ribbon, paulownia-plain-2]]
    table: [grass-moon, grass-geese, grass-plain-2, cherry-curtain, iris-bridge]
    pile: [peony-plain-2, pine-plain-1, wisteria-plain-1, clover-plain-2, clover-plain-1]
    captures: [[cherry-ribbon, cherry-plain-2], [plum-ribbon, plum-plain-1]]
    plan: [play iris-plain-1]
    tempting: [play grass-plain-1]
    hint: The richest catch is also the safest. Which month is still unseen?
    why: Three on the table and the fourth in your hand is a locked door. The humble Bridge was the only card in danger.

  - goal: Capture the Phoenix, the Crane and the Deer.
    needs: {take: [paulownia-phoenix, pine-crane, maple-deer]}
    hands: [[pine-plain-1, maple-plain-1, paulownia-phoenix], [maple-ribbon, paulownia-yellow]]
    table: [pine-crane, maple-deer, paulownia-plain-1, paulownia-plain-2]
    pile: [chrysanthemum-plain-2, iris-plain-1, plum-plain-1, cherry-plain-2, peony-plain-2]
    captures: [[pine-ribbon, pine-plain-2], [peony-ribbon, peony-plain-1]]
    plan: [play maple-plain-1]
    tempting: [play paulownia-phoenix]
    hint: October and December are both unseen. But how many catches does your Phoenix have?
    why: One unseen card cannot take two. The Phoenix had a perch to spare, and the Deer had no such luck.
