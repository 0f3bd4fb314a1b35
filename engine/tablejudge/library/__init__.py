"""Rules and entries on disk: reading them, and keeping them true."""
