"""Editions: what differs from one printing of a game to the next."""
