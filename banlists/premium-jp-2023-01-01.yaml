version: 1
format: premium
edition: jp
effective: 2023-01-01
complete: false
source: https://cmd-sg.blogspot.com/2023/09/cardfight-vanguard-japanese-fighters.html; the notes of 2023 to May 2026 are second-hand, from github.com/uniquekid/cfa-texts
entries:
  - {kind: banned, cards: ["Esteemed Deity of Abundant Waters, Ichikishima"], seen: 2023-09-29}
  - {kind: banned, cards: ["Rain Elemental, Zarzan"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: choice, groups: [["Steam Mage, Ashur-da"], ["King of Masks, Dantarian (V Series)"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 1, cards: [Fabricated Dragon of Ruination], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 1, cards: [Doctoroid Refros], from: 2025-01-01, seen: 2025-01-01}
  - {kind: choice, groups: [["Colorful Pastorale, Fina"], ["Unbelievagirl, Potpourri"]], from: 2024-01-01, seen: 2024-01-01}
  - {kind: banned, cards: ["Evil God Pontiff, Gastille Daimonas"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: limit, limit: 1, cards: [Enigmatic Assassin], from: 2025-01-01, seen: 2025-01-01}
  - {kind: limit, limit: 1, cards: [Commander Laurel (Original)], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Steam Maiden, Engilsa"], from: 2024-01-01, seen: 2024-01-01}
  - {kind: banned, cards: [Mellow Amusements Colossus], from: 2024-01-01, seen: 2024-01-01}
  - {kind: banned, cards: ["Goddess of Sound Sleep, Tahro"], from: 2024-01-01, seen: 2024-01-01}
  - {kind: not-first-vanguard, cards: ["Crimson Lion Cub, Kyrph (Original)"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Flame Wind Lion, Wonder Ezel (Original)"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: limit, limit: 1, cards: ["Seven Seas Apprentice, Nightrunner (Original)"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Turmoil Star-vader, Zinc"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Stealth Rogue of Concealment, Tanba"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Ambush Demon Stealth Beast, Nue Daio"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: limit, limit: 1, cards: ["Conquering Supreme Dragon, Stunverse Dragon"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: [Dragonic Vanquisher “FULLBRONTO”], from: 2025-01-01, seen: 2025-01-01}
  - {kind: limit, limit: 1, cards: ["Cosmos Pixy, Lizbeth"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Stealth Beast, Kokushigarasu"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Shura Stealth Dragon, Jamyocongo"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: not-first-vanguard, cards: [Magical Calico], seen: 2023-01-01}
  - {kind: banned, cards: [Visible Songster], from: 2025-01-01, seen: 2025-01-01}
  - {kind: limit, limit: 1, cards: ["Silver Thorn Beast Tamer, Doriane"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: choice, groups: [[Purple Trapezist (Original)], [Flying Peryton], [Jumping Jill (V Series)]], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Freezing Witch, Bendi"], from: 2025-01-01, seen: 2025-01-01}
