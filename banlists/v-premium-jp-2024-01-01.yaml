version: 1
format: v-premium
edition: jp
effective: 2024-01-01
complete: false
source: second-hand, from github.com/uniquekid/cfa-texts
entries:
  - {kind: banned, cards: ["Black Observe, Hamiel"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: [Variants Hardleg], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: [Mellow Amusements Colossus], seen: 2024-01-01}
  - {kind: limit, limit: 1, cards: ["Bluish Flame Liberator, Percival (V Series)"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: limit, limit: 1, cards: ["Oath Liberator, Aglovale (V Series)"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: [Violence Flanger], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Stealth Beast, Kokushigarasu"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: choice, groups: [["Dragheart, Luard (V Series)"], ["Skull Witch, Nemain (V Series)"]], from: 2025-01-01, seen: 2025-01-01}
