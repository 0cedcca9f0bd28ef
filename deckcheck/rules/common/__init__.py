"""Rules about the list itself and its ban list, which hold in every game."""
