title: The light pack
goal: >-
  On these hairpins every point is weight. Finish with fewer than Ponta, who is trying to do the same. You must both
  match if you can, so make him.
hint: Look at what he will be forced to play. Leave it only rich cards to catch, and leave your own rich cards nothing.
passing: Solve five puzzles. You may miss once.
spare: 1
bonus:
  aim: In round 4, finish 40 behind.
  round: 4
  needs: {trail: 40}
every_round:
  game: sakura
  against: [ponta]
rounds:
  - goal: Finish with fewer points than Ponta.
    note: Whoever can match must match.
    needs: {trail: 5}
    hands: [[pine-plain-1, wisteria-plain-1], [pine-plain-2]]
    table: [pine-crane, pine-ribbon, wisteria-plain-2, chrysanthemum-plain-1]
    pile: [chrysanthemum-plain-2, plum-plain-2, iris-plain-1]
    plan: [play pine-plain-1, take pine-ribbon]
    tempting: [play wisteria-plain-1]
    hint: One of you will get the Crane. Whoever chooses first will not.
    why: You took 10 at once, and left him no choice but 20. Putting it off would have given him the choice.

  - goal: Finish with fewer points than Ponta.
    needs: {trail: 5}
    hands: [[pine-crane, iris-plain-1, grass-moon], [clover-plain-2, grass-plain-1]]
    table: [paulownia-plain-2, plum-plain-1]
    pile: [peony-plain-2, chrysanthemum-plain-2, chrysanthemum-plain-1, cherry-plain-2, cherry-plain-1]
    captures: [[peony-ribbon, peony-plain-1], [wisteria-plain-1, wisteria-plain-2]]
    plan: [play grass-moon]
    tempting: [play iris-plain-1]
    hint: If he lays down his August card, your Moon must take it. Do it to him first.
    why: You laid the Moon down, and he had to take it. One turn later, it would have been the other way about.

  - goal: Finish with fewer points than Ponta.
    note: The Gaji may always be played, and claims the leftovers of the month that it strikes.
    needs: {trail: 5}
    hands: [[cherry-curtain, willow-lightning], [cherry-ribbon]]
    table: [cherry-plain-1, peony-plain-1, wisteria-ribbon]
    pile: [maple-plain-1, paulownia-plain-2, clover-plain-1]
    plan: [play willow-lightning, take peony-plain-1]
    tempting: [play willow-lightning, take cherry-plain-1]
    hint: Your Curtain must find nothing to catch. Who else could remove that March card?
    why: >-
      You struck a card worth nothing, and he had to clear March for you. Striking March yourself would have claimed all
      of it.

  - goal: Finish with fewer points than Ponta.
    needs: {trail: 5}
    hands: [[pine-crane, pine-plain-1, grass-geese, paulownia-plain-1], [pine-plain-2, grass-plain-1, paulownia-yellow]]
    table: [pine-ribbon, grass-moon, wisteria-plain-1, wisteria-plain-2]
    pile: [peony-plain-1, maple-plain-1, peony-plain-2, chrysanthemum-plain-1, chrysanthemum-plain-2, clover-plain-1,
      clover-plain-2]
    plan: [play pine-plain-1]
    tempting: [play pine-crane]
    hint: You must take something. Take the least, and keep your richest card as a present.
    why: >-
      Your plain took the ribbon, and left the Moon to him. With January off the table, the Crane could be laid down for
      him as well.

  - goal: Finish with fewer points than Ponta.
    needs: {trail: 5}
    hands:
      - [iris-bridge, peony-butterflies, chrysanthemum-plain-1, paulownia-plain-1]
      - [peony-plain-1, paulownia-phoenix, paulownia-yellow]
    table: [peony-plain-2, chrysanthemum-cup, chrysanthemum-ribbon, iris-plain-1]
    pile: [cherry-plain-1, grass-plain-1, clover-plain-1, wisteria-plain-1, pine-plain-1, maple-plain-1, plum-plain-1]
    plan: [play peony-butterflies]
    tempting: [play chrysanthemum-plain-1]
    hint: He has one harmless catch. And what happens if your December card stays in your hand to the end?
    why: >-
      You took away his one harmless catch, and kept a match in hand for every turn. So he had to take his own yellow
      card with his own Phoenix.
