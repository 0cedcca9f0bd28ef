"""Reading ban lists from the list page and its history."""
