name: Eugene
format: standard
ride:
  - Double Gun of Dust Storm, Bart
  - Gunning of Dust Storm, Nigel
  - Cataclysmic Bullet of Dust Storm, Randor
  - Heavy Artillery of Dust Storm, Eugene
  - Energy Generator
main:
  Heavy Artillery of Dust Storm, Eugene: 3
  Fire Slash Dragon, Inferno Sword: 4
  Penetrate Dragon, Tribash: 4
  Cataclysmic Bullet of Dust Storm, Randor: 3
  Dragritter, Alwalith: 4
  Sunburst Evolution: 4
  Stealth Dragon, Tensha Stead: 4
  Extremist Dragon, Velocihazard: 4
  Twin Buckler Dragon: 4
  Blaze Maiden, Rona: 4
  Blaze Maiden, Zonne: 4
  Conduct Spark Dragon: 4
  Blaze Staff Monk, Cho Kuu Sha: 3
  Dragon Deity King of Resurgence, Dragveda: 1
