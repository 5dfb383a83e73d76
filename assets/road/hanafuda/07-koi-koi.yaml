title: Koi-koi, or stop?
goal: >-
  Make a yaku, and you must choose: stop and score it, or call “koi-koi” and play on for more. Only the one who stops
  scores. Three puzzles, then a whole deal.
hint: Before you call, ask two things. Is stopping enough to win? And can Mimi make a yaku before my next turn?
passing: Win four rounds. You may miss four times.
spare: 4
bonus:
  aim: Score 5 points or more in the whole deal.
  round: 4
  needs: {points: 5}
every_round:
  game: koi-koi
  against: [mimi]
rounds:
  - goal: You start 3 points behind. Win the match.
    note: Your Sake Cup makes a 5-point yaku with the Moon, and another with the Curtain.
    needs: {win: true}
    tally: [0, 3]
    hands: [[cherry-plain-1, iris-plain-1, grass-plain-1], [pine-plain-1, clover-plain-1, paulownia-plain-2]]
    table: [grass-moon, cherry-curtain, clover-boar, wisteria-plain-1]
    pile: [peony-plain-2, iris-plain-2, plum-plain-2, plum-plain-1, paulownia-plain-1, wisteria-plain-2]
    captures:
      - [chrysanthemum-cup, chrysanthemum-plain-1]
      - [maple-deer, maple-plain-1, peony-butterflies, peony-plain-1]
    plan: [play grass-plain-1, stop]
    tempting: [play grass-plain-1, koikoi]
    hint: Five points are enough. And look at what Mimi would do with the Boar.
    why: Five points won the match. Had you called, Mimi would have taken the Boar, and you would have scored nothing.

  - goal: You start 8 points behind. Win the match.
    note: After a call, your next yaku ends the deal, and you score them all. Seven points or more are doubled.
    needs: {win: true}
    tally: [0, 8]
    hands: [[cherry-plain-1, iris-plain-1, grass-plain-1], [pine-plain-1, grass-geese, paulownia-plain-2]]
    table: [grass-moon, cherry-curtain, clover-boar, wisteria-plain-1]
    pile: [peony-plain-2, iris-plain-2, plum-plain-2, plum-plain-1, paulownia-plain-1, wisteria-plain-2]
    captures:
      - [chrysanthemum-cup, chrysanthemum-plain-1]
      - [maple-deer, maple-plain-1, peony-butterflies, peony-plain-1]
    plan: [play grass-plain-1, koikoi, play cherry-plain-1]
    tempting: [play grass-plain-1, stop]
    hint: Five is too few now. Take the bright that Mimi can reach, call, and come back for the other.
    why: >-
      Stopping would have lost, and Mimi had no way to the Boar. That is the time to call koi-koi: 5 and 5, doubled.

  - goal: You start 8 points behind. Win the match.
    note: This time Mimi was dealt a July card, and so were you.
    needs: {win: true}
    tally: [0, 8]
    hands: [[cherry-plain-1, clover-plain-1, grass-plain-1], [iris-plain-1, clover-plain-2, paulownia-plain-2]]
    table: [grass-moon, cherry-curtain, clover-boar, pine-plain-1]
    pile: [wisteria-plain-1, peony-plain-2, iris-plain-2, plum-plain-2, plum-plain-1, paulownia-plain-1]
    captures:
      - [chrysanthemum-cup, chrysanthemum-plain-1]
      - [maple-deer, maple-plain-1, peony-butterflies, peony-plain-1]
    plan: [play clover-plain-1]
    tempting: [play grass-plain-1, koikoi]
    hint: You will have to call, so make it safe first. The brights are going nowhere.
    why: You took the Boar before you made anything. With Mimi’s yaku spoilt, the call cost nothing.

  - goal: A whole deal of Koi-Koi. Make a yaku, and be the one who stops.
    needs: {win: true}
    shuffles: [70012, 70001, 70020, 70031, 70019, 70026, 70035, 70054, 70056, 70059, 70064, 70072]
