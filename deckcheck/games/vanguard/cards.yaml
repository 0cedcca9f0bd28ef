# The cards of the example decks, and those that formats/ and banlists/ name: every version of each.
# Keys are those of a card file. Unless it says otherwise, a version is a normal unit, no trigger
# and no sentinel. The facts are those of the publisher's English card list.
Aiding Monster, Tectien:
  - {series: d, grade: 2, nations: [Brandt Gate], numbers: [D-BT05/045EN, D-BT05/H20EN, D-PR/194EN, D-PR/195EN, D-PR/259EN, D-PR/259EN-S]}
Alter Ego Messiah:
  - {series: original, grade: 3, clans: [Link Joker], nations: [Star Gate], numbers: [G-TD05/002EN, G-BT08/S22EN, G-TD15/004EN]}
  - {series: v, grade: 3, clans: [Link Joker], numbers: [V-BT08/001EN, V-BT08/SP01EN]}
  - {series: d, grade: 3, clans: [Link Joker], nations: [Brandt Gate], numbers: [D-SS04/001EN, D-SS04/001EN-R, DZ-BT06/EX07EN, DZ-BT06/FFR20EN, DZ-BT06/SNR02EN, D-PV01/114EN, D-PV01/SP18EN]}
  - {series: d, type: token, grade: null, nations: [Brandt Gate], numbers: [D-SS04/T01EN, D-SS04/T01EN-R, DZ-BT06/EX28EN]}
Ambush Demon Stealth Beast, Nue Daio:
  - {series: null, type: g-unit, grade: 4, clans: [Murakumo], numbers: [V-SS05/011EN, V-SS05/S11EN]}
Arbitrator, Ame-no-Sagiri:
  - {series: original, grade: 1, clans: [Oracle Think Tank], sentinel: true, numbers: [G-BT01/013EN, D-PV01/150EN]}
Arrester Messiah:
  - {series: original, grade: 2, clans: [Link Joker], numbers: [G-BT05/016EN, G-BT05/S11EN, G-TD15/007EN]}
  - {series: d, grade: 2, nations: [Brandt Gate], numbers: [D-SS04/007EN, D-SS04/007EN-R, DZ-BT06/EX08EN]}
Asleep Messiah:
  - {series: original, grade: 1, clans: [Link Joker], numbers: [G-TD05/009EN]}
  - {series: d, grade: 1, nations: [Brandt Gate], numbers: [D-SS04/003EN, DZ-BT06/EX22EN]}
Assault Dive Eagle:
  - {series: original, type: trigger, grade: 0, clans: [Oracle Think Tank], trigger: critical, numbers: [G-BT01/061EN]}
Aurora Battle Princess, Derii Violet:
  - {series: d, grade: 2, nations: [Brandt Gate], numbers: [D-BT02/017EN, D-BT02/SP17EN]}
Aux Machine Monster, Savoied:
  - {series: d, grade: 2, nations: [Brandt Gate], numbers: [DZ-SS01/Re14EN, D-PR/300EN, D-PR/301EN]}
Awaking Messiah:
  - {series: original, grade: 2, clans: [Link Joker], numbers: [G-TD05/005EN]}
  - {series: d, grade: 2, nations: [Brandt Gate], numbers: [D-SS04/002EN, D-SS04/002EN-R, DZ-BT06/EX20EN]}
Barcgal:
  - {series: original, grade: 0, clans: [Royal Paladin], numbers: [BT01/003EN, BT01/S03EN]}
  - {series: v, grade: 0, clans: [Royal Paladin], numbers: [V-BT05/048EN, V-SS03/074EN, V-SS04/012EN, BCS2022/VGV04EN]}
Black Observe, Hamiel:
  - {series: v, grade: 3, clans: [Angel Feather], numbers: [V-BT12/017EN, V-BT12/SP19EN]}
Black Sage, Charon:
  - {series: original, grade: 1, clans: [Shadow Paladin], numbers: [BT04/045EN, TD10/009EN]}
  - {series: v, grade: 1, clans: [Shadow Paladin], numbers: [V-BT02/006EN, V-SS07/011EN]}
  - {series: d, grade: 1, nations: [Keter Sanctuary], numbers: [D-BT02/105EN, D-BT02/H39EN, D-BT02/SP39EN]}
Blaster Blade:
  - {series: original, grade: 2, clans: [Royal Paladin], numbers: [TD01/005EN, BT01/002EN, BT01/S02EN, G-LD03/009EN, PR/0046EN, PR/0047EN, PR/0377EN]}
  - {series: v, grade: 2, clans: [Royal Paladin], numbers: [V-TD01/004EN, V-TD01/005EN, V-TD01/S01EN, V-BT01/I01EN, V-BT01/OR01EN, V-MB01/008EN, V-CS01/001EN, V-EB06/I03EN, V-BT05/XV02EN, V-CS02/002EN, V-SS04/003EN, V-SS04/004EN]}
  - {series: d, grade: 2, nations: [Keter Sanctuary], numbers: [D-BT05/005EN, D-BT05/10thSEC01EN, D-BT05/SP05EN, DZ-SS08/FFR13EN, DZ-SS08/Re45EN]}
  - {series: original, grade: 2, clans: [Royal Paladin], numbers: [PR/0000EN]}
  - {series: original, grade: 2, clans: [Royal Paladin], numbers: [PR/0001EN]}
Blaster Dark:
  - {series: original, grade: 2, clans: [Shadow Paladin], numbers: [BT04/024EN, BT04/S12EN, PR/0058EN, PR/0272EN]}
  - {series: v, grade: 2, clans: [Shadow Paladin, Royal Paladin], numbers: [V-TD04/005EN, V-TD04/006EN, V-TD04/S01EN, V-BT02/I01EN, V-CS01/003EN, V-BT04/Re01EN, V-BT06/XV02EN, V-CS02/004EN, V-SS04/005EN, V-SS04/006EN, D-VS02/014EN]}
  - {series: d, grade: 2, nations: [Keter Sanctuary], numbers: [D-BT02/046EN, D-BT02/H33EN, D-BT02/SP37EN, D-BT05/049EN, D-BT05/H30EN]}
Blaze Maiden, Reiyu:
  - {series: d, grade: 2, nations: [Dragon Empire], numbers: [D-SD01/002EN, D-SS01/003EN, D-SS01/SP02EN]}
Blaze Maiden, Rino:
  - {series: d, grade: 1, nations: [Dragon Empire], numbers: [D-SD01/003EN, D-SS01/004EN, D-SS01/SP03EN]}
Blaze Maiden, Rona:
  - {series: d, type: trigger, grade: 0, nations: [Dragon Empire], trigger: heal, numbers: [D-SD01/014EN, D-SS01/011EN, D-SS01/SP06EN]}
Blaze Maiden, Zonne:
  - {series: d, type: trigger, grade: 0, nations: [Dragon Empire], trigger: critical, numbers: [D-SD01/011EN, D-SS01/008EN, D-SS01/SP05EN]}
Blaze Staff Monk, Cho Kuu Sha:
  - {series: d, type: trigger, grade: 0, nations: [Dragon Empire], trigger: draw, numbers: [D-SD01/012EN, D-SS01/009EN]}
Blue Artillery Dragon, Inlet Pulse Dragon:
  - {series: d, grade: 3, nations: [Stoicheia], numbers: [D-BT04/014EN, D-BT04/SP14EN, D-BT09/Re10EN, BCS2022/VGS03EN]}
