version: 1
format: premium
edition: jp
effective: 2023-09-29
complete: false
source: https://cmd-sg.blogspot.com/2023/09/cardfight-vanguard-japanese-fighters.html; the notes of May 2026 are second-hand, from github.com/uniquekid/cfa-texts
entries:
  - {kind: banned, cards: ["Esteemed Deity of Abundant Waters, Ichikishima"], seen: 2023-09-29}
  - {kind: banned, cards: ["Rain Elemental, Zarzan"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: choice, groups: [["Steam Mage, Ashur-da"], ["King of Masks, Dantarian (V Series)"]], from: 2026-05-01, seen: 2026-05-01}
  - {kind: limit, limit: 1, cards: [Fabricated Dragon of Ruination], from: 2026-05-01, seen: 2026-05-01}
