"""Saint Seiya's rules, one module each. Their numbers and card names are in formats/."""