Bluish Flame Liberator, Percival:
  - {series: original, grade: 3, clans: [Gold Paladin], numbers: [TD16/001EN]}
  - {series: v, grade: 3, clans: [Gold Paladin], numbers: [V-BT12/020EN, V-BT12/SP17EN]}
Bustling Bleachers:
  - {series: d, type: order, grade: 2, nations: [Brandt Gate], numbers: [DZ-SS01/021EN]}
CEO Amaterasu:
  - {series: original, grade: 3, clans: [Oracle Think Tank], numbers: [BT01/006EN, BT01/S05EN, EB05/001EN, EB05/S01EN, PR/0097EN]}
  - {series: v, grade: 3, clans: [Oracle Think Tank], numbers: [V-BT01/007EN, V-BT01/OR02EN, V-CS01/002EN]}
Calamity Tower Wyvern:
  - {series: original, grade: 1, clans: [Kagero], sentinel: null, numbers: [BT14/082EN]}
  - {series: v, grade: 1, clans: [Kagero], numbers: [V-EB06/035EN, V-SS08/026EN]}
Card Dealer, Jacqueline:
  - {series: original, grade: 2, clans: [Pale Moon], numbers: [G-TD07/007EN]}
  - {series: v, grade: 2, clans: [Pale Moon], numbers: [V-BT09/011EN]}
  - {series: d, grade: 2, nations: [Dark States], numbers: [DZ-SS02/002EN, DZ-SS02/002EN-R]}
Cataclysmic Bullet of Dust Storm, Randor:
  - {series: d, grade: 2, nations: [Dragon Empire], numbers: [D-BT01/027EN, D-BT01/H02EN]}
Cerrgaon:
  - {series: d, grade: 1, nations: [Keter Sanctuary], numbers: [D-PR/389EN, D-PR/389EN-S]}
Chakrabarthi Divine Dragon, Nirvana:
  - {series: d, grade: 3, nations: [Dragon Empire], numbers: [D-SD01/001EN, D-BT01/DSR02EN, D-SS01/SP01EN]}
Chrono Dran:
  - {series: original, grade: 0, clans: [Gear Chronicle], numbers: [G-TD06/014EN, G-CB04/S13EN]}
  - {series: v, grade: 0, clans: [Gear Chronicle], numbers: [V-TD10/010EN, V-EB14/SP17EN, V-SD03/010EN, D-PV01/307EN]}
  - {series: d, grade: 0, nations: [Dark States], numbers: [D-SS03/004EN, DZ-BT06/EX17EN]}
Chronodragon Nextage:
  - {series: original, type: g-unit, grade: 4, clans: [Gear Chronicle], numbers: [G-BT04/002EN, G-BT04/SR06EN, 'G-CB04/Re:01EN', G-CB04/S09EN]}
  - {series: v, grade: 4, clans: [Gear Chronicle], numbers: [V-EB14/002EN, V-EB14/SP14EN, V-EB14/SV02EN, D-PV01/235EN]}
  - {series: d, type: g-unit, grade: 4, nations: [Dark States], numbers: [D-SS03/017EN, D-SS03/017EN-R, DZ-BT06/EX01EN, DZ-BT06/FFR15EN]}
  - {series: null, grade: 4, clans: null, nations: null, numbers: [BCS2022/VGP06EN]}
Chronojet Dragon:
  - {series: original, grade: 3, clans: [Gear Chronicle], nations: [Dark States], numbers: [G-TD01/002EN, G-TD06/003EN, G-CB04/S10EN, BWC2015/VG02EN]}
  - {series: v, grade: 3, clans: [Gear Chronicle], numbers: [V-TD10/002EN, V-EB14/SP15EN, V-SS07/ASR01EN, D-VS06/059EN, BRO2021/VGV01EN]}
  - {series: d, grade: 3, clans: [Gear Chronicle], nations: [Dark States], numbers: [D-SS03/001EN, D-SS03/001EN-R, DZ-BT06/EX03EN, DZ-BT06/FFR17EN, DZ-BT06/SNR01EN, D-PV01/118EN, D-PV01/SP22EN]}
  - {series: d, type: token, grade: null, nations: [Dark States], numbers: [D-SS03/T01EN, D-SS03/T01EN-R, DZ-BT06/EX18EN]}
Circle Magus:
  - {series: original, grade: 1, clans: [Oracle Think Tank], numbers: [BT03/040EN, EB05/012EN, EB07/022EN]}
  - {series: v, grade: 1, clans: [Oracle Think Tank], numbers: [V-BT01/009EN]}
Colorful Pastorale, Fina:
  - {series: v, grade: 3, clans: [Bermuda Triangle], numbers: [V-EB05/004EN, V-EB05/SP04EN, V-EB05/SSP04EN, V-EB05/SV04EN]}
Commander Laurel:
  - {series: original, grade: 1, clans: [Dimension Police], numbers: [BT04/015EN, PR/0410EN]}
  - {series: v, grade: 1, clans: [Dimension Police], numbers: [V-EB02/011EN, D-PV01/328EN]}
Conduct Spark Dragon:
  - {series: d, type: trigger, grade: 0, nations: [Dragon Empire], trigger: critical, numbers: [D-BT01/063EN, D-BT01/H07EN, D-SD06/010EN]}
Conquering Supreme Dragon, Stunverse Dragon:
  - {series: null, type: g-unit, grade: 4, clans: [Narukami], numbers: [V-SS05/012EN, V-SS05/S12EN]}
Cosmos Pixy, Lizbeth:
  - {series: original, type: trigger, grade: 0, clans: [Neo Nectar], trigger: unknown, numbers: [G-BT06/103EN, V-SS09/168EN]}
Crimson Lion Cub, Kyrph:
  - {series: original, grade: 0, clans: [Gold Paladin], numbers: [BT06/035EN]}
  - {series: v, grade: 0, clans: [Gold Paladin], numbers: [V-EB03/049EN, V-SS03/083EN]}
  - {series: d, grade: 0, nations: [Keter Sanctuary], numbers: [D-BT11/091EN, D-PR/493EN]}
Dark Strain Dragon:
  - {series: d, grade: 3, nations: [Keter Sanctuary], numbers: [D-BT01/044EN, D-BT01/H31EN, D-PR/302EN, D-PR/303EN]}
Deep Gelidus:
  - {series: v, grade: 2, clans: [Dark Irregulars], numbers: [V-PR/0269EN]}
Defensing Roar:
  - {series: d, type: order, grade: 2, nations: [Dragon Empire], numbers: [D-BT11/065EN, D-PR/558EN, D-PR/559EN]}
Demon Stealth Dragon, Shiranui "Oboro":
  - {series: original, grade: 3, nations: [Dragon Empire], numbers: [G-TD13/005EN, G-BT11/S22EN, PR/0307EN]}
  - {series: v, grade: 3, clans: [Nubatama], numbers: [V-BT11/002EN, V-BT11/SP02EN]}
  - {series: d, grade: 3, nations: [Dragon Empire], numbers: [D-SS09/001EN, D-SS09/001EN-R, D-PV01/108EN, D-PV01/SP12EN]}
  - {series: d, type: token, grade: null, nations: [Dragon Empire], numbers: [D-SS09/T01EN, D-SS09/T01EN-R]}
Divine Sword, Ame-no-Murakumo:
  - {series: original, grade: 1, clans: [Oracle Think Tank], numbers: [G-BT01/028EN, PR/0169EN, PR/0424EN, PR/0432EN, D-PV01/126EN]}
  - {series: v, grade: 1, clans: [Oracle Think Tank], numbers: [V-BT08/008EN, V-BT08/SP08EN, D-VS01/012EN]}
