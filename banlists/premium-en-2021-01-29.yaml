# Sources that do not state an edition are taken to give the English list.
version: 1
format: premium
edition: en
effective: 2021-01-29
complete: false
source: the wiki's page Card Restrictions in January 2021 (CC BY-SA 3.0); later entries are second-hand, from TV Tropes, github.com/Eronan/Multi-TCG-Deck-Builder-CFVG-Plug-In and github.com/ipanggg023-maker/cardfight-table
entries:
  - {kind: banned, cards: ["Flame Wind Lion, Wonder Ezel (Original)"], seen: 2021-01-29}
  - {kind: banned, cards: ["Esteemed Deity of Abundant Waters, Ichikishima"], until: 2026-05-01, seen: 2021-01-29}
  - {kind: limit, limit: 1, cards: [Doctoroid Refros], seen: 2021-01-29}
  - {kind: limit, limit: 1, cards: [Enigmatic Assassin], seen: 2021-01-29}
  - {kind: not-first-vanguard, cards: ["Crimson Lion Cub, Kyrph (Original)"], seen: 2021-01-29}
  - {kind: not-first-vanguard, cards: [Magical Calico], seen: 2025-01-01}
  - kind: choice
    groups: [['Evil-eye Vidya Emperor, Shiranui "Rinne"'], ["Shura Stealth Dragon, Jamyocongo"]]
    seen: 2021-01-29
  - {kind: banned, cards: ["Stealth Rogue of Concealment, Tanba"], from: 2021-10-01}
  - kind: choice
    groups: [["Zeroth Dragon of Zenith Peak, Ultima"], [{trigger: over}]]
    from: 2023-02-03
    seen: 2026-11-01
  - {kind: limit, limit: 1, cards: [Commander Laurel (Original)], from: 2025-01-01, seen: 2025-01-01}
  - {kind: banned, cards: [Sleeve Tugging Belle], from: 2026-05-01}
  - {kind: limit, limit: 1, cards: ["Esteemed Deity of Abundant Waters, Ichikishima"], from: 2026-05-01}
  - {kind: limit, limit: 1, cards: [Dreaming Dragon], from: 2026-05-01}
  - {kind: limit, limit: 2, cards: ["Turmoil Star-vader, Zinc"], from: 2026-05-01}
  - {kind: choice, groups: [[Variants Hardleg], [Deep Gelidus]], from: 2026-05-01}
