# Sources that do not state an edition are taken to give the English list.
version: 1
format: premium
edition: en
effective: 2021-01-29
complete: false
source: the wiki's page Card Restrictions in January 2021 (CC BY-SA 3.0); later entries are second-hand, from TV Tropes, github.com/Eronan/Multi-TCG-Deck-Builder-CFVG-Plug-In and github.com/ipanggg023-maker/cardfight-table; the notes of 2023 to May 2026 are second-hand, from github.com/uniquekid/cfa-texts
entries:
  - {kind: banned, cards: ["Flame Wind Lion, Wonder Ezel (Original)"], seen: 2025-01-01}
  - {kind: banned, cards: ["Esteemed Deity of Abundant Waters, Ichikishima"], until: 2026-05-01, seen: 2023-01-01}
  - {kind: limit, limit: 1, cards: [Doctoroid Refros], seen: 2025-01-01}
  - {kind: limit, limit: 1, cards: [Enigmatic Assassin], seen: 2025-01-01}
  - {kind: not-first-vanguard, cards: ["Crimson Lion Cub, Kyrph (Original)"], seen: 2025-01-01}
  - {kind: not-first-vanguard, cards: [Magical Calico], seen: 2025-01-01}
  - kind: choice
    groups: [['Evil-eye Vidya Emperor, Shiranui "Rinne"'], ["Shura Stealth Dragon, Jamyocongo"]]
    until: 2025-01-01
    seen: 2021-01-29
  - {kind: banned, cards: ["Stealth Rogue of Concealment, Tanba"], from: 2021-10-01, seen: 2025-01-01}
  - kind: choice
    groups: [["Zeroth Dragon of Zenith Peak, Ultima"], [{trigger: over}]]
    from: 2023-02-03
    seen: 2026-11-01
  - {kind: limit, limit: 1, cards: [Commander Laurel (Original)], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: [Sleeve Tugging Belle], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 1, cards: ["Esteemed Deity of Abundant Waters, Ichikishima"], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 1, cards: [Dreaming Dragon], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 2, cards: ["Turmoil Star-vader, Zinc"], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [[Variants Hardleg], [Deep Gelidus]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: banned, cards: [Reverence Rush Dragon], from: 2026-05-01, seen: 2026-05-01}
  - {kind: banned, cards: ["Sea Strike Dragon, Enlargulv"], from: 2026-05-01, seen: 2026-05-01}
  - {kind: banned, cards: ["Rain Elemental, Zarzan"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: choice, groups: [["Dragwizard, Knies (D Series)"], ["Dragheart, Luard (V Series)"]], from: 2025-01-01, seen: 2026-05-01}
  - {kind: choice, groups: [[Parting Shade (D Series)], ["Vampire Princess of Night Fog, Nightrose (Original)"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [[Parting Shade (D Series)], ["Vampire Princess of Night Fog, Nightrose (D Series)"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [[Asleep Messiah (D Series)], [Alter Ego Messiah (D Series)]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [[Asleep Messiah (D Series)], [Alter Ego Messiah (Original)]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [["Stealth Dragon, Seizui (D Series)"], ['Demon Stealth Dragon, Shiranui "Oboro" (D Series)']], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [["Stealth Dragon, Seizui (D Series)"], ['Demon Stealth Dragon, Shiranui "Oboro" (Original)']], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [[Masergear Dragon (D Series)], [Chronojet Dragon (D Series)]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [[Masergear Dragon (D Series)], [Chronojet Dragon (Original)]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [[Masergear Dragon (D Series)], ["Steam Maiden, Melem"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [["Moonlight Melody Tamer, Betty (D Series)"], ["Masked Magician, Harri (D Series)"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [["Moonlight Melody Tamer, Betty (D Series)"], ["Masked Magician, Harri (Original)"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: choice, groups: [["Steam Mage, Ashur-da"], ["King of Masks, Dantarian (V Series)"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 1, cards: [Fabricated Dragon of Ruination], from: 2026-05-01, seen: 2026-05-01}
  - {kind: banned, cards: ["Silver Singer, Cutire"], from: 2024-01-01, seen: 2024-01-01}
  - {kind: choice, groups: [["Colorful Pastorale, Fina"], ["Unbelievagirl, Potpourri"]], from: 2024-01-01, seen: 2024-01-01}
  - {kind: banned, cards: ["Evil God Pontiff, Gastille Daimonas"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: [Hope on Damp], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: [Variants Hardleg], from: 2025-01-01, until: 2026-05-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Steam Maiden, Engilsa"], from: 2024-01-01, seen: 2024-01-01}
  - {kind: banned, cards: [Mellow Amusements Colossus], from: 2024-01-01, seen: 2024-01-01}
  - {kind: banned, cards: ["Goddess of Sound Sleep, Tahro"], from: 2024-01-01, seen: 2024-01-01}
  - {kind: limit, limit: 1, cards: ["Seven Seas Apprentice, Nightrunner (Original)"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: choice, groups: [["Ghostie Leader, Beatrice"], ["Great Witch Doctor of Banquets, Negrolily"]], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Turmoil Star-vader, Zinc"], from: 2025-01-01, until: 2026-05-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Ambush Demon Stealth Beast, Nue Daio"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: limit, limit: 1, cards: ["Conquering Supreme Dragon, Stunverse Dragon"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: [Dragonic Vanquisher “FULLBRONTO”], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Cosmos Pixy, Lizbeth"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: limit, limit: 1, cards: ["Untainted Holy Damsel, Green Katrina"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Stealth Beast, Kokushigarasu"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Stealth Rogue of Proscription, Mizukaze"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Shura Stealth Dragon, Jamyocongo"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Rikudo Stealth Dragon, Tsukumorakan"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: [Visible Songster], from: 2025-01-01, seen: 2025-01-01}
  - {kind: limit, limit: 1, cards: ["Silver Thorn Beast Tamer, Doriane"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: choice, groups: [[Purple Trapezist (Original)], [Flying Peryton], [Jumping Jill (V Series)]], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Freezing Witch, Bendi"], from: 2025-01-01, seen: 2025-01-01}