Diviner, Kuebiko:
  - {series: original, grade: 1, clans: [Oracle Think Tank], numbers: [G-BT01/058EN]}
Diviner, Kuroikazuchi:
  - {series: original, grade: 2, clans: [Oracle Think Tank], numbers: [G-BT01/012EN, G-BT01/S09EN]}
  - {series: v, grade: 2, clans: [Oracle Think Tank], numbers: [V-BT08/018EN, D-PV01/315EN]}
Diviner, Shinatsuhiko:
  - {series: original, grade: 2, clans: [Oracle Think Tank], numbers: [G-BT01/054EN]}
Diviner, Sukunahikona:
  - {series: original, type: trigger, grade: 0, clans: [Oracle Think Tank], trigger: heal, numbers: [G-BT01/063EN]}
Doctoroid Refros:
  - {series: original, type: trigger, grade: 0, clans: [Angel Feather], trigger: unknown, numbers: [G-BT04/062EN]}
Double Gun of Dust Storm, Bart:
  - {series: d, grade: 0, nations: [Dragon Empire], numbers: [D-BT01/062EN, D-BT01/H06EN]}
Draganger, Ogma:
  - {series: original, type: g-unit, grade: 4, clans: [Shadow Paladin], numbers: [G-BT10/001EN, G-BT10/001EN SGR]}
Dragdriver, Luard:
  - {series: original, type: g-unit, grade: 4, clans: [Shadow Paladin], numbers: [G-BT09/005EN, G-BT09/S03EN]}
  - {series: v, grade: 3, clans: [Shadow Paladin], numbers: [V-BT10/006EN, V-BT10/SP06EN, D-PV01/245EN]}
  - {series: d, type: g-unit, grade: 4, nations: [Keter Sanctuary], numbers: [D-SS10/018EN, D-SS10/018EN-R]}
Dragheart, Luard:
  - {series: original, grade: 3, clans: [Shadow Paladin], nations: [Keter Sanctuary], numbers: [G-TD10/003EN, G-BT09/S13EN, BCS2023/VGS05, BCS2023/VGS06]}
  - {series: v, grade: 3, clans: [Shadow Paladin], numbers: [V-BT10/001EN, V-BT10/ASR02EN, V-BT10/SP01EN, D-PV01/221EN, BSF2021/VGS03EN]}
  - {series: d, grade: 3, nations: [Keter Sanctuary], numbers: [D-SS10/001EN, D-SS10/001EN-R]}
  - {series: d, type: token, grade: null, nations: [Keter Sanctuary], numbers: [D-SS10/T01EN, D-SS10/T01EN-R]}
Dragon Deity King of Resurgence, Dragveda:
  - {series: d, type: trigger, grade: 0, nations: [Dragon Empire], trigger: over, numbers: [D-BT01/013EN, D-BT01/SP13EN, D-BT06/016EN, D-SS09/012EN, DZ-BT01/019EN, DZ-BT07/020EN, BSFo2021/VGD01]}
Dragon Destroyer Battle Deity, Kamususanoo:
  - {series: original, type: g-unit, grade: 4, clans: [Oracle Think Tank], numbers: [G-BT05/003EN, G-BT05/S01EN]}
Dragon Masquerade, Harri:
  - {series: original, type: g-unit, grade: 4, clans: [Pale Moon], numbers: [G-BT05/002EN, G-BT08/S25EN, G-RC02/027EN, V-SS10/003EN]}
  - {series: d, type: g-unit, grade: 4, nations: [Dark States], numbers: [DZ-SS02/017EN, DZ-SS02/017EN-R]}
Dragonic Overlord the End:
  - {series: original, grade: 3, clans: [Kagero], numbers: [BT05/005EN, BT05/S05EN, FC02/S04EN, G-RC01/005EN, G-RC01/S05EN]}
  - {series: v, grade: 3, clans: [Kagero], numbers: [V-EB07/001EN, V-EB07/SV01EN, V-EB07/XV01EN, V-EB07/XV01EN Parallel, V-CS02/005EN, BCS2019/VGS04]}
  - {series: d, grade: 3, nations: [Dragon Empire], numbers: [D-BT05/001EN, D-BT05/10thSP01EN, D-BT05/SEC01EN, D-BT05/SP01EN]}
Dragonic Vanquisher “FULLBRONTO”:
  - {series: v, grade: 3, clans: [Narukami], numbers: [V-BT12/005EN, V-BT12/SP05EN]}
Dragprince, Rute:
  - {series: original, grade: 0, clans: [Shadow Paladin], numbers: [G-TD10/013EN]}
  - {series: v, grade: 0, clans: [Shadow Paladin], numbers: [V-BT10/054EN, V-BT10/SP21EN]}
  - {series: d, grade: 0, nations: [Keter Sanctuary], numbers: [D-SS10/004EN]}
Dragritter, Alwalith:
  - {series: d, grade: 2, nations: [Dragon Empire], numbers: [D-BT01/030EN]}
Dragritter, Nirmin:
  - {series: d, grade: 1, nations: [Dragon Empire], numbers: [DZ-BT08/003EN, DZ-BT08/FFR02EN, DZ-BT08/SR02EN]}
Dragstrider, Luard:
  - {series: original, type: g-unit, grade: 4, clans: [Shadow Paladin], numbers: [G-BT12/001EN, G-BT12/001EN SGR]}
  - {series: d, type: g-unit, grade: 4, nations: [Keter Sanctuary], numbers: [D-SS10/017EN, D-SS10/017EN-R]}
Dragwizard, Knies:
  - {series: original, grade: 1, clans: [Shadow Paladin], numbers: [G-TD10/009EN]}
  - {series: v, grade: 1, clans: [Shadow Paladin], numbers: [V-BT10/018EN]}
  - {series: d, grade: 1, nations: [Keter Sanctuary], numbers: [D-SS10/003EN]}
Dragwizard, Liafail:
  - {series: original, grade: 2, clans: [Shadow Paladin], numbers: [G-TD10/007EN]}
  - {series: v, grade: 2, clans: [Shadow Paladin], numbers: [V-BT10/017EN, D-VS02/013EN]}
  - {series: d, grade: 2, nations: [Keter Sanctuary], numbers: [D-SS10/002EN, D-SS10/002EN-R]}
Dreaming Dragon:
  - {series: original, type: trigger, grade: 0, clans: [Genesis], trigger: unknown, numbers: [G-BT04/082EN]}
Energy Generator:
  - {series: d, type: crest, grade: null, numbers: [DZ-TD01/005EN, DZ-TD02/005EN, D-PR/598EN, BCS2425/VGS03, BCS2425/VGS04, BCS2425/VGS08, BSF2025/02A, BSF2025/02B, BSF2025/05]}
Enigmatic Assassin:
  - {series: original, grade: 0, clans: [Dark Irregulars], numbers: [G-BT07/093EN, D-PV01/199EN]}
Enma Stealth Dragon, Maguntenbu:
  - {series: original, type: g-unit, grade: 4, clans: [Nubatama], numbers: [G-BT11/017EN, G-BT11/S19EN]}
  - {series: d, type: g-unit, grade: 4, nations: [Dragon Empire], numbers: [D-SS09/018EN, D-SS09/018EN-R]}
