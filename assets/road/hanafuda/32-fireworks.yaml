title: The last firework
goal: >-
  It is the last deal of Koi-Koi, and you are far behind. Seven points or more score double, and double again if the
  other side has called. A small yaku too soon will lose.
hint: >-
  There is one call in a deal, and the next yaku after it ends the deal. So gather the extra cards first, and light the
  fuse last.
passing: Solve three puzzles. You may miss three times.
spare: 3
every_round:
  game: koi-koi
  against: [sasuke]
rounds:
  - goal: You start 12 behind. Win the match.
    note: Poetry Ribbons score 5, and 1 for each further ribbon. Seven points are doubled.
    needs: {win: true}
    tally: [0, 12]
    hands: [[cherry-plain-1, wisteria-plain-1, iris-plain-1], [pine-plain-2, grass-plain-1, paulownia-plain-2]]
    table: [cherry-ribbon, wisteria-ribbon, iris-ribbon, clover-plain-1]
    pile: [chrysanthemum-plain-1, grass-plain-2, peony-plain-2, cherry-plain-2, peony-plain-1, paulownia-plain-1]
    captures: [[pine-ribbon, pine-plain-1, plum-ribbon, plum-plain-1], [maple-deer, maple-plain-1]]
    plan: [play wisteria-plain-1, play cherry-plain-1, koikoi]
    tempting: [play cherry-plain-1, koikoi]
    hint: You need all three ribbons, but after a call you get only one more. And watch his second draw.
    why: >-
      Poetry first would have ended at 6. With one plain ribbon in hand beforehand, your call reached 7, and that
      doubled.

  - goal: You start 30 behind. Win the match.
    note: Sasuke has called, so your first yaku ends the deal. The Cup scores 5 with the Moon, and 5 with the Curtain.
    needs: {win: true}
    tally: [0, 30]
    calls: [0, 1]
    hands:
      - [pine-plain-1, cherry-plain-1, chrysanthemum-plain-1]
      - [peony-plain-2, paulownia-plain-1, paulownia-plain-2]
    table: [chrysanthemum-cup, cherry-curtain, pine-crane, plum-plain-2]
    pile: [iris-plain-2, clover-plain-2, clover-plain-1, chrysanthemum-ribbon, iris-plain-1, wisteria-plain-2]
    captures:
      - [grass-moon, grass-plain-1]
      - [plum-ribbon, wisteria-ribbon, iris-ribbon, peony-ribbon, clover-ribbon, plum-plain-1]
    plan: [play cherry-plain-1, play chrysanthemum-plain-1]
    tempting: [play chrysanthemum-plain-1]
    hint: Your first yaku is your only one. Make it two at once, before his second draw.
    why: 'The Cup made both viewings at a stroke: 10, doubled for seven, and doubled again for his call.'

  - goal: You start 18 behind. Win the match.
    note: Three brights score 5, but not with the Rain Man. Four score 7 or 8, and all five 10.
    needs: {win: true}
    tally: [0, 18]
    hands: [[grass-plain-1, willow-swallow, paulownia-plain-1], [iris-plain-1, chrysanthemum-plain-2, maple-plain-1]]
    table: [grass-moon, paulownia-phoenix, willow-rainman, maple-plain-2]
    pile: [pine-plain-2, wisteria-plain-1, peony-plain-1, paulownia-yellow, iris-plain-2, cherry-plain-2]
    captures: [[pine-crane, pine-plain-1, cherry-curtain, cherry-plain-1], [clover-boar, clover-plain-1]]
    plan: [play willow-swallow, play paulownia-plain-1, koikoi]
    tempting: [play paulownia-plain-1, koikoi]
    hint: Only all five will do. Which bright can you take without making a yaku?
    why: The Rain Man made nothing, and so kept your call in hand. Then four brights, koi-koi, and all five.
