"""Word files: one layout that the reader and the writer share, the writer, and a Markdown view.

`writer.write` makes changes, `view.View` goes to Markdown and back, and `changes` has the types.
"""
