"""What only a game with editions needs."""
