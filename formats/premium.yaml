version: 1
title: Premium
summary: cards of every series; one clan, with a G deck.
aliases: [Premium Standard, Premium Format]
extends: vanguard
since: 2018-06-01
banlist: premium
inferred: 4
