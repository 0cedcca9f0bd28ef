version: 1
format: trios.yaml
date: 2021-06-01
lang: fr
accept_names: true
names: {Big Fire: Pyre Tyrant}
banlist: [bans.yaml]
