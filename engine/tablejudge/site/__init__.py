"""Turns a library into Markdown, JSON and assets. Imports no MkDocs."""
