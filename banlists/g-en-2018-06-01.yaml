version: 1
format: g
edition: en
effective: 2018-06-01
complete: true
source: https://en.cf-vanguard.com/howto/g-standard/
entries:
  - {kind: limit, limit: 1, cards: ["Cosmos Pixy, Lizbeth"]}
  - {kind: limit, limit: 1, cards: [Doctoroid Refros]}
  - {kind: limit, limit: 1, cards: ["Interdimensional Dragon, Heteroround Dragon"]}
  - {kind: limit, limit: 1, cards: [Mick the Ghostie and Family]}
  - {kind: limit, limit: 1, cards: ["Seven Seas Apprentice, Nightrunner"]}
  - {kind: limit, limit: 1, cards: ["Seven Seas Helmsman, Nightcrow"]}
  - {kind: limit, limit: 1, cards: ["Steam Battler, Ur-Watar"]}
  - {kind: limit, limit: 1, cards: [Tick Tock Worker]}
