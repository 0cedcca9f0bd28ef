# Sources that do not state an edition are taken to give the English list.
version: 1
format: d-standard
edition: en
effective: 2023-02-03
complete: false
source: second-hand, from github.com/Eronan/Multi-TCG-Deck-Builder-CFVG-Plug-In, github.com/ipanggg023-maker/cardfight-table and github.com/Mrcocacola21/Web_Cardfight_Vanguard
entries:
  - {kind: limit, limit: 1, cards: [Dark Strain Dragon], seen: 2023-02-03}
  - kind: choice
    groups: [["Sylvan Horned Beast Emperor, Magnolia Elder"], ["Blue Artillery Dragon, Inlet Pulse Dragon"]]
    seen: 2023-02-03
  - {kind: limit, limit: 1, cards: [Trickmoon], from: 2025-11-07}
  - {kind: choice, groups: [[Cerrgaon], ["Fated One of Miracles, Rezael"]], from: 2026-04-17, seen: 2026-04-17}
  - {kind: banned, cards: [Defensing Roar], from: 2026-05-01}
  - {kind: choice, groups: [["Rewrite the Star, Vyrgilla"], ["Dragritter, Nirmin"]], from: 2026-05-01}
  - {kind: limit, limit: 2, cards: ['Vyrgilla, "Rewrite Form: Alfknights"'], from: 2026-05-01}
