"""What each command does, apart from its options and its printing. None of it is public."""
