"""A PDF as paragraphs of whole sentences: pages, then lines, blocks and paragraphs."""
