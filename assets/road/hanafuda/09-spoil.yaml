title: One card short
goal: >-
  Ponta is one card from a yaku, and cannot stop grinning. You need two for yours, so you cannot outrun him. Spoil his
  first, and then make your own.
hint: >-
  His card may be on the table, in either hand, or in the pile. If you cannot take the card, take what it needs to
  catch.
passing: Solve four puzzles. You may miss four times.
spare: 4
bonus:
  aim: In round 3, take the Moon as well.
  round: 3
  needs: {take: [grass-moon]}
every_round:
  game: koi-koi
  against: [ponta]
rounds:
  - goal: Stop his yaku, and make yours.
    note: The card that he needs starts on the table.
    needs: {stop: [blue-ribbons], make: [poetry-ribbons]}
    hands: [[plum-plain-1, cherry-plain-1, maple-plain-1], [iris-plain-1, grass-plain-2, maple-plain-2]]
    table: [plum-ribbon, cherry-ribbon, maple-ribbon, paulownia-plain-1]
    pile: [wisteria-plain-2, paulownia-plain-2, clover-plain-1, willow-swallow, iris-plain-2, clover-plain-2]
    captures: [[pine-ribbon, pine-plain-1], [peony-ribbon, peony-plain-1, chrysanthemum-ribbon, chrysanthemum-plain-1]]
    plan: [play maple-plain-1, play plum-plain-1, play cherry-plain-1]
    tempting: [play plum-plain-1]
    hint: Yours takes two turns, and his only one. Which ribbons can his hand reach?
    why: One blue ribbon in your tray made his two worthless. Your own ribbons were out of his reach, and could wait.

  - goal: Stop his viewing, and make yours.
    note: You both need the Sake Cup. It was dealt to him, and he must play it in the end.
    needs: {stop: [moon-viewing], make: [flower-viewing]}
    hands: [[cherry-plain-1, chrysanthemum-ribbon, chrysanthemum-plain-1], [plum-plain-1, chrysanthemum-cup]]
    table: [cherry-curtain, pine-crane, chrysanthemum-plain-2, iris-plain-2]
    pile: [maple-plain-2, wisteria-plain-1, paulownia-plain-2, wisteria-plain-2, peony-plain-2]
    captures: [[clover-boar, clover-plain-1], [grass-moon, grass-plain-1]]
    plan: [play chrysanthemum-plain-1, play cherry-plain-1, play chrysanthemum-ribbon]
    tempting: [play cherry-plain-1]
    hint: Leave the Cup nothing to catch. Then keep a September card until he has to lay it down.
    why: With nothing to catch, his precious Cup fell on the table, and you drank from it under the blossom.

  - goal: Stop his yaku, and collect five animals.
    note: This time the card that he needs was dealt to you.
    needs: {stop: [boar-deer-butterflies], make: [animals]}
    hands: [[clover-boar, grass-plain-1, grass-plain-2], [pine-plain-2, clover-plain-1, clover-plain-2]]
    table: [grass-moon, clover-ribbon, grass-geese, paulownia-plain-1]
    pile: [cherry-plain-1, chrysanthemum-plain-1, willow-ribbon, cherry-plain-2, pine-plain-1, chrysanthemum-plain-2]
    captures:
      - [plum-warbler, plum-plain-1, wisteria-cuckoo, wisteria-plain-1, iris-bridge, iris-plain-1]
      - [maple-deer, maple-plain-1, peony-butterflies, peony-plain-1]
    plan: [play clover-boar, play grass-plain-1, take grass-moon, play grass-plain-2]
    tempting: [play grass-plain-1, take grass-geese]
    hint: You will have to play the Boar in the end. What if it has nothing left to catch?
    why: >-
      A card is not safe in your hand, only in your tray. He would have taken the July ribbon, and waited for the Boar
      to fall.

  - goal: Stop both of his, and make yours.
    needs: {stop: [moon-viewing, poetry-ribbons], make: [three-brights]}
    hands: [[plum-plain-1, grass-plain-1, paulownia-plain-1], [plum-plain-2, iris-ribbon, clover-plain-2]]
    table: [grass-moon, plum-ribbon, paulownia-phoenix, wisteria-cuckoo]
    pile: [maple-plain-2, wisteria-plain-1, peony-plain-2, grass-geese, iris-plain-1, chrysanthemum-plain-2]
    captures:
      - [pine-crane, pine-plain-2]
      - [pine-ribbon, pine-plain-1, cherry-ribbon, cherry-plain-1, chrysanthemum-cup, chrysanthemum-plain-1]
    plan: [play plum-plain-1, play grass-plain-1, play paulownia-plain-1]
    tempting: [play grass-plain-1]
    hint: One threat is in his hand, and the other is in the pile. Which comes sooner?
    why: >-
      He could take the ribbon at once, but the Moon only with his second draw. You met each threat as it fell due, and
      his Moon became your bright.
