"""The three modes of the Comic Book Extras. Each hooks into the base rules as a card does."""
