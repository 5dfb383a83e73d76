title: The moving frost
goal: >-
  Her frost holds three months at a time, and their cards cannot be taken. When you have both played, it moves on to the
  next three. Two puzzles, then a deal of Koi-Koi.
hint: You play first after every thaw. A card laid under the frost is safe from her, and is yours to take next turn.
passing: Win three rounds. You may miss twice.
spare: 2
bonus:
  aim: Score 10 or more in the whole deal.
  round: 3
  needs: {points: 10}
every_round:
  game: koi-koi
  options: {trick: frost}
  against: [yuki-onna]
rounds:
  - goal: Take all three brights.
    note: The frost starts on Jul–Sep. It moves to Oct–Dec, and then to Jan–Mar.
    needs: {take: [pine-crane, grass-moon, paulownia-phoenix]}
    season: 3
    hands: [[pine-plain-1, grass-plain-1, paulownia-plain-1], [wisteria-plain-1, iris-plain-1, grass-geese]]
    table: [grass-moon, pine-crane, paulownia-phoenix, peony-plain-1]
    pile: [cherry-plain-2, chrysanthemum-plain-1, clover-plain-2, maple-deer, chrysanthemum-plain-2, peony-plain-2]
    plan: [play pine-plain-1, play grass-plain-1]
    tempting: [play paulownia-plain-1]
    hint: She takes the Moon as soon as it thaws, unless you do. Which bright will be frozen on your last turn?
    why: The Moon had to be second, and by the third turn the frost had come round to January. So the Crane came first.

  - goal: Make Boar, Deer and Butterflies.
    note: A card of a frozen month may be played. It just stays on the table.
    needs: {make: [boar-deer-butterflies]}
    season: 4
    hands: [[clover-plain-1, maple-deer, maple-plain-1], [cherry-plain-1, wisteria-plain-1, maple-ribbon]]
    table: [clover-boar, iris-plain-1, plum-plain-2]
    pile: [grass-plain-2, grass-plain-1, iris-bridge, chrysanthemum-plain-2, iris-plain-2, peony-plain-2]
    captures: [[peony-butterflies, peony-plain-1], [chrysanthemum-ribbon, chrysanthemum-plain-1]]
    plan: [play maple-deer, play maple-plain-1]
    tempting: [play clover-plain-1]
    hint: One of your October cards must lie on the table for a turn. When can she not touch it?
    why: You hid an October card under her own frost, and were first to it at the thaw.

  - goal: Win a deal of Koi-Koi in the frost.
    needs: {win: true}
    shuffles: [160004, 160010, 160011, 160012, 160103, 160118]
