title: What a card is worth
goal: >-
  These cards play several games. In the first, Sakura, the most points win, and a card’s worth is written beneath it.
  Solve three puzzles, then win your first whole deal.
hint: Read the numbers under the cards. Count both the card that you take and the card that you take it with.
passing: Win four rounds. You may miss four times.
spare: 4
bonus:
  aim: Win the whole deal by 25 or more.
  round: 4
  needs: {lead: 25}
every_round:
  game: sakura
  against: [mimi]
rounds:
  - goal: Finish with more points than Mimi.
    note: The number under a card is its worth. When two table cards match yours, you choose one.
    needs: {lead: 5}
    hands: [[clover-plain-1, maple-plain-1], [clover-plain-2, maple-plain-2]]
    table: [maple-deer, maple-ribbon, pine-plain-2, iris-plain-1]
    pile: [grass-plain-2, wisteria-plain-1, paulownia-plain-2, cherry-plain-1]
    plan: [play maple-plain-1, take maple-ribbon]
    tempting: [play maple-plain-1, take maple-deer]
    hint: Mimi will take whichever October card you leave. Read the numbers under them.
    why: >-
      The Deer is the finer picture, but in Sakura an animal is worth 5 and a ribbon 10. The grandest cards, called
      brights, are worth 20.

  - goal: Score 35 points.
    note: In Sakura you must match if you can. A card that you draw may have a choice too.
    needs: {points: 35}
    hands: [[plum-plain-1, grass-plain-1], [plum-plain-2, chrysanthemum-plain-1]]
    table: [grass-moon, grass-geese, plum-ribbon, chrysanthemum-plain-2]
    pile: [grass-plain-2, pine-plain-2, wisteria-plain-1, peony-plain-1]
    plan: [play plum-plain-1, take grass-moon]
    tempting: [play grass-plain-1, take grass-moon]
    hint: You need all three cards that score. Your draw can fetch one, and Mimi is after another.
    why: Your draw was sure to bring the Moon, so your hand was free to save the ribbon from Mimi.

  - goal: You are behind. Finish ahead of Mimi.
    note: Some cards make a set, called a yaku, which is worth 50 extra. You begin with two of these three.
    needs: {lead: 5}
    hands: [[pine-plain-1, chrysanthemum-plain-1], [pine-plain-2, chrysanthemum-plain-2]]
    table: [pine-crane, chrysanthemum-cup, iris-plain-1]
    pile: [clover-plain-1, maple-plain-2, paulownia-plain-2, plum-plain-2]
    captures: [[cherry-curtain, cherry-plain-1, grass-moon, grass-plain-1], [paulownia-phoenix, paulownia-plain-1,
      plum-ribbon, plum-plain-1, peony-ribbon, peony-plain-1, maple-ribbon, maple-plain-1, willow-ribbon, willow-swallow]]
    plan: [play chrysanthemum-plain-1]
    tempting: [play pine-plain-1]
    hint: The Crane is worth 20, and the Sake Cup only 5. But which of them finishes your set?
    why: >-
      The little Cup finished a yaku: 50 for you, and Mimi loses 50 for having none. Next comes a whole deal, with her
      hand and the pile hidden. Take rich cards, and watch for sets.

  - goal: Win a whole deal. Each yaku on the right is worth 50 extra.
    needs: {win: true}
    shuffles: [40072, 40052, 40098, 40109, 40082, 40015, 40036, 40044, 40075, 40110, 40008, 40089]
