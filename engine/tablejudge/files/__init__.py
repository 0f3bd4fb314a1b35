"""From a file's bytes to plain data with lines. The browser loads files with this too."""
