version: 1
format: premium
edition: en
effective: 2021-05-01
extends: published
entries:
  - {kind: banned, cards: [Soot Stray]}
