format: saint-seiya
player: Player 3
stage: end
hand:
  Ikki du Phoenix: 3
  Jango: 2
draw:
  Ikki du Phoenix: 3
  "Ikki du Phoenix #15": 2
  Dragon Noir: 2
discard:
  - 1 Jabu de la Licorne
  - 1 Ikki du Phoenix (1 PV)
armour:
  - 1 Armure du Phoenix
destroyed:
  Ikki du Phoenix: 3
aside:
  "Ikki du Phoenix #15": 2
