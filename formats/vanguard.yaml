# What every Vanguard format shares. It is extended, never played.
version: 1
base: true
game: vanguard
rules:
  deck-size: {cards: 50}
  copy-limit:
    at_most: 4
    highest_printed: 16
    as_only_sentinel: &more-as-only-sentinel {"Transcend Idol, Aqua": 6}
  heal-limit: {at_most: 4}
  sentinel-limit: {at_most: 4, as_only_sentinel: *more-as-only-sentinel}
  trigger-count: {exactly: 16}
  trigger-limit: {over: 1}
  one-per-deck:
    groups: {regalis-piece: Regalis Pieces, ace-unit: Ace Units}
  card-pool:
    series: [original, v, d, premium]
    series_start: {v: 2018-06-01, premium: 2018-06-01, d: 2021-05-14}
    series_format: {original: G, v: V Premium, d: D Standard}
    last_day: {"Epitome of Knowledge, Silvest": 2013-02-28}
  single-clan:
    nations: &nations
      United Sanctuary: &sanctuary
        [Royal Paladin, Oracle Think Tank, Angel Feather, Shadow Paladin, Gold Paladin, Genesis]
      Keter Sanctuary: *sanctuary
      Dragon Empire: [Kagero, Nubatama, Tachikaze, Murakumo, Narukami]
      Dark Zone: &dark [Spike Brothers, Dark Irregulars, Pale Moon, Gear Chronicle]
      Dark States: *dark
      Star Gate: &gate [Nova Grappler, Dimension Police, Link Joker, Etranger]
      Brandt Gate: *gate
      Zoo: [Megacolony, Great Nature, Neo Nectar]
      Stoicheia: [Megacolony, Great Nature, Neo Nectar, Granblue, Aqua Force]
      Magallanica: [Granblue, Aqua Force, Bermuda Triangle] # the last is second-hand
      Lyrical Monasterio: [Bermuda Triangle]
    fit_all: [Cray Elemental]
    guests:
      - {name: Blaster Dark, clan: Royal Paladin}
      - {name_contains: Я, clan: Link Joker}
      - {name_contains: Zeroth Dragon, with: Neon Gyze}
  mark-mismatch: {nations: *nations}
  g-deck: {allowed: true}
  g-deck-size: {at_most: 16}
  ride-deck: {grades: []}
  language: {allowed: [EN, IT], regions: [eu, us]}
  sleeves: {layers: 2}