Enma Stealth Rogue, Mujinlord:
  - {series: original, type: g-unit, grade: 4, clans: [Nubatama], numbers: [G-BT11/008EN, G-BT11/S06EN, V-SS09/050EN]}
Epitome of Knowledge, Silvest:
  - {series: original, grade: 4, clans: [Great Nature], expires: '2013-02-28', numbers: [PR/0026EN]}
Eradicator, Dragonic Descendant:
  - {series: original, grade: 3, clans: [Narukami], numbers: [BT10/006EN, BT10/S06EN, 'G-BT09/Re:04EN']}
  - {series: v, grade: 3, clans: [Narukami], numbers: [V-BT12/014EN, V-BT12/ASR02EN, V-BT12/SP14EN, D-VS05/039EN]}
Esteemed Deity of Abundant Waters, Ichikishima:
  - {series: null, type: g-unit, grade: 4, clans: [Oracle Think Tank], numbers: [V-SS01/008EN]}
Evil God Pontiff, Gastille Daimonas:
  - {series: null, type: g-unit, grade: 4, clans: [Dark Irregulars], numbers: [V-SS01/022EN, V-SS09/106EN]}
Evil-eye Hades Emperor, Shiranui "Mukuro":
  - {series: original, type: g-unit, grade: 4, clans: [Nubatama], numbers: [G-BT12/002EN, G-BT12/002EN SGR, G-RC02/019EN, V-SS09/051EN]}
  - {series: d, type: g-unit, grade: 4, nations: [Dragon Empire], numbers: [D-SS09/017EN, D-SS09/017EN-R]}
Evil-eye Vidya Emperor, Shiranui "Rinne":
  - {series: original, type: g-unit, grade: 4, clans: [Nubatama], numbers: [G-BT14/010EN, G-BT14/S05EN, V-SS09/052EN]}
Extremist Dragon, Velocihazard:
  - {series: d, grade: 1, nations: [Dragon Empire], numbers: [D-BT01/059EN]}
Fabricated Dragon of Ruination:
  - {series: d, grade: 3, nations: [Stoicheia], numbers: [D-BT03/108EN]}
Farfalle Magus:
  - {series: v, grade: 1, clans: [Oracle Think Tank], numbers: [V-BT01/031EN]}
Fated One of Miracles, Rezael:
  - {series: d, grade: 3, nations: [Keter Sanctuary], numbers: [DZ-BT01/010EN, DZ-BT01/DSR01EN, DZ-BT01/FFR10EN, DZ-BT01/SEC03EN, DZ-BT01/SR22EN]}
Fire Slash Dragon, Inferno Sword:
  - {series: d, grade: 3, nations: [Dragon Empire], numbers: [D-SD01/005EN]}
Flame Wind Lion, Wonder Ezel:
  - {series: original, grade: 2, clans: [Gold Paladin], numbers: [G-BT07/028EN]}
  - {series: v, grade: 2, clans: [Gold Paladin], numbers: [V-BT03/018EN, D-VS04/019EN]}
Flowering Sweet Shop:
  - {series: d, type: order, grade: 2, nations: [Stoicheia], numbers: [DZ-SS01/025EN]}
Flying Peryton:
  - {series: original, grade: 2, clans: [Pale Moon], numbers: [G-BT05/037EN, V-SS09/117EN]}
Freezing Witch, Bendi:
  - {series: v, grade: 1, clans: [Shadow Paladin], numbers: [V-BT10/008EN, V-BT10/SP08EN]}
Genesis Dragon, Amnesty Messiah:
  - {series: original, type: g-unit, grade: 4, clans: [Link Joker], numbers: [G-BT03/002EN, G-BT04/SR04EN, 'G-BT08/Re:01EN']}
  - {series: d, type: g-unit, grade: 4, nations: [Brandt Gate], numbers: [D-SS04/018EN, D-SS04/018EN-R, DZ-BT06/EX05EN, DZ-BT06/FFR18EN]}
Genesis Dragon, Excelics Messiah:
  - {series: original, type: g-unit, grade: 4, clans: [Link Joker], numbers: [G-BT05/001EN]}
  - {series: d, type: g-unit, grade: 4, nations: [Brandt Gate], numbers: [D-SS04/017EN, D-SS04/017EN-R, DZ-BT06/EX06EN, DZ-BT06/FFR19EN]}
Genesis Dragon, Trans-else Messiah:
  - {series: original, type: g-unit, grade: 4, clans: [Link Joker], numbers: [G-FC03/004EN]}
  - {series: d, type: g-unit, grade: 4, nations: [Brandt Gate], numbers: [DZ-BT06/009EN, DZ-BT06/FFR07EN, DZ-BT06/SEC04EN, DZ-BT06/SR18EN]}
Ghostie Great King, Obadiah:
  - {series: original, type: g-unit, grade: 4, clans: [Granblue], numbers: [G-BT06/037EN, V-SS10/032EN]}
  - {series: d, type: g-unit, grade: 4, nations: [Stoicheia], numbers: [DZ-SS03/018EN, DZ-SS03/018EN-R]}
Ghostie Leader, Beatrice:
  - {series: v, grade: 3, clans: [Granblue], numbers: [V-SS07/064EN, V-SS07/SP10EN, V-SS10/041EN]}
Goddess of Sound Sleep, Tahro:
  - {series: original, type: trigger, grade: 0, clans: [Genesis], trigger: unknown, numbers: [G-BT08/065EN, V-SS09/042EN]}
Goddess of the Full Moon, Tsukuyomi:
  - {series: original, grade: 3, clans: [Oracle Think Tank], numbers: [BT03/006EN, BT03/S05EN, FC02/S02EN]}
  - {series: v, grade: 3, clans: [Oracle Think Tank], numbers: [V-BT05/002EN, V-BT05/SV02EN, D-PV01/219EN]}
Godhawk, Ichibyoshi:
  - {series: original, grade: 0, clans: [Oracle Think Tank], numbers: [BT03/039EN]}
  - {series: v, grade: 0, clans: [Oracle Think Tank], numbers: [V-BT05/059EN, V-SS03/075EN]}
Great Witch Doctor of Banquets, Negrolily:
  - {series: original, type: g-unit, grade: 4, clans: [Granblue], numbers: [G-BT08/019EN, G-BT08/S11EN, V-SS09/128EN, V-SS09/SP19EN, V-SS10/038EN], g_guardian: true}
Griphosid:
  - {series: d, grade: 0, numbers: [D-BT09/097EN, D-PR/500EN]}
Gunning of Dust Storm, Nigel:
  - {series: d, grade: 1, nations: [Dragon Empire], numbers: [D-BT01/060EN, D-BT01/H04EN]}
Happiness Collector:
  - {series: original, grade: 0, clans: [Pale Moon], numbers: [G-TD07/014EN]}
  - {series: v, grade: 0, clans: [Pale Moon], numbers: [V-BT09/078EN, V-SS10/023EN]}
  - {series: d, grade: 0, nations: [Dark States], numbers: [DZ-SS02/004EN]}
Harvest Elf:
  - {series: d, grade: 1, nations: [Stoicheia], numbers: [DZ-BT09/017EN, DZ-BT09/FFR17EN, DZ-BT09/SR35EN]}
Heavy Artillery of Dust Storm, Eugene:
  - {series: d, grade: 3, nations: [Dragon Empire], numbers: [D-BT01/002EN, D-BT01/SP02EN]}
Hope on Damp:
  - {series: v, grade: 3, clans: [Dark Irregulars], numbers: [V-BT06/021EN]}
