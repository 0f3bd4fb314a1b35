"""The Python half of the checker: outcomes as HTML, at build time and in the browser."""
