version: 1
format: g
edition: en
effective: 2012-08-01
complete: false
source: news reports on vanguardus.net and cardfightcoalition.com, and the wiki's page Fight Formats
entries:
  - {kind: not-first-vanguard, cards: [Barcgal]}
  - {kind: not-first-vanguard, cards: ["Lizard Soldier, Conroe"], from: 2014-08-20, seen: 2014-08-20}
  - kind: condition
    cards: ["Jewel Knight, Swordmy"]
    condition: {grade: 3, name_contains: Jewel Knight}
    from: 2016-02-01
  - {kind: limit, limit: 1, cards: ["Seven Seas Helmsman, Nightcrow"], from: 2017-07-31, seen: 2017-07-31}
  - {kind: limit, limit: 1, cards: [Mick the Ghostie and Family], from: 2017-07-31, seen: 2017-07-31}