Hymn Brimming With Mercy:
  - {series: d, type: order, grade: 2, nations: [Keter Sanctuary], numbers: [DZ-SS01/023EN]}
Imperial Daughter:
  - {series: original, grade: 3, clans: [Oracle Think Tank], numbers: [EB01/006EN, EB07/008EN]}
  - {series: v, grade: 3, clans: [Oracle Think Tank], numbers: [V-BT01/002EN, V-BT01/SV02EN]}
Imperial Shrine Guard, Hahiki:
  - {series: original, grade: 0, clans: [Oracle Think Tank], numbers: [G-BT01/029EN]}
Imperial Shrine Guard, Tsunagai:
  - {series: original, grade: 1, clans: [Oracle Think Tank], numbers: [G-BT01/057EN]}
Interdimensional Dragon, Chronoscommand Dragon:
  - {series: original, type: g-unit, grade: 4, clans: [Gear Chronicle], numbers: [G-BT01/001EN, G-BT04/SR01EN]}
  - {series: v, grade: 4, clans: [Gear Chronicle], numbers: [D-VS02/057EN, D-VS02/SP09EN, D-VS02/VSR04EN]}
  - {series: d, type: g-unit, grade: 4, nations: [Dark States], numbers: [DZ-BT06/005EN, DZ-BT06/FFR04EN, DZ-BT06/SEC02EN, DZ-BT06/SR10EN]}
Interdimensional Dragon, Faterider Dragon:
  - {series: original, type: g-unit, grade: 4, clans: [Gear Chronicle], numbers: [G-BT02/005EN, G-BT02/S04EN]}
  - {series: d, type: g-unit, grade: 4, nations: [Dark States], numbers: [D-SS03/018EN, D-SS03/018EN-R, DZ-BT06/EX02EN, DZ-BT06/FFR16EN]}
Interdimensional Dragon, Heteroround Dragon:
  - {series: original, type: g-unit, grade: 4, clans: [Gear Chronicle], g_guardian: true, numbers: [G-CB04/008EN, G-CB04/S07EN, V-SS09/122EN]}
Jester Demonic Dragon, Lunatec Dragon:
  - {series: original, type: g-unit, grade: 4, clans: [Pale Moon], numbers: [G-BT05/008EN, G-BT05/S06EN]}
  - {series: d, type: g-unit, grade: 4, nations: [Dark States], numbers: [DZ-SS02/018EN, DZ-SS02/018EN-R]}
Jewel Knight, Swordmy:
  - {series: original, grade: 2, clans: [Royal Paladin], numbers: [PR/0167EN, DZ-PS01/007EN]}
Jumping Jill:
  - {series: original, grade: 2, clans: [Pale Moon], numbers: [EB01/021EN]}
  - {series: v, grade: 2, clans: [Pale Moon], numbers: [V-BT02/023EN]}
King of Knights, Alfred:
  - {series: original, grade: 3, clans: [Royal Paladin], numbers: [BT01/001EN, BT01/S01EN, G-CMB01/014EN, V-SS09/003EN]}
  - {series: v, grade: 3, clans: [Royal Paladin], numbers: [V-BT01/001EN, V-BT01/SV01EN, V-PR/0012EN]}
  - {series: d, grade: 3, nations: [Keter Sanctuary], numbers: [DZ-SS08/012EN, DZ-SS08/FFR10EN]}
King of Masks, Dantarian:
  - {series: original, grade: 3, clans: [Dark Irregulars], numbers: [BT12/015EN, BT12/S09EN]}
  - {series: v, grade: 3, clans: [Dark Irregulars], numbers: [V-BT04/004EN, V-BT04/SV04EN, V-BT04/VDR04EN, BSF2019/VGP04]}
Knight of Excision, Diorruing:
  - {series: d, grade: 2, nations: [Keter Sanctuary], numbers: [D-BT08/046EN, D-BT08/FR25EN, D-PR/399EN, D-PR/400EN]}
Lizard Soldier, Conroe:
  - {series: original, grade: 0, clans: [Kagero], numbers: [BT01/016EN, EB09/016EN, D-PV01/187EN]}
  - {series: v, grade: 0, clans: [Kagero], numbers: [V-BT08/063EN, V-BT08/SP23EN]}
Lozenge Magus:
  - {series: original, type: trigger, grade: 0, clans: [Oracle Think Tank], trigger: heal, numbers: [BT01/027EN, BT01/S11EN, TD04/015EN, EB01/033EN, EB05/035EN, EB07/035EN]}
  - {series: v, grade: 0, clans: [Oracle Think Tank], numbers: [V-BT01/058EN, V-TD05/010EN, V-SS03/077EN]}
Magic of Colored Flame, Rerelihm:
  - {series: d, grade: 1, nations: [Keter Sanctuary], numbers: [D-BT11/029EN, D-BT11/FR26EN]}
Magic of Cycling Wind, Parryris:
  - {series: d, grade: 1, nations: [Keter Sanctuary], numbers: [D-BT12/051EN, D-BT12/FR30EN]}
Magical Calico:
  - {series: original, grade: 0, clans: [Oracle Think Tank], numbers: [G-BT05/054EN]}
Majesty Lord Blaster:
  - {series: original, grade: 3, clans: [Royal Paladin], numbers: [BT05/002EN, BT05/S02EN, FC02/S01EN, PR/0308EN]}
  - {series: v, grade: 3, clans: [Royal Paladin], numbers: [V-SS04/001EN, V-SS04/S01EN, V-SS08/ASR01EN]}
  - {series: d, grade: 3, nations: [Keter Sanctuary], numbers: [D-BT05/004EN, D-BT05/10thSP03EN, D-BT05/SP04EN]}
Masergear Dragon:
  - {series: original, grade: 1, clans: [Gear Chronicle], numbers: [G-TD01/009EN, G-SD01/007EN]}
  - {series: v, grade: 1, clans: [Gear Chronicle], numbers: [V-EB14/028EN]}
  - {series: d, grade: 1, nations: [Dark States], numbers: [D-SS03/003EN, DZ-BT06/EX15EN]}
Masked Magician, Harri:
  - {series: original, grade: 3, clans: [Pale Moon], nations: [Dark States], numbers: [G-TD07/003EN, G-BT08/S26EN, 'G-CHB03/Re:01EN', G-CHB03/S09EN]}
  - {series: v, grade: 3, clans: [Pale Moon], numbers: [V-BT09/001EN, V-BT09/RLR001EN, V-SS10/011EN]}
  - {series: d, grade: 3, clans: [Pale Moon], nations: [Dark States], numbers: [DZ-SS02/001EN, DZ-SS02/001EN-R, D-PV01/117EN, D-PV01/SP21EN]}
  - {series: d, type: token, grade: null, numbers: [DZ-SS02/T01EN, DZ-SS02/T01EN-R]}
Mellow Amusements Colossus:
  - {series: v, grade: 3, clans: [Gear Chronicle], numbers: [V-EB13/050EN, D-VS04/060EN]}
Mermaid Idol, Elly:
  - {series: original, grade: 1, clans: [Bermuda Triangle], sentinel: true, numbers: [EB02/007EN, EB06/007EN]}
  - {series: v, grade: 1, clans: [Bermuda Triangle], numbers: [V-EB15/018EN, V-EB15/SP13EN, D-VS03/068EN]}
  - {series: d, grade: 1, nations: [Lyrical Monasterio], sentinel: true, numbers: [DZ-LBT01/064EN, DZ-LBT01/FR42EN]}
