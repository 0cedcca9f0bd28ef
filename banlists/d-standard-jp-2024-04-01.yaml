version: 1
format: d-standard
edition: jp
effective: 2024-04-01
complete: false
source: https://cmd-sg.blogspot.com/2024/03/cardfight-vanguard-japanese-fighters.html; the notes of May 2026 are second-hand, from github.com/uniquekid/cfa-texts
entries:
  - {kind: limit, limit: 1, cards: ["Scarlet Flame Bow General, Stirgna"], until: 2026-05-01, seen: 2024-04-01}
  - {kind: limit, limit: 1, cards: ["Magical Girls of Soul-shaking Demon Subjugation, Fujin & Raijin"], seen: 2024-04-01}
  - {kind: limit, limit: 1, cards: ['Happiness-composing "Holy Imperial Princess", Anastasia'], seen: 2024-04-01}
  - {kind: banned, cards: ["Knight of Excision, Diorruing"], from: 2026-05-01, seen: 2026-05-01}
  - {kind: banned, cards: ["Magic of Cycling Wind, Parryris"], from: 2026-05-01, seen: 2026-05-01}
  - {kind: banned, cards: [Hymn Brimming With Mercy], from: 2026-05-01, seen: 2026-05-01}
  - {kind: banned, cards: [Sleeve Tugging Belle], from: 2026-05-01, seen: 2026-05-01}
  - {kind: banned, cards: [Strange Food Preparation], from: 2026-05-01, seen: 2026-05-01}
  - {kind: banned, cards: [Flowering Sweet Shop], from: 2026-05-01, seen: 2026-05-01}
  - {kind: banned, cards: ["Aurora Battle Princess, Derii Violet"], from: 2026-05-01, seen: 2026-05-01}
  - {kind: banned, cards: [Bustling Bleachers], from: 2026-05-01, seen: 2026-05-01}
  - {kind: banned, cards: [Defensing Roar], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [[Cerrgaon], ["Dragheart, Luard (D Series)"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [[Cerrgaon], ["Fated One of Miracles, Rezael"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [[Rotting Usurp Dragon], [Harvest Elf]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [["Aiding Monster, Tectien"], ["Aux Machine Monster, Savoied"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [["Rewrite the Star, Vyrgilla"], ["Dragritter, Nirmin"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [["Dragon Deity King of Resurgence, Dragveda"], ['Demon Stealth Dragon, Shiranui "Oboro" (D Series)']], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [["Dragon Deity King of Resurgence, Dragveda"], ["Sealed Blaze of Arbitration, Bavsargra Aksayya"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [["Sugary and Scary Land, Heartluru"], ["Spiritual King of Ignition, Valnout"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 1, cards: ["Magic of Colored Flame, Rerelihm"], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 1, cards: ["Lightning Heat Monster, Moeflash"], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 1, cards: [Trickmoon], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 1, cards: [Vairlord], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 1, cards: ["Stealth Dragon, Fuurai (D Series)"], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 2, cards: ["Stealth Fiend, Izasaou"], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 2, cards: ['Vyrgilla, "Rewrite Form: Alfknights"'], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 2, cards: ["Summon Crow Mage, Corvoll"], from: 2026-05-01, seen: 2026-05-01}
