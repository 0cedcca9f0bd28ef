"""The registration sheet, as a PDF."""
