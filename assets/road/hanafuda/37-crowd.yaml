title: A crowded ferry
goal: >-
  Five at one table, each for themselves. Four others play before your turn comes again, and only the highest score
  wins. Two puzzles, then three short deals.
hint: 'Nothing waits at a crowded table. Watch who is leading: points that go to anyone else do you no harm.'
passing: Win five rounds. You may miss once.
spare: 1
bonus:
  aim: Win the first deal by 20 or more.
  round: 3
  needs: {lead: 20}
every_round:
  game: sakura
  options: {players: 5}
  against: [mimi, ponta, tama, sasuke]
rounds:
  - goal: Finish with the most points.
    note: Mimi plays after you, then Ponta, Tama and Sasuke.
    needs: {lead: 5}
    hands:
      - [cherry-plain-1, paulownia-plain-1]
      - [paulownia-plain-2]
      - [maple-plain-2]
      - [cherry-curtain]
      - [peony-plain-1]
    table: [paulownia-phoenix, cherry-ribbon, maple-plain-1]
    pile: [pine-plain-1, wisteria-plain-1, clover-plain-2, peony-plain-2, plum-plain-2, plum-plain-1]
    captures:
      - [pine-crane, plum-warbler]
      - [iris-plain-1, iris-plain-2]
      - [chrysanthemum-ribbon, chrysanthemum-plain-1]
      - [grass-moon, wisteria-ribbon]
      - [clover-boar, clover-plain-1]
    plan: [play cherry-plain-1]
    tempting: [play paulownia-plain-1]
    hint: You will get only one of the two. Who gets the other?
    why: The Phoenix went to Mimi, who had nothing. The ribbon would have brought Tama her Curtain, and the deal.

  - goal: Finish with the most points.
    needs: {lead: 5}
    hands: [[pine-plain-1, wisteria-plain-1], [pine-crane], [wisteria-cuckoo], [pine-ribbon], [chrysanthemum-plain-2]]
    table: [paulownia-plain-2, peony-plain-1]
    pile: [plum-plain-1, iris-plain-1, clover-plain-2, peony-plain-2, maple-plain-2, chrysanthemum-plain-1]
    captures:
      - [grass-moon, peony-ribbon]
      - [maple-deer, maple-plain-1]
      - [cherry-curtain, chrysanthemum-ribbon]
      - [paulownia-phoenix, plum-warbler]
      - [clover-boar, clover-plain-1]
    plan: [play pine-plain-1]
    tempting: [play wisteria-plain-1]
    hint: Whatever you lay down will be taken. By whom?
    why: You gave 20 points to Mimi, who could not catch you, and not 5 to Ponta, who could.

  - goal: Five players, four cards each. Score the most.
    needs: {win: true}
    shuffles: [370046, 370562, 370576, 370593, 370612, 370824, 370866, 370870, 371072, 371132, 371209, 371331]

  - goal: Now you play last. Score the most.
    needs: {win: true}
    dealer: 1
    times: 2
    shuffles: [372018, 372030, 372056, 372116, 372126, 372147, 372210, 372359]
