version: 1
title: G
summary: cards from before June 2018; one clan, with a G deck.
aliases: [G Standard, G Format, G Era, G Series]
extends: vanguard
banlist: g
inferred: 1
rules:
  card-pool: {series: [original]}
  g-deck-size: {at_most: 8}
changes:
  - from: 2016-05-20
    rules:
      g-deck-size: {at_most: 16}
