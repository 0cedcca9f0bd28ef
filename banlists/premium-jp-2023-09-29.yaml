version: 1
format: premium
edition: jp
effective: 2023-09-29
complete: false
source: https://cmd-sg.blogspot.com/2023/09/cardfight-vanguard-japanese-fighters.html
entries:
  - {kind: banned, cards: ["Esteemed Deity of Abundant Waters, Ichikishima"], seen: 2023-09-29}
