- id: deckcheck
  name: deckcheck
  description: Check that the changed decks are legal.
  language: python
  # deckcheck itself passes over what is no deck, by the same rules as in a folder.
  entry: deckcheck check --only-decks
  # So that no file's name is taken for an option.
  args: [--]
  # One process asks the wiki once, and prints one total.
  require_serial: true
- id: deckcheck-fix
  name: deckcheck fix
  description: Correct the misspelt card names that have one plain meaning.
  language: python
  entry: deckcheck fix --only-decks
  args: [--]
  require_serial: true
