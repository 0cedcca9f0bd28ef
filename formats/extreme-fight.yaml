# All of this is second-hand.
version: 1
title: Extreme Fight
summary: cards of every series in any mix of clans, with a G deck and no ban list.
aliases: [Extreme, Extreme Format]
extends: vanguard
banlist: none
rules:
  card-pool: {allows_expired: true}
  single-clan: false
