"""The report stage: one small module for each output, all reading the same Report."""
