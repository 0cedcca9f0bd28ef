"""Formats and ban lists: YAML files, checked and turned into the model."""
