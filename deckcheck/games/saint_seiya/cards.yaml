# The starting cards, and the cards of examples/saint-seiya/. Keys are the columns of a card file;
# a card is from the base game unless it says otherwise. The facts are those of the card list at
# github.com/wolf75222/saint-seiya-deckbuilding.
Seiya de Pégase:
  - {id: 1, class: Héros, rank: Très Commun, copies: 9, pv: 0}
  - {id: 11, class: Héros - Chevalier de Bronze, rank: Commun, copies: 5, pv: 1}
Armure de Pégase:
  - {id: 6, class: Armure de Bronze, rank: Commun, copies: 1, pv: 0}
  - {id: 1006, set: asgard, class: Armure de Bronze, rank: Commun, copies: 1, pv: 0}
Shiryu du Dragon:
  - {id: 2, class: Héros, rank: Très Commun, copies: 9, pv: 0}
  - {id: 12, class: Héros - Chevalier de Bronze, rank: Commun, copies: 5, pv: 1}
Armure du Dragon:
  - {id: 7, class: Armure de Bronze, rank: Commun, copies: 1, pv: 0}
  - {id: 1007, set: asgard, class: Armure de Bronze, rank: Commun, copies: 1, pv: 0}
Hyoga du Cygne:
  - {id: 3, class: Héros, rank: Très Commun, copies: 9, pv: 0}
  - {id: 13, class: Héros - Chevalier de Bronze, rank: Commun, copies: 5, pv: 1}
Armure du Cygne:
  - {id: 8, class: Armure de Bronze, rank: Commun, copies: 1, pv: 0}
  - {id: 1008, set: asgard, class: Armure de Bronze, rank: Commun, copies: 1, pv: 0}
Shun d'Andromède:
  - {id: 4, class: Héros, rank: Très Commun, copies: 9, pv: 0}
  - {id: 14, class: Héros - Chevalier de Bronze, rank: Commun, copies: 5, pv: 1}
Armure d'Andromède:
  - {id: 9, class: Armure de Bronze, rank: Commun, copies: 1, pv: 0}
  - {id: 1009, set: asgard, class: Armure de Bronze, rank: Commun, copies: 1, pv: 0}
Ikki du Phoenix:
  - {id: 5, class: Héros, rank: Très Commun, copies: 9, pv: 0}
  - {id: 15, class: Héros - Chevalier de Bronze, rank: Commun, copies: 5, pv: 1}
Armure du Phoenix:
  - {id: 10, class: Armure de Bronze, rank: Commun, copies: 1, pv: 0}
  - {id: 1010, set: asgard, class: Armure de Bronze, rank: Commun, copies: 1, pv: 0}

Armure du Sagittaire: [{id: 26, class: Armure d'Or, rank: Rare, copies: 1, pv: 3}]
Mu du Bélier: [{id: 30, class: Chevalier d'Or, rank: Rare, copies: 1, pv: 5}]
Camus du Verseau: [{id: 40, class: Chevalier d'Or, rank: Rare, copies: 1, pv: 6}]
Marine de l'Aigle:
  - {id: 42, class: Chevalier d'Argent, rank: Peu Commun, copies: 2, pv_rule: "3, or 4 with the most Héros"}
Misty du Lézard: [{id: 44, class: Chevalier d'Argent, rank: Peu Commun, copies: 2, pv: 1}]
Jango:
  - {id: 71, class: Chevalier Noir, rank: Commun, copies: 2, pv_rule: 1 for each name of Chevalier Noir}
Dragon Noir: [{id: 73, class: Chevalier Noir, rank: Commun, copies: 2, pv: 0}]
Jabu de la Licorne: [{id: 80, class: Chevalier de Bronze, rank: Commun, copies: 2, pv: 2}]
Cassios: [{id: 86, class: "", rank: Très Commun, copies: 2, pv: 1}]
