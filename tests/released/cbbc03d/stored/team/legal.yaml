player: Player 1
main:
  - 1 Ember Whelp
  - 4 Ember Medic
  - 4 Ember Lancer
  - 4 Ember Scout
  - 4 Ember Drummer
  - 4 Ash Shield, Orla
  - 4 Ash Squire
  - 4 Ash Archer
  - 1 Ash Page
  - 4 Cinder Knight of the Gate
  - 4 Cinder Rider
  - 4 Cinder Monk
  - 4 Pyre Dragon
  - 4 Pyre Tyrant
