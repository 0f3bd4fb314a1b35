"""Holds a game to the core's promises on seeded random play: a module for each promise."""
