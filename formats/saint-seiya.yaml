version: 1
title: Saint Seiya DeckBuilding
summary: one player's cards in the board game, at set-up or later, with the score.
aliases: [Saint Seiya, Seiya, SSDB, Chevaliers du Zodiaque, Les Chevaliers du Zodiaque]
game: saint-seiya
rules:
  starting-deck:
    hand: 5
    draw: 5
    heroes: 9
    hero_class: Héros
    armours:
      Seiya de Pégase: Armure de Pégase
      Shiryu du Dragon: Armure du Dragon
      Hyoga du Cygne: Armure du Cygne
      Shun d'Andromède: Armure d'Andromède
      Ikki du Phoenix: Armure du Phoenix
  one-armour: {at_most: 1}
  wrong-zone:
    never_in: {Héros Transcendé: [discard, marked, destroyed]}
  field-size: {slots: 6}
  # The variable values. docs/saint-seiya.md explains the keys and the readings that were taken.
  score:
    "Athéna #16":
      points: 1
      every: 10
      count: {}
      counted: cards in the deck
    "Marine de l'Aigle #42":
      base: 3
      points: 1
      most: alone
      count: {class: Héros}
      counted: Héros in the deck
    "Shaina d'Ophiuchus #43":
      base: 3
      points: 1
      most: alone
      count: {class: Chevalier d'Argent}
      counted: Chevaliers d'Argent in the deck
    "Léda #69":
      points: 2
      at_least: 1
      count: {name: Spica}
      counted: Spica in the deck
    "Spica #70":
      points: 2
      at_least: 1
      count: {name: Léda}
      counted: Léda in the deck
    "Jango #71":
      points: 1
      count: {class: Chevalier Noir, different_names: true}
      counted: names of Chevaliers Noirs in the deck, with his own
    "Jaki #90":
      points: 1
      every: 5
      count: {zones: [destroyed]}
      counted: this player's destroyed cards
    "Hilda #1014":
      points: 2
      count: {name: Robe Divine}
      counted: Robes Divines in the deck
    "Pilier de l'Océan Atlantique Nord #2038":
      base: 2
      points: 1
      count: {class: Marina}
      counted: Marinas in the deck, with generals and guards
    "Pilier de l'Océan Atlantique Sud #2039":
      base: 2
      points: 1
      count: {class: Chevalier, rank: Commun, different_names: true}
      counted: names of Chevaliers of rank Commun in the deck
    "Pilier de l'Océan Arctique #2040":
      base: 2
      points: 1
      most: alone
      per_player: true
      count: {zones: [marked]}
      counted: marked cards
    "Pilier de l'Océan Antarctique #2041":
      base: 2
      points: 1
      count: {zones: [destroyed], class: Chevalier}
      counted: this player's destroyed Chevaliers
    "Pilier de l'Océan Indien #2042":
      base: 2
      points: 3
      at_least: 5
      count: {zones: [marked], not_class: &no-characters [Armure, Relique, Pilier, Epopée]}
      counted: marked characters
    "Pilier de l'Océan Pacifique Sud #2043":
      base: 2
      points: 1
      count: {class: Armure, rank: Rare}
      counted: armours of rank Rare in the deck
    "Pilier de l'Océan Pacifique Nord #2044":
      base: 2
      points: 1
      count: {rank: Très Rare, not_class: *no-characters}
      counted: characters of rank Très Rare in the deck
