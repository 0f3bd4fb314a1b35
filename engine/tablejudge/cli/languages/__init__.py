"""The commands for translators."""
