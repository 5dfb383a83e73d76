id: six-nights
title: Yes or no
goal: >-
  Five times over, the innkeeper thinks of one print and keeps its poem covered. Ask her three questions, which she
  answers with yes or no. Then click the print.
hint: >-
  Ask about something that half of the prints have. Whichever the answer is, half are ruled out. Then do the same with
  those that are left.
partner: {name: Kiku, face: doll_2}
looks: 18
aims: [{text: Find three of the five prints, found: 3}, {text: Find four, found: 4}, {text: Find all five, found: 5}]
every: {task: guess, veil: questions, deal: apart}
poems:
  - {say: "Click questions at the top right. When you know the print, click it.", among: [night]}
  - {say: "Winter. Ask about something that half of the prints have.", among: [snow]}
  - {say: "A no tells as much as a yes. Choose each question for the prints that are left."}
  - {say: "Rivers and shores. Look at all six before you ask.", among: [water]}
  - {say: "The last page. Three good questions are always enough.", among: [night]}
