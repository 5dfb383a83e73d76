title: Nothing matches
goal: >-
  When nothing matches you must lay a card down, and it may feed the other side. The cheapest card is not always the
  safest. Count what is still unseen.
hint: Do not ask what your card is worth. Ask which unseen card could take it, and what that would be worth to Tama.
passing: Solve four puzzles. You may miss three times.
spare: 3
every_round:
  game: sakura
  against: [tama]
  hidden: true
rounds:
  - goal: Keep the Moon from Tama.
    needs: {deny: [grass-moon]}
    hands: [[wisteria-ribbon, iris-ribbon, grass-plain-1], [cherry-plain-1, grass-moon]]
    table: [peony-plain-1, clover-plain-1]
    pile: [plum-plain-2, maple-plain-1, chrysanthemum-plain-2, maple-ribbon, maple-plain-2]
    captures: [[grass-geese, grass-plain-2], [iris-bridge, iris-plain-1]]
    plan: [play iris-ribbon]
    tempting: [play grass-plain-1]
    hint: If she holds the Moon, what does it need?
    why: >-
      The ribbons were worth 10 each, but nothing could take them. The worthless August card would have brought down the
      Moon.

  - goal: Finish with more points than Tama.
    needs: {lead: 5}
    hands: [[plum-ribbon, plum-plain-1, clover-plain-1], [clover-ribbon, maple-plain-1]]
    table: [paulownia-plain-2, iris-plain-1]
    pile: [pine-plain-1, wisteria-plain-1, peony-plain-2, iris-plain-2, maple-plain-2]
    captures: [[peony-ribbon, peony-plain-1], [plum-warbler, plum-plain-2, chrysanthemum-ribbon, chrysanthemum-plain-1]]
    plan: [play plum-ribbon]
    tempting: [play clover-plain-1]
    hint: You need 10 more points, and she must get none. Two of your cards belong together.
    why: >-
      With the last two of a month in your hand, lay one down and take it with the other. It is a discard that costs
      nothing.

  - goal: Finish with more points than Tama.
    note: 'Sakura has yaku too. Deer, Geese and Boar make Noarashi: 50 to its maker, and 50 off the other side.'
    needs: {lead: 5}
    hands: [[pine-plain-1, iris-ribbon, clover-plain-1], [peony-plain-2, clover-boar]]
    table: [paulownia-plain-2, plum-plain-1]
    pile: [wisteria-plain-1, pine-crane, chrysanthemum-plain-1, grass-plain-2, cherry-plain-2]
    captures:
      - [cherry-curtain, cherry-ribbon, peony-ribbon, peony-plain-1]
      - [maple-deer, maple-plain-1, grass-geese, grass-plain-1]
    plan: [play pine-plain-1]
    tempting: [play clover-plain-1]
    hint: You must lay down two cards before her last turn. Look in her tray before you choose them.
    why: >-
      You could afford the Crane’s 20. The Boar is worth only 5, but with her Deer and Geese it would have swung the
      deal by 100.

  - goal: Finish with more points than Tama.
    needs: {lead: 5}
    hands: [[pine-crane, pine-plain-1, chrysanthemum-plain-1], [pine-ribbon, chrysanthemum-ribbon]]
    table: [grass-plain-2, paulownia-plain-2]
    pile: [iris-plain-1, plum-plain-1, wisteria-plain-1, peony-plain-1, iris-plain-2]
    captures: [[grass-moon, grass-plain-1], [maple-deer, maple-plain-1]]
    plan: [play pine-plain-1]
    tempting: [play chrysanthemum-plain-1]
    hint: You can afford to lose one ribbon, not two. Which discard makes your next one safe?
    why: >-
      The January plain drew her fire. With the last January card gone, even the Crane was safe to throw, and September
      could stay in your hand.
