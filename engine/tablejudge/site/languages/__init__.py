"""What a translated site tells its readers about the translation."""
