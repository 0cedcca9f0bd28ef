"""The work of the commands other than `check`. None of it is public."""
