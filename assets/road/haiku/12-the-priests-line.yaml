id: the-priests-line
title: The priest’s line
goal: >-
  Each poem must use the line that the priest gives you. At first it suits almost every print, and later it is not
  even true of yours.
hint: >-
  See which other prints the priest’s line suits. Your own two lines must both be true of your print, and must leave
  each of those behind.
partner: {name: The priest, face: doll_5}
aims:
  - {text: Have three of your five poems understood, found: 3}
  - {text: Have four understood, found: 4}
  - {text: Have all five understood, found: 5}
every: {task: compose, twist: given, deal: broad, say: "The priest’s line suits several prints. Add two that leave only yours."}
poems:
  - {secret: mishima-springs, among: [torii, reflection, mist, animal]}
  - {}
  - {}
  - {deal: stray, say: "Now his line does not suit your print. Add two that outweigh it."}
  - {deal: stray, say: "His line is false again. Choose two that suit your print, and not those that his suits."}
