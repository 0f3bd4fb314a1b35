"""Each kind of page, as Markdown. What is generated sits in it as HTML, a block to a line."""