Mick the Ghostie and Family:
  - {series: original, type: trigger, grade: 0, clans: [Granblue], trigger: unknown, numbers: [G-BT06/094EN, V-SS09/133EN, V-SS10/056EN]}
  - {series: v, grade: 0, clans: [Granblue], numbers: [V-PR/0255EN]}
Mist Phantasm Pirate King, Nightrose:
  - {series: original, type: g-unit, grade: 4, clans: [Granblue], numbers: [G-BT06/008EN, G-BT06/S06EN, G-BT08/S29EN, V-SS10/033EN]}
  - {series: d, type: g-unit, grade: 4, nations: [Stoicheia], numbers: [DZ-SS03/017EN, DZ-SS03/017EN-R]}
Moonlight Melody Tamer, Betty:
  - {series: original, grade: 1, clans: [Pale Moon], numbers: [G-TD07/011EN]}
  - {series: v, grade: 1, clans: [Pale Moon], numbers: [V-BT09/024EN]}
  - {series: d, grade: 1, nations: [Dark States], numbers: [DZ-SS02/003EN]}
Neon Gyze:
  - {series: original, grade: 0, clans: [Cray Elemental], any_clan: true, numbers: [G-BT14/001EN Neon Gyze side, G-RC02/001EN Neon Gyze side]}
Neon Messiah:
  - {series: original, grade: 0, clans: [Link Joker], numbers: [G-TD05/014EN]}
  - {series: v, grade: 0, clans: [Link Joker], numbers: [V-EB07/062EN, V-SS03/106EN, V-BT08/SP20EN]}
  - {series: d, grade: 0, nations: [Brandt Gate], numbers: [D-SS04/004EN, DZ-BT06/EX27EN]}
Oath Liberator, Aglovale:
  - {series: original, grade: 2, clans: [Gold Paladin], numbers: [TD16/006EN, BT16/LR06EN]}
  - {series: v, grade: 2, clans: [Gold Paladin], numbers: [V-BT12/009EN, V-BT12/SP09EN, D-VS02/021EN]}
Oracle Guardian, Gemini:
  - {series: original, grade: 1, clans: [Oracle Think Tank], numbers: [BT01/054EN, TD04/007EN, EB05/022EN, EB07/021EN]}
  - {series: v, grade: 1, clans: [Oracle Think Tank], numbers: [V-BT01/030EN, V-PR/0015EN]}
Oracle Guardian, Nike:
  - {series: original, type: trigger, grade: 0, clans: [Oracle Think Tank], trigger: critical, numbers: [BT01/056EN, TD04/012EN]}
  - {series: v, type: trigger, grade: 0, clans: [Oracle Think Tank], trigger: critical, numbers: [V-BT01/059EN, V-TD05/011EN, V-BT08/054EN]}
PR♥ISM-Image, Rosa:
  - {series: original, grade: 2, clans: [Bermuda Triangle], numbers: [EB06/019EN]}
  - {series: v, grade: 2, clans: [Bermuda Triangle], numbers: [V-EB15/014EN]}
  - {series: d, grade: 2, nations: [Lyrical Monasterio], numbers: [DZ-LBT01/017EN, DZ-LBT01/FFR16EN, DZ-LBT01/MSP03EN, DZ-LBT01/SR16EN]}
Paisley Magus:
  - {series: original, type: trigger, grade: 0, clans: [Oracle Think Tank], trigger: critical, numbers: [G-BT01/064EN]}
Parallel Megatrick, Fairfield:
  - {series: original, type: g-unit, grade: 4, clans: [Pale Moon], numbers: [G-CHB03/001EN, G-CHB03/001EN SGR]}
Parting Shade:
  - {series: original, grade: 1, clans: [Granblue], numbers: [G-TD08/009EN]}
  - {series: d, grade: 1, nations: [Stoicheia], numbers: [DZ-SS03/003EN]}
Penetrate Dragon, Tribash:
  - {series: d, grade: 3, nations: [Dragon Empire], numbers: [D-BT01/026EN, D-BT01/H01EN]}
Pirate King of Redemption, Dragut:
  - {series: original, type: g-unit, grade: 4, clans: [Granblue], numbers: [G-CHB03/002EN, G-CHB03/002EN SGR]}
Pirate Swordsman, Colombard:
  - {series: original, grade: 2, clans: [Granblue], numbers: [G-TD08/006EN]}
  - {series: v, grade: 2, clans: [Granblue], numbers: [V-BT09/015EN, V-SS10/044EN, D-VS02/069EN, BSL2021/VGP03EN]}
  - {series: d, grade: 2, nations: [Stoicheia], numbers: [DZ-SS03/002EN, DZ-SS03/002EN-R]}
Promise Daughter:
  - {series: original, grade: 2, clans: [Oracle Think Tank], numbers: [EB01/011EN, EB07/013EN]}
  - {series: v, grade: 2, clans: [Oracle Think Tank], numbers: [V-BT01/017EN]}
Prudent Blue, Miep:
  - {series: v, grade: 1, clans: [Bermuda Triangle], numbers: [V-EB15/030EN]}
Psychic Bird:
  - {series: original, type: trigger, grade: 0, clans: [Oracle Think Tank], trigger: critical, numbers: [BT02/068EN, EB05/034EN, EB07/034EN, V-SS09/013EN]}
  - {series: v, type: trigger, grade: 0, clans: [Oracle Think Tank], trigger: critical, numbers: [V-BT01/060EN, V-TD05/012EN, V-BT05/060EN]}
Purple Trapezist:
  - {series: original, grade: 1, clans: [Pale Moon], numbers: [BT07/032EN, PR/0056EN, V-SS09/118EN, V-SS10/022EN]}
  - {series: v, grade: 1, clans: [Pale Moon], numbers: [V-BT02/012EN, V-SS03/058EN]}
Rain Elemental, Zarzan:
  - {series: null, grade: 1, clans: [Cray Elemental], numbers: [V-SS05/053EN], any_clan: true}
Reverence Rush Dragon:
  - {series: d, grade: 3, nations: [Keter Sanctuary], numbers: [D-BT09/083EN]}
Rewrite the Star, Vyrgilla:
  - {series: d, grade: 3, nations: [Dragon Empire], numbers: [DZ-BT02/043EN, DZ-BT02/FR05EN, DZ-SS04/001EN, DZ-SS04/001EN-R]}
Rikudo Stealth Dragon, Tsukumorakan:
  - {series: original, type: g-unit, grade: 4, clans: [Nubatama], numbers: [G-TCB01/001EN, G-BT11/S23EN, 'G-BT14/Re:03EN']}
Rotting Usurp Dragon:
  - {series: d, grade: 3, nations: [Stoicheia], numbers: [D-BT04/110EN, D-BT04/H46EN]}
Ruote Magus:
  - {series: v, grade: 1, clans: [Oracle Think Tank], sentinel: true, numbers: [V-BT01/032EN, V-TD05/008EN]}
Sanctuary Guard Dragon:
  - {series: original, grade: 3, clans: [Royal Paladin], numbers: [MT01/001EN]}
  - {series: v, grade: 3, clans: [Royal Paladin], numbers: [V-SS06/001EN]}
Scarlet Flame Bow General, Stirgna:
  - {series: d, grade: 3, nations: [Dragon Empire], numbers: [D-BT10/059EN]}
Sea Strike Dragon, Enlargulv:
  - {series: d, grade: 3, nations: [Stoicheia], numbers: [D-BT13/013EN, D-BT13/FRR13EN, DZ-BT06/016EN, DZ-BT06/SR34EN]}
