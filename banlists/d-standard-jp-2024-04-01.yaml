version: 1
format: d-standard
edition: jp
effective: 2024-04-01
complete: false
source: https://cmd-sg.blogspot.com/2024/03/cardfight-vanguard-japanese-fighters.html
entries:
  - {kind: limit, limit: 1, cards: ["Scarlet Flame Bow General, Stirgna"], seen: 2024-04-01}
  - {kind: limit, limit: 1, cards: ["Magical Girls of Soul-shaking Demon Subjugation, Fujin & Raijin"], seen: 2024-04-01}
  - {kind: limit, limit: 1, cards: ['Happiness-composing "Holy Imperial Princess", Anastasia'], seen: 2024-04-01}
