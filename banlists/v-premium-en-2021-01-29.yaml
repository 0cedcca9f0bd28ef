# Sources that do not state an edition are taken to give the English list.
version: 1
format: v-premium
edition: en
effective: 2021-01-29
complete: false
source: the wiki's page Card Restrictions in January 2021 (CC BY-SA 3.0); later entries are second-hand, from github.com/Eronan/Multi-TCG-Deck-Builder-CFVG-Plug-In and github.com/ipanggg023-maker/cardfight-table; the notes of 2024 and 2025 are second-hand, from github.com/uniquekid/cfa-texts
entries:
  - {kind: banned, cards: [Variants Hardleg], seen: 2025-01-01}
  - kind: choice
    groups: [["Sunrise Ray Knight, Gurguit (V Series)"], ["Bluish Flame Liberator, Percival (V Series)"]]
    until: 2025-01-01
    seen: 2021-01-29
  - kind: choice
    groups: [["Dragheart, Luard (V Series)"], ["Skull Witch, Nemain (V Series)"]]
    until: 2023-02-03
    seen: 2021-01-29
  - kind: choice
    groups: [["Dragheart, Luard (V Series)"], ["Skull Witch, Nemain (V Series)"], ["Black Sage, Charon (V Series)"]]
    from: 2023-02-03
    until: 2025-01-01
    seen: 2023-02-03
  - kind: choice
    groups: [["Silver Singer, Cutire (V Series)"], ["Mermaid Idol, Elly (V Series)"]]
    from: 2023-02-03
    until: 2024-01-01
    seen: 2023-02-03
  - {kind: banned, cards: ["Black Observe, Hamiel"], from: 2023-02-03, seen: 2025-01-01}
  - {kind: banned, cards: [Violence Flanger], from: 2023-02-03, seen: 2025-01-01}
  - {kind: banned, cards: ["PR♥ISM-Image, Rosa (V Series)"], from: 2023-02-03, seen: 2024-01-01}
  - {kind: limit, limit: 1, cards: ["Prudent Blue, Miep"], from: 2023-02-03, until: 2024-01-01, seen: 2023-02-03}
  - kind: limit
    limit: 1
    cards: ["Bluish Flame Liberator, Percival (V Series)"]
    from: 2023-02-03
    until: 2025-01-01
    seen: 2023-02-03
  - {kind: banned, cards: ["Bluish Flame Liberator, Percival (V Series)"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: ["Silver Singer, Cutire"], from: 2024-01-01, seen: 2024-01-01}
  - {kind: banned, cards: [Mellow Amusements Colossus], from: 2024-01-01, seen: 2024-01-01}
  - {kind: banned, cards: ["Stealth Beast, Kokushigarasu"], from: 2025-01-01, seen: 2025-01-01}
  - {kind: choice, groups: [["Dragheart, Luard (V Series)"], ["Skull Witch, Nemain (V Series)"]], from: 2025-01-01, seen: 2025-01-01}
