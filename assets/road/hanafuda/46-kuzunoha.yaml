title: The fox’s net
goal: >-
  The last contest: the best of three matches of Koi-Koi against Kuzunoha, who leaves her safe cards lying and takes
  yours first. A match is three deals, and the higher total wins.
hint: Play for the match. Ahead, stop on any yaku and spoil hers. Behind, gather for seven points before you finish one.
passing: Win two matches before you lose two.
spare: 1
bonus:
  aim: Win a match with 8 points or more.
  needs: {tally: 8}
every_round:
  game: koi-koi
  options: {deals: 3}
  against: [kuzunoha]
rounds:
  - goal: Three deals. Finish with the higher total.
    needs: {win: true}
    times: 2
    shuffles: [460003, 460006, 460032, 460505, 460506, 460511, 460516]