Sealed Blaze of Arbitration, Bavsargra Aksayya:
  - {series: d, grade: 3, nations: [Dragon Empire], numbers: [DZ-BT07/001EN, DZ-BT07/FFR01EN, DZ-BT07/SEC01EN, DZ-BT07/SR01EN]}
Sephirosid:
  - {series: d, grade: 0, numbers: [DZ-BT07/151EN]}
Seven Seas Apprentice, Nightrunner:
  - {series: original, grade: 0, clans: [Granblue], numbers: [G-BT06/091EN]}
  - {series: v, grade: 0, clans: [Granblue], numbers: [V-BT09/091EN]}
Seven Seas Helmsman, Nightcrow:
  - {series: original, grade: 1, clans: [Granblue], numbers: [G-BT06/089EN]}
  - {series: v, grade: 1, clans: [Granblue], numbers: [V-BT09/048EN]}
Shura Stealth Dragon, Jamyocongo:
  - {series: v, grade: 3, clans: [Nubatama], numbers: [V-BT05/004EN, V-BT05/SV04EN]}
Silent Tom:
  - {series: original, grade: 2, clans: [Oracle Think Tank], numbers: [BT02/017EN, EB05/006EN]}
  - {series: v, grade: 2, clans: [Oracle Think Tank], numbers: [V-BT01/008EN]}
Silver Singer, Cutire:
  - {series: v, grade: 3, clans: [Bermuda Triangle], numbers: [V-EB11/010EN]}
Silver Thorn Beast Tamer, Doriane:
  - {series: v, grade: 3, clans: [Pale Moon], numbers: [V-BT06/039EN, D-VS03/061EN]}
Skull Witch, Nemain:
  - {series: original, grade: 2, clans: [Shadow Paladin], numbers: [BT04/003EN, BT04/S03EN, EB11/013EN]}
  - {series: v, grade: 1, clans: [Shadow Paladin], numbers: [V-BT02/007EN, V-SS03/032EN, V-BT10/SP23EN, V-SS07/013EN]}
  - {series: d, grade: 2, nations: [Keter Sanctuary], numbers: [D-BT05/006EN, D-BT05/SP06EN]}
Sleeve Tugging Belle:
  - {series: d, grade: 1, nations: [Stoicheia], numbers: [D-BT02/053EN, D-BT02/H44EN]}
Smokegear Dragon:
  - {series: original, grade: 2, clans: [Gear Chronicle], numbers: [G-TD01/005EN, G-SD01/004EN]}
  - {series: v, grade: 2, clans: [Gear Chronicle], numbers: [V-EB14/006EN, V-EB14/SP03EN, D-VS02/063EN]}
  - {series: d, grade: 2, nations: [Dark States], numbers: [D-SS03/002EN, DZ-BT06/EX11EN]}
Soaring Auspicious Beast, Kirin:
  - {series: original, type: g-unit, grade: 4, clans: [Oracle Think Tank], numbers: [G-BT01/025EN, D-PV01/003EN]}
Sphere Magus:
  - {series: v, type: trigger, grade: 0, clans: [Oracle Think Tank], trigger: heal, numbers: [V-BT01/062EN, V-TD05/014EN, V-BT05/063EN]}
  - {series: original, type: trigger, grade: 0, clans: [Oracle Think Tank], trigger: heal, numbers: [PR/0015EN]}
Spiritual King of Ignition, Valnout:
  - {series: d, type: trigger, grade: 0, trigger: over, numbers: [D-SS05/001EN, DZ-BT01/025EN, DZ-BT07/027EN, BSF2024/VGS03]}
Stealth Beast, Kokushigarasu:
  - {series: v, grade: 3, clans: [Nubatama], numbers: [V-BT03/064EN]}
Stealth Dragon, Fuurai:
  - {series: original, grade: 2, clans: [Nubatama], numbers: [G-BT11/019EN]}
  - {series: v, grade: 2, clans: [Nubatama], numbers: [V-BT11/018EN, D-PV01/321EN]}
  - {series: d, grade: 2, nations: [Dragon Empire], numbers: [D-SS09/007EN, D-SS09/007EN-R]}
Stealth Dragon, Genkai:
  - {series: original, grade: 2, clans: [Nubatama], numbers: [G-TD13/007EN]}
  - {series: v, grade: 2, clans: [Nubatama], numbers: [V-BT11/017EN]}
  - {series: d, grade: 2, nations: [Dragon Empire], numbers: [D-SS09/002EN, D-SS09/002EN-R]}
Stealth Dragon, Madoi:
  - {series: original, grade: 0, clans: [Nubatama], numbers: [G-TD13/014EN]}
  - {series: v, grade: 0, clans: [Nubatama], numbers: [V-BT11/055EN, V-BT11/SP27EN]}
  - {series: d, grade: 0, nations: [Dragon Empire], numbers: [D-SS09/004EN]}
Stealth Dragon, Seizui:
  - {series: original, grade: 1, clans: [Nubatama], numbers: [G-TD13/011EN]}
  - {series: d, grade: 1, nations: [Dragon Empire], numbers: [D-SS09/003EN]}
Stealth Dragon, Tensha Stead:
  - {series: d, grade: 1, nations: [Dragon Empire], numbers: [D-BT01/012EN, D-BT01/SP12EN]}
Stealth Fiend, Izasaou:
  - {series: d, grade: 2, nations: [Dragon Empire], numbers: [D-BT11/017EN, D-BT11/FR02EN]}
Stealth Rogue of Concealment, Tanba:
  - {series: original, grade: 1, clans: [Murakumo], numbers: [PR/0371EN, V-SS09/069EN]}
Stealth Rogue of Proscription, Mizukaze:
  - {series: v, grade: 3, clans: [Nubatama], numbers: [V-BT05/036EN]}
Steam Battler, Ur-Watar:
  - {series: original, type: trigger, grade: 0, clans: [Gear Chronicle], trigger: unknown, numbers: [G-BT05/103EN, V-SS09/126EN]}
Steam Mage, Ashur-da:
  - {series: d, grade: 2, nations: [Dark States], numbers: [D-BT03/014EN, D-BT03/SP14EN, D-SS07/010EN]}
Steam Maiden, Engilsa:
  - {series: v, grade: 3, clans: [Gear Chronicle], numbers: [V-EB14/026EN]}
Steam Maiden, Melem:
  - {series: original, grade: 1, clans: [Gear Chronicle], numbers: [G-BT05/022EN, G-RC01/025EN]}
  - {series: v, grade: 1, clans: [Gear Chronicle], numbers: [V-EB14/014EN]}
Strange Food Preparation:
  - {series: d, grade: 3, nations: [Stoicheia], numbers: [D-BT04/109EN]}
Sugary and Scary Land, Heartluru:
  - {series: d, grade: 3, nations: [Dark States], numbers: [DZ-BT09/004EN, DZ-BT09/FFR04EN, DZ-BT09/SEC02EN, DZ-BT09/SR08EN]}
Summon Crow Mage, Corvoll:
  - {series: d, grade: 1, nations: [Dark States], numbers: [DZ-SS08/022EN]}
Sunburst Evolution:
  - {series: d, type: order, grade: 2, nations: [Dragon Empire], numbers: [D-SD01/015EN]}
Sunrise Egg:
  - {series: d, grade: 0, nations: [Dragon Empire], numbers: [D-SD01/004EN, D-SS01/006EN, D-SS01/SP04EN, D-PR/093EN, BCS2022/VGS04EN]}
