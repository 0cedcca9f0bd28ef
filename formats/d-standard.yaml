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
  deck-size:
    with_ride_deck: true # second-hand, as is the date of its change
    further_decks: {Inazuma Eleven: 2} # of Special Move cards
  ride-deck:
    grades: [0, 1, 2, 3]
    other_shapes:
      # Sephirosid, Kazuma Kiryu and Buddyfight are second-hand.
      cards: [Griphosid, Sephirosid, "Dragon of Dojima, Kazuma Kiryu"]
      nations: [Touken Ranbu, Monster Strike, Buddyfight, Inazuma Eleven]
  g-deck:
    may_lack: 1 # second-hand, as is the date of its change
    never_lacks: [0, 1, 3]
    ride_lines: # the last G unit of each is second-hand
      - ride: [Chrono Dran, Masergear Dragon, Smokegear Dragon, Chronojet Dragon]
        g:
          - Interdimensional Dragon, Faterider Dragon
          - Chronodragon Nextage
          - Interdimensional Dragon, Chronoscommand Dragon
      - ride: [Neon Messiah, Asleep Messiah, Awaking Messiah, Alter Ego Messiah]
        g:
          - Genesis Dragon, Amnesty Messiah
          - Genesis Dragon, Excelics Messiah
          - Genesis Dragon, Trans-else Messiah
      - ride:
          - Stealth Dragon, Madoi
          - Stealth Dragon, Seizui
          - Stealth Dragon, Genkai
          - Demon Stealth Dragon, Shiranui "Oboro"
        g:
          - Enma Stealth Dragon, Maguntenbu
          - Evil-eye Hades Emperor, Shiranui "Mukuro"
          - Enma Stealth Rogue, Mujinlord
      - ride: ["Dragprince, Rute", "Dragwizard, Knies", "Dragwizard, Liafail", "Dragheart, Luard"]
        g: ["Dragdriver, Luard", "Dragstrider, Luard", "Draganger, Ogma"]
      - ride:
          - Happiness Collector
          - Moonlight Melody Tamer, Betty
          - Card Dealer, Jacqueline
          - Masked Magician, Harri
        g:
          - Jester Demonic Dragon, Lunatec Dragon
          - Dragon Masquerade, Harri
          - Parallel Megatrick, Fairfield
      - ride:
          - Undying Departed, Grenache
          - Parting Shade
          - Pirate Swordsman, Colombard
          - Vampire Princess of Night Fog, Nightrose
        g:
          - Ghostie Great King, Obadiah
          - Mist Phantasm Pirate King, Nightrose
          - Pirate King of Redemption, Dragut
changes:
  - from: 2021-09-24
    rules:
      trigger-limit: {critical: 8, draw: 8, front: 8}
  - from: 2024-01-19
    rules:
      deck-size: {with_ride_deck: false}
      ride-deck: {crests: [Energy Generator]}
  - from: 2024-09-06
    rules:
      g-deck: {may_lack: 0, never_lacks: []}
