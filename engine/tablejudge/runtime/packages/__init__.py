"""What a game lists under `packages`: which distributions those are, and which files go."""
