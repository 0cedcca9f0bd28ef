version: 1
title: Standard
summary: v-premium for a V deck, d-standard for a D deck.
aliases: [Standard Format]
game: vanguard
since: 2018-06-01
stands_for: [v-premium, d-standard]
changes:
  - from: 2021-05-14
    rules:
      standard-renamed: {was: v-premium, now: d-standard}
