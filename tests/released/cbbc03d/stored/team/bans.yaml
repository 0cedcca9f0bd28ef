version: 1
format: premium
edition: en
effective: 2021-01-01
complete: true
source: the shop's own list
entries:
  - {kind: banned, cards: [Coal Imp]}
  - {kind: limit, limit: 2, cards: [Soot Héraut]}
  - {kind: choice, groups: [[Soot Stray], [Pyre Tyrant]]}
