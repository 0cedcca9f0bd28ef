"""A check from end to end. Start at pipeline.py."""
