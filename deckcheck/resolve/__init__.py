"""The resolve stage: from what was written to card versions. It alone knows fuzzy names."""
