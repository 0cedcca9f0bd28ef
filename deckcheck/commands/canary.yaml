# What `deckcheck doctor --canary` expects of the wiki and the publisher: facts that no edit should change.
version: 1
lists: [d-standard/en, v-premium/en, premium/en]
cards:
  Blaster Blade:
    {series: original, type: normal, grade: 2, clans: [Royal Paladin], sentinel: false}
  Yggdrasil Maiden, Elaine:
    {series: original, type: trigger, grade: 0, clans: [Royal Paladin], trigger: heal}
  Flash Shield, Iseult (V Series):
    {series: v, type: trigger, grade: 0, trigger: draw, sentinel: true}
  Chronojet Dragon (D Series):
    {series: d, type: normal, grade: 3, clans: [Gear Chronicle], nations: [Dark States]}
printings:
  BT01/047EN:
    {name: "Yggdrasil Maiden, Elaine", series: [original], type: trigger, grade: 0, clans: [Royal Paladin], trigger: heal}
  V-BT01/015EN:
    {name: "Flash Shield, Iseult", series: [v], trigger: draw, sentinel: true}
  D-BT05/065EN:
    {name: "In the Calm Streets, Kheios", series: [d], type: normal, grade: 1, nations: [Dark States]}
