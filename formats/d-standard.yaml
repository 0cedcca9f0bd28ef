version: 1
title: D Standard
summary: the D series; one nation, with a ride deck.
aliases: [D, DZ, D Series, overDress, Divinez]
extends: vanguard
since: 2021-05-14
banlist: d-standard
inferred: 3
rules:
  card-pool: {series: [d]}
  single-clan: false
  single-nation: true
  deck-size: {with_ride_deck: true} # second-hand, as is the date of its change
  ride-deck:
    grades: [0, 1, 2, 3]
    other_shapes:
      cards: [Griphosid, Sephirosid] # Sephirosid is second-hand
      nations: [Touken Ranbu, Monster Strike, Buddyfight] # Buddyfight is second-hand
  g-deck:
    ride_lines:
      - ride: [Chrono Dran, Masergear Dragon, Smokegear Dragon, Chronojet Dragon]
        g: ["Interdimensional Dragon, Faterider Dragon", Chronodragon Nextage]
      - ride: [Neon Messiah, Asleep Messiah, Arrester Messiah, Alter Ego Messiah]
        g: ["Genesis Dragon, Amnesty Messiah", "Genesis Dragon, Excelics Messiah"]
      - ride:
          - Stealth Dragon, Madoi
          - Stealth Dragon, Seizui
          - Stealth Dragon, Genkai
          - Demon Stealth Dragon, Shiranui "Oboro"
        g:
          - Enma Stealth Dragon, Maguntenbu
          - Evil-eye Hades Emperor, Shiranui "Mukuro"
      - ride: ["Dragprince, Rute", "Dragwizard, Knies", "Dragwizard, Liafail", "Dragheart, Luard"]
        g: ["Dragdriver, Luard", "Dragstrider, Luard"]
      - ride:
          - Happiness Collector
          - Moonlight Melody Tamer, Betty
          - Card Dealer, Jacqueline
          - Masked Magician, Harri
        g: ["Jester Demonic Dragon, Lunatec Dragon", "Dragon Masquerade, Harri"]
      - ride:
          - Undying Departed, Grenache
          - Parting Shade
          - Pirate Swordsman, Colombard
          - Vampire Princess of Night Fog, Nightrose
        g: ["Ghostie Great King, Obadiah", "Mist Phantasm Pirate King, Nightrose"]
changes:
  - from: 2021-09-24
    rules:
      trigger-limit: {critical: 8, draw: 8, front: 8}
  - from: 2024-01-19
    rules:
      deck-size: {with_ride_deck: false}
      ride-deck: {crests: [Energy Generator]}
