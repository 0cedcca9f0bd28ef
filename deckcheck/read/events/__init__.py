"""Tables that hold many players' decks: a form's export, or a row for each card."""
