version: 1
title: V Premium
summary: the V series; one clan, no G deck.
aliases: [V, V Standard, V Series]
extends: vanguard
since: 2018-06-01
banlist: v-premium
inferred: 2
rules:
  card-pool: {series: [v]}
  g-deck: {allowed: false}
  g-deck-size: false
  single-clan:
    may_fit_all: [BanG Dream!] # second-hand: 35 of its cards do, and which is not known
    guests:
      - {name_contains: Я, clan: Link Joker}
