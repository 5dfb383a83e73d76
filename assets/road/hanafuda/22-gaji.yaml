title: Where lightning strikes
goal: >-
  In Sakura the Lightning is wild, and is called the Gaji. Played from your hand, it takes any card on the table. You
  have one strike: choose its mark, and its moment.
hint: At the end, whatever is left on the table of the month that you struck is yours too, even if it came there later.
passing: Solve four puzzles. You may miss twice.
spare: 2
bonus:
  aim: In round 1, take the June ribbon too.
  round: 1
  needs: {take: [peony-ribbon]}
every_round:
  game: sakura
  against: [sasuke]
rounds:
  - goal: Take the Crane and the Moon.
    note: The Gaji takes a table card of any month.
    needs: {take: [pine-crane, grass-moon]}
    hands: [[pine-plain-1, peony-plain-1, willow-lightning], [wisteria-plain-1, iris-plain-1, grass-geese]]
    table: [pine-crane, grass-moon, peony-ribbon, clover-plain-1]
    pile: [cherry-plain-2, maple-plain-1, chrysanthemum-plain-2, chrysanthemum-ribbon, maple-plain-2, clover-plain-2]
    plan: [play willow-lightning, take grass-moon]
    tempting: [play pine-plain-1]
    hint: You have another way to take one of them, and Sasuke has a way to take the other.
    why: Spend the Gaji on what nothing else in your hand can reach.

  - goal: Score 30 points.
    needs: {points: 30}
    hands: [[iris-plain-1, willow-lightning], [clover-plain-1, maple-plain-1]]
    table: [plum-plain-2, iris-ribbon, clover-ribbon, pine-plain-1]
    pile: [wisteria-plain-1, paulownia-phoenix, peony-plain-2, cherry-plain-2]
    plan: [play iris-plain-1, play willow-lightning, take paulownia-phoenix]
    tempting: [play willow-lightning, take clover-ribbon]
    hint: The best card is not on the table yet. Read the pile.
    why: The Gaji loses nothing by waiting. You let the July ribbon go, and kept your strike for the Phoenix.

  - goal: Score 30 points.
    note: At the end of the deal, the Gaji also claims any table cards of the month that it struck.
    needs: {points: 30}
    hands: [[maple-plain-1, willow-lightning], [iris-plain-1, paulownia-plain-2]]
    table: [grass-moon, cherry-ribbon, cherry-curtain, peony-ribbon]
    pile: [pine-plain-1, wisteria-plain-1, clover-plain-1, iris-plain-2]
    plan: [play willow-lightning, take cherry-ribbon]
    tempting: [play willow-lightning, take grass-moon]
    hint: No one card is worth 30. But one month is.
    why: 'One strike won two cards: the one that it took, and the one that was left over.'

  - goal: Capture the Phoenix.
    needs: {take: [paulownia-phoenix]}
    hands: [[wisteria-plain-1, willow-lightning], [iris-plain-1, paulownia-phoenix]]
    table: [paulownia-plain-1, wisteria-ribbon, pine-crane, peony-plain-1]
    pile: [clover-plain-1, cherry-plain-2, chrysanthemum-plain-1, grass-plain-2]
    plan: [play willow-lightning, take paulownia-plain-1]
    tempting: [play willow-lightning, take pine-crane]
    hint: He must play the Phoenix sooner or later. What if it had nothing to catch, and its month were yours?
    why: You struck a card worth nothing. The Phoenix lost its perch, fell on the table, and was left over for you.
