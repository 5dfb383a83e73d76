id: six-nights
title: Yes or no
goal: >-
  Six times over, the innkeeper thinks of one print and keeps its poem covered. Ask her three questions, which she
  answers with yes or no. Then click the print.
hint: >-
  Ask about something that half of the prints have. Whichever the answer is, half are ruled out. Then do the same with
  those that are left.
partner: {name: Kiku, face: doll_2}
looks: 18
aims: [{text: Find three of the six prints, found: 3}, {text: Find five, found: 5}, {text: Find all six, found: 6}]
every: {task: guess, veil: questions, deal: apart}
poems:
  - {say: "Click questions at the top right. When you know the print, click it.", among: [night]}
  - {say: "Ask about something that half of the prints have.", among: [night]}
  - {say: "Kiku came back in winter. A no tells you as much as a yes.", among: [snow]}
  - {say: "She wrote by day as well. Choose each question for the prints that are left."}
  - {say: "Rivers and shores. Look at all six before you ask.", among: [water]}
  - {say: "The last page. Three good questions are always enough.", among: [night]}
