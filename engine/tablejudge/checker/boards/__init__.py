"""Boards: how they are drawn, and what a tap on one does."""
