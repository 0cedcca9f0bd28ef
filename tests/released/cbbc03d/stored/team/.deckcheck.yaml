version: 1
format: league.yaml
date: 2021-06-01
region: eu
strict: false
trust_list: false
ignore: [sleeves]
banlist: bans.yaml
cards: extra.jsonl
exclude: [drafts/]
folders:
  open: {ignore: [banned, deck-size]}