Sunrise Ray Knight, Gurguit:
  - {series: original, grade: 3, clans: [Gold Paladin], numbers: [G-BT03/006EN, G-BT03/S04EN, G-SD02/002EN, G-BT07/S14EN, V-SS09/034EN, D-PV01/105EN, D-PV01/SP09EN]}
  - {series: v, grade: 3, clans: [Gold Paladin], numbers: [V-BT12/002EN, V-BT12/SP02EN]}
Supreme Heavenly Battle Deity, Susanoo:
  - {series: original, grade: 3, clans: [Oracle Think Tank], numbers: [G-BT01/004EN, G-BT01/S03EN, G-BT05/SR01EN, D-PV01/102EN, D-PV01/SP06EN]}
  - {series: v, grade: 3, clans: [Oracle Think Tank], numbers: [V-BT08/004EN, V-BT08/SP04EN]}
Sword Deity of the Thunder Break, Takemikazuchi:
  - {series: original, type: g-unit, grade: 4, clans: [Oracle Think Tank], numbers: [G-BT01/003EN, G-BT01/S02EN]}
Sylvan Horned Beast Emperor, Magnolia Elder:
  - {series: d, grade: 4, nations: [Stoicheia], numbers: [D-BT04/013EN, D-BT04/SP13EN, D-BT04/SSR05EN, D-SS12/037EN]}
Tick Tock Worker:
  - {series: original, grade: 0, clans: [Gear Chronicle], numbers: [G-BT05/101EN, V-SS09/125EN, D-PV01/205EN]}
Training Equipment:
  - {series: d, type: order, grade: 3, nations: [Touken Ranbu], numbers: [D-TB04/035EN, D-TB04/TRR35EN]}
Transcend Idol, Aqua:
  - {series: original, grade: 1, clans: [Bermuda Triangle], sentinel: true, numbers: [G-CB07/018EN, G-CB07/S12EN, D-PV01/210EN]}
Trickmoon:
  - {series: d, grade: 0, nations: [Dragon Empire], numbers: [D-BT04/003EN, D-BT04/SP03EN, D-BT09/Re06EN, D-SS12/010EN, BRO2022/VGS01EN]}
Trickstar:
  - {series: d, grade: 0, nations: [Dragon Empire], numbers: [D-SD01/009EN, D-BT01/DSR01EN, D-SS01/007EN, D-BT06/064EN, D-SS12/090EN, D-SS12/SEC03EN, D-SS12/SIR03EN, D-PR/177EN, D-PR/178EN, D-PR/226EN, D-PR/326EN, BSL2021/VGD03EN]}
Turmoil Star-vader, Zinc:
  - {series: original, grade: 1, clans: [Link Joker], numbers: [G-BT05/072EN]}
Twin Buckler Dragon:
  - {series: d, grade: 1, nations: [Dragon Empire], sentinel: true, numbers: [D-BT01/031EN, D-BT01/H03EN, D-BT01/SP26EN, D-SS05/Re03EN, DZ-SS04/011EN, D-PR/002EN]}
Unbelievagirl, Potpourri:
  - {series: original, grade: 2, clans: [Bermuda Triangle], numbers: [G-CB01/009EN, G-CB01/S09EN]}
Undying Departed, Grenache:
  - {series: original, grade: 0, clans: [Granblue], numbers: [G-TD08/014EN, V-SS09/132EN]}
  - {series: v, grade: 0, clans: [Granblue], numbers: [V-BT09/090EN, V-SS10/051EN]}
  - {series: d, grade: 0, nations: [Stoicheia], numbers: [DZ-SS03/004EN]}
Untainted Holy Damsel, Green Katrina:
  - {series: null, type: g-unit, grade: 4, clans: [Neo Nectar], numbers: [V-SS01/030EN, DZ-PS03/021EN, BCS2425/VGP03]}
Vairina:
  - {series: d, grade: 2, nations: [Dragon Empire], numbers: [D-SD01/006EN, D-SS01/001EN, D-BT04/SP44EN]}
Vairina Arcs:
  - {series: d, grade: 2, nations: [Dragon Empire], numbers: [D-BT01/011EN, D-BT01/SP11EN, D-SS05/Re01EN]}
Vairina Valiente:
  - {series: d, grade: 3, nations: [Dragon Empire], numbers: [D-BT01/001EN, D-BT01/SP01EN]}
Vairlord:
  - {series: d, grade: 1, nations: [Dragon Empire], numbers: [D-BT12/002EN, D-BT12/FFR02EN, D-BT12/SEC01EN]}
Vampire Princess of Night Fog, Nightrose:
  - {series: original, grade: 3, clans: [Granblue], nations: [Stoicheia], numbers: [G-TD08/004EN, G-BT08/S30EN, 'G-CHB03/Re:02EN', G-CHB03/S11EN]}
  - {series: v, grade: 3, clans: [Granblue], numbers: [V-BT09/002EN, V-BT09/RLR002EN, V-SS10/039EN]}
  - {series: d, grade: 3, clans: [Granblue], nations: [Stoicheia], numbers: [DZ-SS03/001EN, DZ-SS03/001EN-R, D-PV01/119EN, D-PV01/SP23EN]}
  - {series: d, type: token, grade: null, numbers: [DZ-SS03/T01EN, DZ-SS03/T01EN-R]}
Variants Hardleg:
  - {series: v, grade: 2, clans: [Dark Irregulars], numbers: [V-BT06/066EN]}
Victorious Deer:
  - {series: v, grade: 3, clans: [Oracle Think Tank], numbers: [V-BT01/016EN]}
Violence Flanger:
  - {series: v, grade: 3, clans: [Granblue], numbers: [V-EB02/043EN]}
'Vyrgilla, "Rewrite Form: Alfknights"':
  - {series: d, grade: 3, nations: [Dragon Empire], numbers: [DZ-SS08/007EN, DZ-SS08/FFR01EN]}
Visible Songster:
  - {series: v, grade: 3, clans: [Pale Moon], numbers: [V-BT04/039EN]}
Weather Forecaster, Miss Mist:
  - {series: original, grade: 1, clans: [Oracle Think Tank], numbers: [EB01/007EN, EB05/014EN]}
  - {series: v, type: trigger, grade: 0, clans: [Oracle Think Tank], trigger: draw, sentinel: true, numbers: [V-BT01/018EN, V-SS03/002EN, V-BT08/SP28EN, V-SS08/014EN, D-PV01/267EN]}
Windfall, Daikokuten:
  - {series: original, type: trigger, grade: 0, clans: [Oracle Think Tank], trigger: draw, numbers: [G-BT01/062EN]}
Wingal Brave:
  - {series: original, grade: 0, clans: [Royal Paladin], numbers: [BT05/016EN, BT05/S11EN]}
  - {series: v, grade: 1, clans: [Royal Paladin], numbers: [V-SS04/008EN]}
  - {series: d, grade: 0, nations: [Keter Sanctuary], numbers: [D-BT05/083EN, D-BT05/H44EN, D-BT05/SP41EN, DZ-SS08/045EN]}
Yellow Witch, MeMe:
  - {series: v, grade: 2, clans: [Oracle Think Tank], numbers: [V-BT01/028EN]}
Zeroth Dragon of Zenith Peak, Ultima:
  - {series: original, type: g-unit, grade: 4, nations: [United Sanctuary], numbers: [G-BT14/002EN, G-BT14/SR01EN, G-RC02/002EN, PR/0465EN]}
