"""Vale's styles, vocabularies and settings, read as they are."""
