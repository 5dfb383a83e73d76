id: one-step-behind
title: One step behind
goal: >-
  The hardest journey. The prints are look-alikes, yours is drawn by lot, and no line tells enough alone. Seven found
  bring you home; at the fourth miss the parade has you.
hint: >-
  Find the print that is most like yours, and make sure that one of your lines is false of it. Then do the same for
  the next most like.
partner: {name: Jinbei, face: portrait_pilgrim}
demons: 4
aims:
  - {text: Get home before the parade, found: 7}
  - {text: Get home without a miss, found: 7, misses: 0}
  - {text: Get home with no untrue line in a poem found, found: 7, polish: "true"}
poems:
  - &write {task: compose, deal: close, among: [rain, mist], say: "Your print is drawn by lot. No one line will single it out."}
  - &guess {task: guess, deal: close, among: [rain, mist], say: "Every tree is like the last. Check all three lines, for we cannot afford to be wrong often."}
  - {<<: *write, among: [snow], faces: 1}
  - {<<: *guess, among: [night, moon]}
  - {<<: *write, among: [water]}
  - {<<: *guess, among: [snow]}
  - {<<: *write, among: [road]}
  - {<<: *guess, among: [water]}
  - {<<: *write, among: [night, moon]}
  - {<<: *guess, among: [road]}
