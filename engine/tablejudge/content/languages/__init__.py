"""The languages of a site: its own messages, and editors' translations."""
